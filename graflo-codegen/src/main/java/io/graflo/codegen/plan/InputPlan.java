package io.graflo.codegen.plan;

import io.graflo.codegen.model.SyncModel;
import io.graflo.codegen.model.TransformStep;
import io.graflo.runtime.input.NeededField;
import io.graflo.runtime.input.Projection;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a resource reads.
 *
 * @param recordSlots the fields that are read from the record itself, in slot order
 * @param renamedSlots those that are read after each key transform
 * @param leadingKeys the key transforms with which the pipeline starts; the other two speak of the names after them
 */
public record InputPlan(
        List<String> recordSlots,
        Map<TransformStep.OnKeys, List<String>> renamedSlots,
        List<PlanAction.RenameKeys> leadingKeys,
        Projection projection,
        List<NeededField> needs) {

    static InputPlan of(LevelPlan graph, List<EdgeLoop> loops, LevelPlan transforms, @Nullable SyncModel sync) {
        Set<String> recordSlots = new LinkedHashSet<>(reads(graph, graph.item()));
        recordSlots.addAll(reads(transforms, transforms.item()));
        Map<TransformStep.OnKeys, List<String>> renamedSlots = new HashMap<>();
        addRenamedSlots(graph, renamedSlots);
        addRenamedSlots(transforms, renamedSlots);

        List<PlanAction.RenameKeys> leading = new ArrayList<>();
        PlannedValue start = graph.item();
        for (PlanInstruction instruction : graph.instructions()) {
            if (instruction instanceof PlanAction.RenameKeys keys
                    && keys.guard() == PlannedValue.TRUE
                    && isPlain(keys.view(), start)) {
                leading.add(keys);
                start = keys.result();
            }
        }
        Projection projection = leading.isEmpty()
                        || (leading.size() == 1 && graph.users(graph.item()).equals(leading))
                ? ProjectionPlanner.of(graph, start)
                : Projection.WHOLE;

        List<NeededField> needs = new ArrayList<>(new RequiredFields(graph, start).find(loops));
        for (String field : sync == null ? List.<String>of() : sync.fields()) {
            List<String> names = Stream.concat(Stream.of(field), Stream.ofNullable(graph.javaName(field)))
                    .toList();
            for (String name : names) {
                projection = projection.whole() ? projection : projection.with(name, Projection.WHOLE);
            }
            // The filter reads the record before any key transform, and needs are in the names after them.
            if (leading.isEmpty()
                    && needs.stream().noneMatch(need -> need.anyOf().contains(field))) {
                needs.add(new NeededField(names, null));
            }
        }
        return new InputPlan(List.copyOf(recordSlots), renamedSlots, leading, projection, needs);
    }

    /** Whether the view has the names of {@code start}, though perhaps not all of them. */
    private static boolean isPlain(PlannedValue view, PlannedValue start) {
        return view == start
                || (view.op() == PlannedValue.Op.WITHOUT_TRIVIAL
                        && view.operands().get(0) == start);
    }

    private static void addRenamedSlots(LevelPlan level, Map<TransformStep.OnKeys, List<String>> slots) {
        for (PlanInstruction instruction : level.instructions()) {
            if (instruction instanceof PlanAction.RenameKeys keys) {
                slots.merge(
                        keys.step(),
                        reads(level, keys.result()),
                        (some, more) -> Stream.concat(some.stream(), more.stream())
                                .distinct()
                                .toList());
            }
        }
        level.children().forEach(child -> addRenamedSlots(child, slots));
    }

    private static List<String> reads(LevelPlan level, PlannedValue view) {
        List<String> names = new ArrayList<>();
        for (PlanInstruction user : level.users(view)) {
            if (user instanceof PlannedValue read && read.op() == PlannedValue.Op.READ) {
                names.add(read.texts().get(0));
            }
        }
        Collections.reverse(names);
        return names.stream().distinct().toList();
    }
}

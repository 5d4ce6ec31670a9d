package io.graflo.codegen.plan.dataset;

import io.graflo.codegen.model.RowPath;
import io.graflo.codegen.model.RowPath.Segment;
import io.graflo.codegen.model.RowStep;
import io.graflo.codegen.model.Token;
import io.graflo.codegen.model.Transform;
import io.graflo.codegen.plan.InputPlan;
import io.graflo.codegen.plan.dataset.PipelinePlan.StagePlan;
import io.graflo.runtime.input.Need;
import io.graflo.runtime.input.Projection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Works out what a pipeline reads of its source's records. Only a {@code pluck} leaves part of a record unread. */
final class SourceReads {
    private static final Projection NOTHING = Projection.of(List.of());

    private SourceReads() {}

    static InputPlan of(List<StagePlan> stages, RowStep.@Nullable Keep deletedWhen) {
        List<RowAction> actions = stages.stream()
                .takeWhile(stage -> !(stage.step() instanceof RowStep.Batch))
                .flatMap(stage -> stage.actions().stream())
                .toList();
        List<String> slots = actions.stream()
                .dropWhile(action -> action.step() instanceof RowStep.Keep)
                .limit(1)
                .flatMap(action -> action instanceof RowAction.Transforms run
                        ? run.plan().input().recordSlots().stream()
                        : Stream.empty())
                .toList();
        Projection read = projection(actions);
        for (List<Segment> path :
                Stream.ofNullable(deletedWhen).flatMap(SourceReads::pathsOf).toList()) {
            read = with(read, path);
        }
        return new InputPlan(slots, Map.of(), List.of(), read, needs(actions));
    }

    /** The fields that a transform names as its inputs or its guard. */
    static Stream<String> fieldsOf(Transform step) {
        Stream<Token> inputs = Stream.empty();
        if (step instanceof Transform.Rename rename) {
            inputs = rename.moves().stream().map(Transform.Move::from);
        } else if (step instanceof Transform.OnValues values) {
            inputs = values.calls().stream().flatMap(call -> call.inputs().stream());
        }
        return Stream.concat(inputs, Stream.ofNullable(step.guard()).map(Transform.Guard::field))
                .map(Token::text);
    }

    /** Whether a transform can read fields that it does not name. */
    static boolean readsAll(Transform step) {
        return step instanceof Transform.OnKeys
                || (step instanceof Transform.OnValues values
                        && values.calls().stream().anyMatch(Transform.Call::wholeView));
    }

    private static Projection projection(List<RowAction> actions) {
        Projection read = NOTHING;
        for (RowAction action : actions) {
            RowStep step = action.step();
            if (step == null
                    || step instanceof RowStep.Flatten
                    || (step instanceof RowStep.Transforms run
                            && run.steps().stream().anyMatch(SourceReads::readsAll))) {
                break;
            }
            for (List<Segment> path : pathsOf(step).toList()) {
                read = with(read, path);
            }
            if (step instanceof RowStep.Pluck) {
                return read;
            }
        }
        return Projection.WHOLE;
    }

    private static Projection with(Projection read, List<Segment> path) {
        if (read.whole() || path.isEmpty() || !(path.get(0) instanceof RowPath.Name name)) {
            return Projection.WHOLE;
        }
        return read.with(
                name.text(), with(read.fields().getOrDefault(name.text(), NOTHING), path.subList(1, path.size())));
    }

    private static Stream<List<Segment>> pathsOf(RowStep step) {
        if (step instanceof RowStep.Exclude exclude) {
            return exclude.paths().stream().map(RowPath::segments);
        } else if (step instanceof RowStep.Pluck pluck) {
            return Stream.concat(
                            Stream.of(pluck.path()), pluck.members().stream().map(RowStep.Member::path))
                    .map(RowPath::segments);
        }
        Stream<String> fields = step instanceof RowStep.Keep keep
                ? keep.fields().stream().map(Token::text)
                : ((RowStep.Transforms) step).steps().stream().flatMap(SourceReads::fieldsOf);
        return fields.map(field -> List.of(new RowPath.Name(field)));
    }

    /** What the steps read for as long as a row has the record's own names. */
    private static List<Need> needs(List<RowAction> actions) {
        Set<Need> needs = new LinkedHashSet<>();
        for (RowAction action : actions) {
            RowStep step = action.step();
            if (step instanceof RowStep.Keep || step instanceof RowStep.Pluck) {
                pathsOf(step)
                        .flatMap(path -> path.stream().limit(1))
                        .filter(RowPath.Name.class::isInstance)
                        .forEach(field -> needs.add(new Need(List.of(((RowPath.Name) field).text()), null)));
            } else if (action instanceof RowAction.Transforms run
                    && run.plan().input().leadingKeys().isEmpty()) {
                needs.addAll(run.plan().input().needs());
            }
            if (!(step instanceof RowStep.Keep || step instanceof RowStep.Exclude)) {
                break;
            }
        }
        return List.copyOf(needs);
    }
}

package io.graflo.build.stage;

import io.graflo.build.write.LearnedColumns;
import io.graflo.build.write.MarkValues;
import io.graflo.runtime.dataset.Output;
import io.graflo.runtime.input.Views;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the row that each result of a batch function was made of, by the values that it has kept. A function may drop,
 * add and reorder rows, so their positions prove nothing.
 */
final class BatchLineage {
    private final Output output;
    private final List<StageItem> given;
    private final List<StageItem> inputs;
    private final Function<StageItem, List<StageItem>> quarantine;

    /** The function gives the marks that put a result in the quarantine, should it be untraced and then rejected. */
    BatchLineage(Output output, List<StageItem> given, Function<StageItem, List<StageItem>> quarantine) {
        this.output = output;
        this.given = given;
        this.quarantine = quarantine;
        inputs = given.stream().filter(StageItem::isRow).toList();
    }

    /** The results as items, with the marks that were given. */
    List<StageItem> trace(List<Map<String, ?>> made) {
        Function<Map<String, ?>, @Nullable StageItem> source = sources(made);

        Map<List<String>, RecordOrigin> parents = new HashMap<>();
        Map<RecordOrigin, List<StageItem>> records = new LinkedHashMap<>();
        for (StageItem item : given) {
            List<StageItem> record = records.computeIfAbsent(item.origin(), origin -> new ArrayList<>(1));
            if (!item.isRow()) {
                record.add(item);
            }
            if (item.isParent()) {
                parents.put(MarkValues.parentOf(output, item.values()), item.origin());
            }
        }
        // Marks say something by their place among the rows, so with any the rows go in the order of their records.
        boolean regroups = given.size() > inputs.size();
        List<StageItem> others = new ArrayList<>();
        IdentityHashMap<StageItem, int[]> parts = new IdentityHashMap<>();
        RowTags untraced = RowTags.NONE.failing(
                inputs.stream().flatMap(input -> input.tags().failed().stream()).toList());
        for (Map<String, ?> row : made) {
            StageItem input = source.apply(row);
            RecordOrigin parent = parents.isEmpty()
                    ? null
                    : parents.get(MarkValues.keyOf(output, output.write().parentKey(), row));
            RecordOrigin origin = parent != null ? parent : input != null ? input.origin() : lost(row);
            RowTags tags = input == null
                    ? untraced
                    : input.tags().part(parts.computeIfAbsent(input, first -> new int[1])[0]++);
            (regroups ? records.getOrDefault(origin, others) : others).add(StageItem.row(row, origin, tags));
        }
        return Stream.concat(records.values().stream().flatMap(List::stream), others.stream())
                .toList();
    }

    /** Such a row has the place of the batch's first. */
    private RecordOrigin lost(Map<String, ?> row) {
        RecordOrigin first = inputs.get(0).origin();
        return RecordOrigin.lost(
                first.chunk,
                first.index,
                first.line,
                place -> quarantine.apply(StageItem.row(row, place, RowTags.NONE)));
    }

    private Function<Map<String, ?>, @Nullable StageItem> sources(List<Map<String, ?>> made) {
        if (inputs.size() <= 1) {
            return row -> inputs.get(0);
        }
        List<String> kept = new ArrayList<>();
        for (String field : inputs.get(0).values().keySet()) {
            Map<String, StageItem> byValue = new HashMap<>();
            inputs.forEach(input -> byValue.put(text(input.values(), field), input));
            if (made.stream().allMatch(row -> byValue.containsKey(text(row, field)))) {
                if (byValue.size() == inputs.size() && !byValue.containsKey("")) {
                    return row -> byValue.get(text(row, field));
                }
                kept.add(field);
            }
        }
        return byFields(kept, made);
    }

    /** No one field tells the inputs apart. Inputs that agree in all the kept fields count only if they are equal. */
    private Function<Map<String, ?>, @Nullable StageItem> byFields(List<String> kept, List<Map<String, ?>> made) {
        Function<Map<String, ?>, List<String>> values =
                row -> kept.stream().map(field -> text(row, field)).toList();
        Map<List<String>, Deque<StageItem>> groups = new HashMap<>();
        inputs.forEach(input -> groups.computeIfAbsent(values.apply(input.values()), same -> new ArrayDeque<>())
                .add(input));
        Map<List<String>, Long> results = made.stream().collect(Collectors.groupingBy(values, Collectors.counting()));
        groups.entrySet()
                .removeIf(group -> group.getValue().size() > 1
                        && (group.getValue().size() != results.getOrDefault(group.getKey(), 0L)
                                || group.getValue().stream()
                                        .anyMatch(input -> !input.values()
                                                .equals(group.getValue()
                                                        .element()
                                                        .values()))));
        return row -> {
            Deque<StageItem> group = groups.get(values.apply(row));
            return group == null ? null : group.size() > 1 ? group.remove() : group.element();
        };
    }

    /** As text, since a function over a generated record gives a number for a cell. */
    private static String text(Map<String, ?> row, String field) {
        return Objects.toString(row.get(field), "");
    }

    /** The fields that the function was given, and those in which a result differs from its input or has none. */
    LearnedColumns.Losses writtenFields(List<Map<String, ?>> made) {
        Set<String> arguments = new HashSet<>();
        inputs.forEach(input -> Views.forEach(input.values(), (name, value) -> {
            if (value != null) {
                arguments.add(name);
            }
        }));
        Set<String> written = new HashSet<>();
        Function<Map<String, ?>, @Nullable StageItem> source = sources(made);
        for (Map<String, ?> row : made) {
            StageItem input = source.apply(row);
            Views.forEach(row, (name, value) -> {
                if (input == null
                        || !(Objects.equals(value, input.values().get(name))
                                || text(row, name).equals(text(input.values(), name)))) {
                    written.add(name);
                }
            });
        }
        return new LearnedColumns.Losses(0, false, Set.of(), written, arguments);
    }
}

package io.graflo.build.write;

import io.graflo.build.spool.SpooledCells;
import io.graflo.spi.Column;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The columns in which some row of the run is null, or was stored as null, because its value failed. They are compared
 * cell by cell.
 *
 * @param byField the columns that each failed field may have become
 */
record LooseColumns(List<Column> columns, Map<String, List<String>> byField) {
    static final LooseColumns NONE = new LooseColumns(List.of(), Map.of());

    /**
     * A field that is no column of the rows was renamed or flattened, and so is among those that calls have written, or
     * in which no stored row has a value yet.
     */
    static LooseColumns of(WriteRequest request, List<Column> compared, List<WorkingBlock> stored) {
        Set<String> computed = request.computed().keySet();
        boolean replays = request.destination().mode().replay() && !stored.isEmpty();
        Map<String, List<String>> byField = new HashMap<>();
        Set<String> all = new HashSet<>();
        for (String field : request.failedFields()) {
            List<String> names = among(compared, name -> name.equalsIgnoreCase(field) && !request.isRetired(name));
            if (names.isEmpty()) {
                names = among(
                        compared,
                        name -> name.startsWith(field + "_")
                                || computed.stream().anyMatch(name::equalsIgnoreCase)
                                || (replays && !hasValues(stored, Column.find(compared, name))));
            }
            byField.put(field, names);
            all.addAll(names);
        }
        return new LooseColumns(
                compared.stream().filter(column -> all.contains(column.name())).toList(), byField);
    }

    private static boolean hasValues(List<WorkingBlock> blocks, @Nullable Column column) {
        return column != null && blocks.stream().anyMatch(block -> block.hasValues(column));
    }

    private static List<String> among(List<Column> columns, Predicate<String> test) {
        return columns.stream().map(Column::name).filter(test).toList();
    }

    /** The columns that the current cell's list of fields stands for. */
    Set<String> named(SpooledCells fields) {
        if (!fields.hasValue() || !(fields.value() instanceof List<?> names)) {
            return Set.of();
        }
        Set<String> named = new HashSet<>();
        names.forEach(field -> named.addAll(byField.getOrDefault(String.valueOf(field), List.of())));
        return named;
    }

    /** Those of the columns that are not loose. */
    List<Column> firm(List<Column> all) {
        return all.stream().filter(column -> !columns.contains(column)).toList();
    }
}

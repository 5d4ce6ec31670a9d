package io.graflo.build.stage;

import io.graflo.build.write.TableDestination;
import io.graflo.build.write.TableWriter;
import io.graflo.read.ColumnMatcher;
import io.graflo.runtime.dataset.Columns;
import io.graflo.runtime.dataset.Pipeline;
import io.graflo.runtime.input.Views;
import io.graflo.spi.Column;
import io.graflo.spi.source.ExpectedColumns;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Gives the fields of a finished row the spelling of the table's columns, where a header has them in another letter case.
 * Steps may read the header's own spelling, so this comes after them. One thread uses it.
 */
final class ColumnSpelling {
    private final Map<String, String> byFoldedName = new HashMap<>();
    private final Map<String, String> spellings = new HashMap<>();
    private final BiConsumer<String, @Nullable Object> look = this::look;
    private boolean differs;

    private ColumnSpelling(List<String> columns) {
        for (String column : columns) {
            spellings.put(column, column);
            byFoldedName.putIfAbsent(ColumnMatcher.fold(column), column);
        }
    }

    /** Null if the header's match to the manifest has left nothing to do. */
    static @Nullable ColumnSpelling of(Pipeline pipeline, TableWriter writer) {
        TableDestination destination = writer.destination();
        Columns declared = destination.output().columns();
        ExpectedColumns expected = ExpectedColumns.of(pipeline);
        List<String> columns = new ArrayList<>(expected.verbatim() ? List.of() : expected.names());
        if (declared.kind() == Columns.Kind.LEARNED
                && !(destination.replaces() && writer.setup().relearns())) {
            columns.addAll(Column.names(destination.previous().columns()));
        }
        return columns.isEmpty() || declared.lowercase() ? null : new ColumnSpelling(columns);
    }

    private String spelling(String field) {
        String known = spellings.get(field);
        if (known == null) {
            known = byFoldedName.getOrDefault(ColumnMatcher.fold(field), field);
            spellings.put(field, known);
        }
        return known;
    }

    private void look(String field, @Nullable Object value) {
        differs |= !spelling(field).equals(field);
    }

    /** The row under those spellings. A field keeps its own if another has the column's. */
    Map<String, ?> apply(Map<String, ?> row) {
        differs = false;
        Views.forEach(row, look);
        if (!differs) {
            return row;
        }
        Map<String, @Nullable Object> respelled = new LinkedHashMap<>();
        Views.forEach(row, (field, value) -> {
            String column = spelling(field);
            respelled.put(row.containsKey(column) || respelled.containsKey(column) ? field : column, value);
        });
        return respelled;
    }
}

package io.graflo.build.write;

import io.graflo.build.spool.SpoolBlock;
import io.graflo.runtime.dataset.Output;
import io.graflo.runtime.value.Values;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Takes from a row what a mark holds of it: a key and the cursor. */
public final class MarkValues {
    private MarkValues() {}

    /** The values of a mark with those key columns, by their names in a block. */
    public static Map<String, @Nullable Object> of(Output output, List<String> key, Map<String, ?> row) {
        CursorValue cursor = cursorOf(output, row);
        Map<String, @Nullable Object> mark = new LinkedHashMap<>();
        key.forEach(column -> mark.put(SpoolBlock.markColumn(column), valueOf(output, row, column)));
        mark.put(SpoolBlock.CURSOR, cursor == null ? null : cursor.text());
        return mark;
    }

    /** The row's cursor, or null if it has none of a known order. */
    public static @Nullable CursorValue cursorOf(Output output, Map<String, ?> row) {
        String column = output.write().cursor();
        Object value = column == null ? null : valueOf(output, row, column);
        CursorValue own = value == null || Values.isEmpty(value) ? null : CursorValue.of(value);
        return own != null && own.isText() && !ColumnPlanner.isTextCursor(output) ? null : own;
    }

    /** A row's values in those columns, as text that is equal if they are; or null if one is missing. */
    public static @Nullable List<String> keyOf(Output output, List<String> columns, Map<String, ?> row) {
        List<String> key = new ArrayList<>(columns.size());
        for (String column : columns) {
            Object value = valueOf(output, row, column);
            if (value == null) {
                return null;
            }
            key.add(value.toString());
        }
        return key;
    }

    /** As {@link #keyOf}, for the parent key of a mark. */
    public static List<String> parentOf(Output output, Map<String, ?> mark) {
        return output.write().parentKey().stream()
                .map(column -> String.valueOf(mark.get(SpoolBlock.markColumn(column))))
                .toList();
    }

    private static @Nullable Object valueOf(Output output, Map<String, ?> row, String column) {
        if (output.columns().lowercase() && !row.containsKey(column)) {
            for (Map.Entry<String, ?> field : row.entrySet()) {
                if (field.getKey().toLowerCase(Locale.ROOT).equals(column)) {
                    return field.getValue();
                }
            }
        }
        return row.get(column);
    }
}

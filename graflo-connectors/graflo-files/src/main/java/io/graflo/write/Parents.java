package io.graflo.write;

import io.graflo.runtime.dataset.Output;
import io.graflo.runtime.dataset.Write;
import io.graflo.runtime.dataset.Yield;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Makes the marks which say that a record with a parent key arrived. */
public final class Parents {
    /** The name under which a mark has its record's cursor. No column has it. */
    static final String CURSOR = "\0";

    private Parents() {}

    /**
     * The marks for what a stage made of one row. A record's cursor is the highest among its rows, or, if its list is
     * empty, the one among its members.
     */
    public static List<Map<String, ?>> marks(Output output, Yield made) {
        Write write = output.write();
        Cursor cursor = null;
        if (write.cursor() != null) {
            for (Map<String, ?> row : made.rows()) {
                cursor = Cursor.max(cursor, cursorOf(output, row));
            }
        }
        List<Map<String, ?>> marks = new ArrayList<>();
        for (Map<String, ?> parent : made.parents()) {
            Map<String, @Nullable Object> mark = new LinkedHashMap<>();
            write.parentKey().forEach(column -> mark.put(column, valueOf(output, parent, column)));
            Cursor own = cursor;
            if (own == null && write.cursor() != null) {
                own = cursorOf(output, parent);
            }
            mark.put(CURSOR, own == null ? null : own.text());
            marks.add(mark);
        }
        return marks;
    }

    /** Equal for the marks of one parent key. */
    public static List<String> keyOf(Map<String, ?> mark) {
        List<String> key = new ArrayList<>();
        mark.forEach((column, value) -> key.add(
                column.equals(CURSOR) || value == null ? "" : Cursor.of(value).text()));
        return key;
    }

    private static @Nullable Cursor cursorOf(Output output, Map<String, ?> row) {
        Object value =
                valueOf(output, row, Objects.requireNonNull(output.write().cursor()));
        return value == null || "".equals(value) ? null : Cursor.of(value);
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

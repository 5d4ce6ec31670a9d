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

    /** In the place of a cursor, says that a row of the last record with that parent key was set aside. */
    static final String VETO = "\0";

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
            Cursor own = cursor;
            if (own == null && write.cursor() != null) {
                own = cursorOf(output, parent);
            }
            marks.add(mark(output, parent, own == null ? null : own.text()));
        }
        return marks.size() > 1 ? marks.stream().distinct().toList() : marks;
    }

    /** The mark which takes back the record that this row or mark is of, so that what is stored for it stays. */
    public static Map<String, ?> veto(Output output, Map<String, ?> row) {
        return mark(output, row, VETO);
    }

    private static Map<String, ?> mark(Output output, Map<String, ?> row, @Nullable String cursor) {
        Map<String, @Nullable Object> mark = new LinkedHashMap<>();
        output.write().parentKey().forEach(column -> mark.put(column, valueOf(output, row, column)));
        mark.put(CURSOR, cursor);
        return mark;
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

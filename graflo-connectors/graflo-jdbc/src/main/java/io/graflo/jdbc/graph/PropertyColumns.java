package io.graflo.jdbc.graph;

import io.graflo.jdbc.ColumnType;
import io.graflo.jdbc.SqlDialect;
import io.graflo.json.JsonBuffer;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Where a property is stored: in a column of its type, and as JSON in a second one whenever the first cannot hold the
 * value exactly. The second is added when it is first needed.
 *
 * @param column as SQL
 * @param json as SQL, or null while there is none
 */
record PropertyColumns(
        String column, ColumnType type, @Nullable String json) {
    /** What the two columns get for a value. */
    record Cell(@Nullable Object typed, @Nullable String json) {
        static final Cell ABSENT = new Cell(null, null);
    }

    Cell cell(SqlDialect dialect, @Nullable Object value) {
        if (value == null) {
            return Cell.ABSENT;
        }
        Object nearest = dialect.nearest(type, value);
        if (value.equals(nearest)) {
            return new Cell(value, null);
        }
        String exact = JsonBuffer.text(value);
        return new Cell(type.equals(ColumnType.TEXT) ? exact : nearest, exact);
    }

    /** Adds the assignments by which an arriving value replaces the stored one, unless it is empty. */
    void update(Map<String, String> updates) {
        String arriving = SqlDialect.ARRIVING + ".";
        String stored = SqlDialect.STORED + ".";
        String keep = arriving + column + " IS NULL";
        if (type.equals(ColumnType.TEXT)) {
            keep += " OR (" + arriving + column + " = '' AND " + stored + column + " IS NOT NULL)";
        } else if (json != null) {
            keep += " AND " + arriving + json + " IS NULL";
        }
        for (String name : both()) {
            updates.put(name, "CASE WHEN " + keep + " THEN " + stored + name + " ELSE " + arriving + name + " END");
        }
    }

    private List<String> both() {
        return json == null ? List.of(column) : List.of(column, json);
    }
}

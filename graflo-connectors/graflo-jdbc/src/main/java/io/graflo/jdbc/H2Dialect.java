package io.graflo.jdbc;

import io.graflo.runtime.schema.PropertyType;
import java.math.BigDecimal;
import java.sql.Connection;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.UUID;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** H2, the embedded database. */
final class H2Dialect extends SqlDialect {
    /** Otherwise a mistyped path makes an empty database, and a result is gathered before its first row. */
    private static final Map<String, String> READING = Map.of("IFEXISTS", "TRUE", "LAZY_QUERY_EXECUTION", "TRUE");

    /**
     * With a delay, another thread saves tables, indexes and the undo log one after the other while they change, and a
     * process that is killed leaves them in disagreement. Without one, they are saved between two changes.
     */
    private static final Map<String, String> WRITING = Map.of("WRITE_DELAY", "0");

    private static final Pattern NO_OWN_FILE = Pattern.compile("JDBC:H2:(?:TCP|SSL|MEM):");

    @Override
    String configure(String url, Properties settings, boolean reading) {
        String upper = url.toUpperCase(Locale.ROOT);
        Map<String, String> defaults =
                reading ? READING : NO_OWN_FILE.matcher(upper).lookingAt() ? Map.of() : WRITING;
        defaults.forEach((name, value) -> {
            if (!upper.contains(";" + name + "=")) {
                settings.setProperty(name, value);
            }
        });
        return url;
    }

    @Override
    String scalarName(PropertyType type) {
        return switch (type) {
            case INT, UINT -> "BIGINT";
            case FLOAT, DOUBLE -> "DOUBLE PRECISION";
            // A NUMERIC has one scale for the whole column, and rounds to it.
            case DECIMAL -> "DECFLOAT";
            case BOOL -> "BOOLEAN";
            case DATE -> "DATE";
            case DATETIME -> "TIMESTAMP(9) WITH TIME ZONE";
            case UUID -> "UUID";
            case STRING, ANY, LIST -> "VARCHAR";
        };
    }

    @Override
    @Nullable
    Object nearestScalar(Object value) {
        if (value instanceof BigDecimal decimal) {
            BigDecimal stripped = decimal.stripTrailingZeros();
            return decimal.scale() <= Math.max(0, stripped.scale()) ? value : stripped;
        }
        if (value.equals(-0.0)) {
            return 0.0;
        }
        return isInCalendar(value) ? value : null;
    }

    @Override
    int longestList() {
        return 65_536;
    }

    @Override
    public String keyType() {
        return "VARCHAR";
    }

    @Override
    public Set<String> systemColumns() {
        return Set.of("_ROWID_");
    }

    /** H2 has no such locks, but only one process at a time can open its file. */
    @Override
    public boolean tryLock(Connection connection, String name) {
        return true;
    }

    @Override
    public String upsert(String table, Map<String, String> columns, List<String> key, Map<String, String> updates) {
        String names = String.join(", ", columns.keySet());
        return "MERGE INTO " + table + " AS " + STORED + " USING (VALUES ("
                + each(columns.values(), type -> "CAST(? AS " + type + ")", ", ") + ")) AS " + ARRIVING + " (" + names
                + ") ON " + each(key, name -> STORED + "." + name + " = " + ARRIVING + "." + name, " AND ")
                + (updates.isEmpty() ? "" : " WHEN MATCHED THEN UPDATE SET " + assignments(updates))
                + " WHEN NOT MATCHED THEN INSERT (" + names + ") VALUES ("
                + each(columns.keySet(), name -> ARRIVING + "." + name, ", ") + ")";
    }

    private static String each(Collection<String> items, UnaryOperator<String> text, String separator) {
        return items.stream().map(text).collect(Collectors.joining(separator));
    }
}

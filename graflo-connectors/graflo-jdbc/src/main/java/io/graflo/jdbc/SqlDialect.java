package io.graflo.jdbc;

import io.graflo.runtime.schema.PropertyType;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** What differs between the databases that can be written to. */
public abstract sealed class SqlDialect extends SourceDialect permits PostgresDialect, H2Dialect {
    /** What the expressions of an {@link #upsert} call the row that is stored. */
    public static final String STORED = "stored";

    /** What they call the row that arrives. */
    public static final String ARRIVING = "excluded";

    private static final long FIRST_DAY = LocalDate.of(1, 1, 1).toEpochDay();
    private static final long LAST_DAY = LocalDate.of(9999, 12, 31).toEpochDay();

    SqlDialect() {}

    @Override
    final void start(SqlConnection database, boolean reading) throws SQLException {
        database.execute("SET TIME ZONE 'UTC'");
        database.connection().setReadOnly(reading);
    }

    abstract String scalarName(PropertyType type);

    /** As {@link #nearest}, for a value of that type's Java class. */
    abstract @Nullable Object nearestScalar(Object value);

    abstract int longestList();

    /** The SQL type of text in a key, which needs no order but that of its characters. */
    public abstract String keyType();

    /** The names of the columns that every table has by itself. */
    public abstract Set<String> systemColumns();

    /** Takes a lock of that name until the connection closes, and says whether it was free. */
    public abstract boolean tryLock(Connection connection, String name) throws SQLException;

    /**
     * A statement that inserts a row, or updates the one with the same key. All names are quoted already.
     *
     * @param columns the SQL type of each column, in the order of the parameters
     * @param updates for each column that a repeat changes, an expression over {@link #STORED} and {@link #ARRIVING}
     */
    public abstract String upsert(
            String table, Map<String, String> columns, List<String> key, Map<String, String> updates);

    /** The type as {@code CREATE TABLE} names it. */
    public final String typeName(ColumnType type) {
        return scalarName(type.scalar()) + (type.list() ? " ARRAY" : "");
    }

    /** The value itself if such a column holds it exactly; else the nearest that it holds, or null if none is near. */
    public final @Nullable Object nearest(ColumnType type, Object value) {
        if (!type.list()) {
            return type.scalar().javaType().isInstance(value) ? nearestScalar(value) : null;
        }
        if (!(value instanceof List<?> items) || items.size() > longestList()) {
            return null;
        }
        ColumnType itemType = new ColumnType(type.scalar(), false);
        List<@Nullable Object> held = new ArrayList<>(items.size());
        items.forEach(item -> held.add(item == null ? null : nearest(itemType, item)));
        return held.equals(items) ? value : held;
    }

    /** Sets a parameter to a value that such a column holds. */
    public final void bind(PreparedStatement statement, int index, ColumnType type, @Nullable Object value)
            throws SQLException {
        if (value instanceof List<?> items) {
            Object[] array = items.stream().map(SqlDialect::forDriver).toArray();
            statement.setArray(index, statement.getConnection().createArrayOf(scalarName(type.scalar()), array));
        } else {
            statement.setObject(index, forDriver(value));
        }
    }

    private static @Nullable Object forDriver(@Nullable Object value) {
        return value instanceof Instant instant ? instant.atOffset(ZoneOffset.UTC) : value;
    }

    /** Whether it is no date or instant outside the years 1 to 9999, which are all that SQL promises. */
    static boolean isInCalendar(Object value) {
        long day = 0;
        if (value instanceof LocalDate date) {
            day = date.toEpochDay();
        } else if (value instanceof Instant instant) {
            day = Math.floorDiv(instant.getEpochSecond(), 86_400);
        }
        return day >= FIRST_DAY && day <= LAST_DAY;
    }

    static String assignments(Map<String, String> updates) {
        StringJoiner all = new StringJoiner(", ");
        updates.forEach((column, expression) -> all.add(column + " = " + expression));
        return all.toString();
    }
}

package io.graflo.jdbc;

import io.graflo.jdbc.SqlNames.TableName;
import io.graflo.spi.Address;
import io.graflo.spi.Column;
import io.graflo.spi.DataType;
import io.graflo.spi.table.PhysicalValues;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What differs between the databases that can be written to, for graphs and datasets alike. */
public abstract sealed class SqlDialect extends SourceDialect permits PostgresDialect, H2Dialect {
    /** What the expressions of an {@link #upsert} or a {@link #merge} call the row that is stored. */
    public static final String STORED = "stored";

    /** What they call the row that arrives. */
    public static final String ARRIVING = "excluded";

    private final String product;
    private final ChronoUnit timeUnit;

    /** Sets a parameter to a value that is not null. */
    interface Binder {
        void bind(PreparedStatement statement, int index, Object value) throws SQLException;
    }

    /** Takes the name by which the driver calls the database, and the smallest unit of its timestamps. */
    SqlDialect(String product, ChronoUnit timeUnit) {
        this.product = product + ":";
        this.timeUnit = timeUnit;
    }

    @Override
    void start(SqlConnection database, boolean reading) throws SQLException {
        if (database.isBorrowed()) {
            String zone = literal(String.valueOf(database.list(timeZoneQuery()).get(0)[0]));
            database.undoOnReturn(() -> database.execute("SET TIME ZONE " + zone));
        }
        database.execute("SET TIME ZONE 'UTC'");
    }

    abstract String timeZoneQuery();

    /** Whether the address leads to this kind of database. */
    public final boolean isDialectOf(Address address) {
        return getClass()
                .isInstance(
                        address.client() == null
                                ? of(address.url())
                                : SqlConnection.read(address, database -> {
                                    database.close();
                                    return database.dialect();
                                }));
    }

    /** The type as {@code CREATE TABLE} names it. */
    public String typeName(DataType type) {
        return switch (type.kind()) {
            case BOOLEAN, SMALLINT, INTEGER, BIGINT, REAL, DATE, UUID, JSON ->
                type.kind().name();
            case DOUBLE -> "DOUBLE PRECISION";
            case DECIMAL ->
                type.precision() == 0 ? "DECFLOAT" : "NUMERIC(" + type.precision() + "," + type.scale() + ")";
            case TEXT -> type.precision() == 0 ? "VARCHAR" : "VARCHAR(" + type.precision() + ")";
            case TIME -> "TIME(9)";
            case TIMESTAMP -> "TIMESTAMP(9) WITH TIME ZONE";
            case LOCAL_TIMESTAMP -> "TIMESTAMP(9)";
            case BINARY -> "VARBINARY";
            case LIST -> typeName(type.element()) + " ARRAY";
        };
    }

    /** The type of a column here. A decimal gets no limits that no source gave it, so that it can widen under a view. */
    public final String typeName(Column column) {
        if (hasUnlimitedNumeric() && column.type().kind() == DataType.Kind.DECIMAL && column.sqlType() == null) {
            return "NUMERIC";
        }
        return Objects.requireNonNullElseGet(nativeType(column), () -> typeName(column.type()));
    }

    /** The column's exact type in its source, if that is this kind of database. */
    public final @Nullable String nativeType(Column column) {
        String exact = column.sqlType();
        return exact != null && exact.startsWith(product) ? exact.substring(product.length()) : null;
    }

    /** Whether the column is an array as in its source, whatever its rank and its items. */
    public final boolean isNativeArray(Column column) {
        return Objects.toString(nativeType(column), "").endsWith(" ARRAY");
    }

    /** The SQL type of text in a key, which needs no order but that of its characters. */
    public String keyType() {
        return typeName(DataType.TEXT);
    }

    /** Whether a {@code NUMERIC} without limits keeps the scale of each value. */
    public abstract boolean hasUnlimitedNumeric();

    /** Whether a change to a table's definition is part of the transaction. If not, it commits. */
    public abstract boolean hasTransactionalDdl();

    /** Whether it can join without an index. If not, it reads one table for each row of the other. */
    public abstract boolean hasHashJoin();

    /** Whether it has PostgreSQL's {@code COPY}. */
    public boolean hasCopy() {
        return this instanceof PostgresDialect;
    }

    /** The names of the columns that every table has by itself. */
    public abstract Set<String> systemColumns();

    /** The most items of an array. */
    public abstract int longestList();

    /** The scalar itself if a column of its type holds it exactly; else the nearest that it holds, or null. */
    public abstract @Nullable Object nearest(Object value);

    /** How the values of a column are bound. */
    Binder binder(Column column) {
        DataType type = column.type();
        if (type.item() != null) {
            // The driver knows a type by its name alone.
            String item = typeName(type.element()).replaceAll("\\(.*\\)", "").toLowerCase(Locale.ROOT);
            return (statement, index, value) -> {
                Object[] items = ((List<?>) value).stream().map(this::parameter).toArray();
                statement.setArray(index, statement.getConnection().createArrayOf(item, items));
            };
        }
        return type.isScalar() && type.kind() != DataType.Kind.BINARY
                ? (statement, index, value) -> bind(statement, index, parameter(value))
                : (statement, index, value) -> statement.setBytes(index, PhysicalValues.bytes(type, value));
    }

    /** A scalar as the driver takes it. The database would round a time, where cursors and Parquet cut it. */
    public final @Nullable Object parameter(@Nullable Object value) {
        if (value instanceof Instant instant) {
            return instant.truncatedTo(timeUnit).atOffset(ZoneOffset.UTC);
        }
        return value instanceof LocalDateTime time ? time.truncatedTo(timeUnit) : value;
    }

    /** Text as SQL, which reads the same whatever the server's settings are. */
    public String literal(String text) {
        return "'" + text.replace("\0", "").replace("'", "''") + "'";
    }

    /** The expression's value as JSON. */
    public String toJson(String expression) {
        return "CAST(" + expression + " AS JSON)";
    }

    /** An expression over text that an index can hold, however long the text is. Equal text gives equal values. */
    public String indexable(String text) {
        return text;
    }

    /** Gathers what the planner must know of a table that has just been filled or indexed. */
    public void analyze(SqlConnection database, String table) throws SQLException {}

    /** The schema of a connection's temporary tables, given its own. */
    public String temporarySchema(String schema) {
        return schema;
    }

    /**
     * A statement that inserts a row, or updates the one with the same key. All names are quoted already.
     *
     * @param columns in the order of the parameters
     * @param updates for each column that a repeat changes, an expression over {@link #STORED} and {@link #ARRIVING}
     */
    public abstract String upsert(String table, List<Column> columns, List<String> key, Map<String, String> updates);

    /** As {@link #upsert}, for the rows of a source that is named {@link #ARRIVING}. The key needs no constraint. */
    public static String merge(
            String table, String source, List<String> columns, List<String> key, Map<String, String> updates) {
        return "MERGE INTO " + table + " AS " + STORED + " USING " + source + " ON " + equal(STORED, ARRIVING, key)
                + (updates.isEmpty() ? "" : " WHEN MATCHED THEN UPDATE SET " + assignments(updates))
                + " WHEN NOT MATCHED THEN INSERT (" + String.join(", ", columns) + ") VALUES ("
                + ARRIVING + "." + String.join(", " + ARRIVING + ".", columns) + ")";
    }

    /** The condition that the rows of two aliases are equal in these columns. */
    public static String equal(String one, String other, List<String> columns) {
        return columns.stream()
                .map(name -> one + "." + name + " = " + other + "." + name)
                .collect(Collectors.joining(" AND "));
    }

    static String assignments(Map<String, String> updates) {
        StringJoiner all = new StringJoiner(", ");
        updates.forEach((column, expression) -> all.add(column + " = " + expression));
        return all.toString();
    }

    /**
     * Keeps other runs out until the connection closes, and says whether there was none.
     *
     * @param createCatalog creates the store's own tables, unless they are there
     * @param claim inserts a row into one of them, with a primary key that no real row has
     */
    public abstract boolean tryLock(
            TargetConnection database, String name, SqlConnection.Task createCatalog, String claim) throws SQLException;

    /** Checks the deferred constraints now, and from now on after each statement. */
    public void undeferConstraints(SqlConnection database) throws SQLException {}

    /** Adds a constraint without checking the rows, and without waiting long for others who use the table. */
    public abstract void addUnchecked(SqlConnection database, String table, String constraint) throws SQLException;

    /** A query for the names of the constraints of a table, given its schema and its name. */
    public abstract String constraintsQuery();

    /** A query whose one row is equal on two connections exactly if they reach the same database. */
    public abstract String identityQuery();

    /** Adds all tables that hold the rows of one: those under a view or a synonym, its partitions and its heirs. */
    public abstract void addUnderlying(SqlConnection database, TableName table, Set<TableName> found)
            throws SQLException;

    /** PostgreSQL's text of an array of any rank, or of one of its items. */
    public static String arrayText(@Nullable Object value) {
        if (value instanceof List<?> items) {
            return items.stream().map(SqlDialect::arrayText).collect(Collectors.joining(",", "{", "}"));
        }
        return value == null ? "NULL" : '"' + value.toString().replaceAll("[\\\\\"]", "\\\\$0") + '"';
    }
}

package io.graflo.jdbc;

import io.graflo.jdbc.SqlNames.TableName;
import io.graflo.spi.Column;
import io.graflo.spi.DataType;
import io.graflo.spi.RunStoppedException;
import io.graflo.spi.StoredValues;
import io.graflo.spi.table.PhysicalValues;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Types;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** PostgreSQL. */
final class PostgresDialect extends SqlDialect {
    /** The settings that say where to connect, which the driver obeys only as part of the URL. */
    private static final Pattern LOCATION = Pattern.compile("(?i)(?:pg)?(?:dbname|host|port)|service");

    PostgresDialect() {
        super("PostgreSQL", ChronoUnit.MICROS);
    }

    @Override
    String configure(String url, Properties settings, boolean reading) {
        settings.setProperty("ApplicationName", "graflo");
        settings.setProperty("reWriteBatchedInserts", "true");
        settings.setProperty("tcpKeepAlive", "true");
        // The driver logs a URL that it cannot parse, so it gets none that holds a password.
        String[] parts = url.split("\\?", 2);
        if (parts[0].contains("@") || parts[0].contains("=")) {
            throw new RunStoppedException("a PostgreSQL address is jdbc:postgresql://HOST:PORT/DATABASE, with any"
                    + " settings after a '?'; give the user and the password in the environment");
        }
        StringJoiner location = new StringJoiner("&", parts[0] + "?", "").setEmptyValue(parts[0]);
        for (String setting : parts.length == 1 ? new String[0] : parts[1].split("&", -1)) {
            String[] pair = setting.split("=", 2);
            String value = pair.length == 1 ? "" : decode(pair[0], pair[1]);
            if (LOCATION.matcher(pair[0]).matches()) {
                location.add(setting);
            } else {
                settings.setProperty(pair[0], value);
            }
        }
        return location.toString();
    }

    /** The server reads text of no type as the type that it is compared with, such as a date or an enum. */
    @Override
    void bind(PreparedStatement statement, int index, @Nullable Object value) throws SQLException {
        if (value instanceof String) {
            statement.setObject(index, value, Types.OTHER);
        } else {
            statement.setObject(index, value);
        }
    }

    @Override
    String timeZoneQuery() {
        return "SHOW TIME ZONE";
    }

    private static String decode(String name, String value) {
        try {
            return URLDecoder.decode(value, StandardCharsets.UTF_8);
        } catch (IllegalArgumentException quotesTheValue) {
            throw new RunStoppedException("'" + name + "' in the address has a % that is no escape; write it as %25");
        }
    }

    @Override
    @Nullable
    String exceeds(String column, DataType type) {
        return switch (type.kind()) {
            case DATE, TIMESTAMP, LOCAL_TIMESTAMP -> "%1$s < '0001-01-01' OR %1$s >= '10000-01-01'".formatted(column);
            case DECIMAL -> column + "::text IN ('NaN', 'Infinity', '-Infinity')";
            case TIME -> column + " = '24:00:00'";
            case LIST -> {
                String item = type.element().kind() == DataType.Kind.REAL
                                || type.element().kind() == DataType.Kind.DOUBLE
                        ? exceeds("item", DataType.of(DataType.Kind.DECIMAL))
                        : exceeds("item", type.element());
                yield "array_ndims(%1$s) > 1 OR array_lower(%1$s, 1) <> 1".formatted(column)
                        + (item == null
                                ? ""
                                : " OR EXISTS (SELECT FROM unnest(" + column + ") item WHERE " + item + ")");
            }
            default -> null;
        };
    }

    @Override
    public String typeName(DataType type) {
        return switch (type.kind()) {
            case DECIMAL -> type.precision() == 0 ? "NUMERIC" : super.typeName(type);
            case TEXT -> type.precision() == 0 ? "TEXT" : super.typeName(type);
            case TIME -> "TIME(6)";
            case TIMESTAMP -> "TIMESTAMPTZ";
            case LOCAL_TIMESTAMP -> "TIMESTAMP";
            case BINARY -> "BYTEA";
            case JSON -> "JSONB";
            default -> super.typeName(type);
        };
    }

    @Override
    public @Nullable Object nearest(Object value) {
        if (value instanceof String text) {
            return text.indexOf('\0') < 0 && StoredValues.isUnicode(text) ? value : null;
        }
        if (!ExactCells.isInCalendar(value)) {
            return null;
        }
        return value instanceof Instant instant ? instant.truncatedTo(ChronoUnit.MICROS) : value;
    }

    @Override
    public int longestList() {
        return 134_217_727;
    }

    @Override
    public String keyType() {
        return "text COLLATE \"C\"";
    }

    @Override
    public Set<String> systemColumns() {
        return Set.of("tableoid", "xmin", "cmin", "xmax", "cmax", "ctid");
    }

    @Override
    public boolean hasUnlimitedNumeric() {
        return true;
    }

    @Override
    public boolean hasTransactionalDdl() {
        return true;
    }

    @Override
    public boolean hasHashJoin() {
        return true;
    }

    @Override
    Binder binder(Column column) {
        if (column.type().kind() != DataType.Kind.JSON) {
            return super.binder(column);
        }
        // An array that is no list is in PostgreSQL's own text already.
        return isNativeArray(column)
                ? (statement, index, value) ->
                        bind(statement, index, value instanceof List ? arrayText(value) : value.toString())
                : (statement, index, value) -> bind(
                        statement,
                        index,
                        new String(PhysicalValues.bytes(column.type(), value), StandardCharsets.UTF_8));
    }

    @Override
    public String literal(String text) {
        return "E" + super.literal(text).replace("\\", "\\\\");
    }

    @Override
    public String toJson(String expression) {
        return "to_jsonb(" + expression + ")";
    }

    @Override
    public String indexable(String text) {
        return "hashtextextended(" + text + ", 0)";
    }

    @Override
    public void analyze(SqlConnection database, String table) throws SQLException {
        database.execute("ANALYZE " + table);
    }

    @Override
    public String temporarySchema(String schema) {
        return "pg_temp";
    }

    @Override
    public String upsert(String table, List<Column> columns, List<String> key, Map<String, String> updates) {
        return "INSERT INTO " + table + " AS " + STORED + " (" + String.join(", ", Column.names(columns)) + ") VALUES ("
                + SqlConnection.marks(columns.size()) + ") ON CONFLICT (" + String.join(", ", key) + ") DO "
                + (updates.isEmpty() ? "NOTHING" : "UPDATE SET " + assignments(updates));
    }

    @Override
    public boolean tryLock(TargetConnection database, String name, SqlConnection.Task createCatalog, String claim)
            throws SQLException {
        String lock = "(hashtextextended(current_schema() || ' ' || ?, 0))";
        boolean free = database.hasRow("SELECT 1 WHERE pg_try_advisory_lock" + lock, name);
        if (free) {
            database.undoOnReturn(() -> database.execute("SELECT pg_advisory_unlock" + lock, name));
            createCatalog.run();
        }
        return free;
    }

    @Override
    public void undeferConstraints(SqlConnection database) throws SQLException {
        database.execute("SET CONSTRAINTS ALL IMMEDIATE");
    }

    @Override
    public void addUnchecked(SqlConnection database, String table, String constraint) throws SQLException {
        database.execute("SET LOCAL lock_timeout = '1s'");
        database.execute("ALTER TABLE " + table + " ADD " + constraint + " NOT VALID");
    }

    /** The information schema hides constraints from those who may only read the table. */
    @Override
    public String constraintsQuery() {
        return "SELECT conname FROM pg_catalog.pg_constraint k JOIN pg_catalog.pg_class t ON t.oid = k.conrelid"
                + " JOIN pg_catalog.pg_namespace s ON s.oid = t.relnamespace WHERE s.nspname = ? AND t.relname = ?";
    }

    /** No two servers start in the same microsecond. */
    @Override
    public String identityQuery() {
        return "SELECT CAST(pg_postmaster_start_time() AT TIME ZONE 'UTC' AS text), current_database()";
    }

    /** The plan of a query names all that it reads. */
    @Override
    public void addUnderlying(SqlConnection database, TableName table, Set<TableName> found) throws SQLException {
        found.add(table);
        addRelations(
                database.list("EXPLAIN (VERBOSE, FORMAT JSON) SELECT * FROM "
                                + database.names().quote(table))
                        .get(0)[0],
                found);
    }

    private static void addRelations(@Nullable Object plan, Set<TableName> found) {
        if (plan instanceof Map<?, ?> node) {
            if (node.get("Schema") instanceof String schema && node.get("Relation Name") instanceof String name) {
                found.add(new TableName(schema, name));
            }
            node.values().forEach(value -> addRelations(value, found));
        } else if (plan instanceof List<?> nodes) {
            nodes.forEach(node -> addRelations(node, found));
        }
    }
}

package io.graflo.jdbc;

import io.graflo.spi.Column;
import io.graflo.spi.DataType;
import io.graflo.spi.DataType.Kind;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Types;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Reads columns from a database's own metadata. */
public final class ColumnMetadata {
    /** A driver gives at least this as the length of text that has no limit. */
    private static final int UNLIMITED = 1_000_000_000;

    /** Types of PostgreSQL that are text or JSON elsewhere, and that any of its databases has. */
    private static final Set<String> POSTGRES_OWN =
            Set.of("json", "inet", "cidr", "macaddr", "interval", "xml", "timetz", "money");

    /** The items of PostgreSQL's arrays whose text it takes back. Other arrays are copied as JSON. */
    private static final Map<String, String> POSTGRES_ITEMS = Map.ofEntries(
            Map.entry("bool", "BOOLEAN"),
            Map.entry("int2", "SMALLINT"),
            Map.entry("int4", "INTEGER"),
            Map.entry("int8", "BIGINT"),
            Map.entry("float4", "REAL"),
            Map.entry("float8", "DOUBLE PRECISION"),
            Map.entry("numeric", "NUMERIC"),
            Map.entry("text", "TEXT"),
            Map.entry("varchar", "TEXT"),
            Map.entry("bpchar", "TEXT"),
            Map.entry("date", "DATE"),
            Map.entry("timestamp", "TIMESTAMP"),
            Map.entry("timestamptz", "TIMESTAMPTZ"),
            Map.entry("uuid", "UUID"),
            Map.entry("time", "TIME"),
            Map.entry("interval", "INTERVAL"),
            Map.entry("money", "MONEY"),
            Map.entry("inet", "INET"),
            Map.entry("cidr", "CIDR"),
            Map.entry("macaddr", "MACADDR"));

    private ColumnMetadata() {}

    /**
     * The primary key of a table.
     *
     * @param constraint its name, or null if there is none
     */
    public record PrimaryKey(@Nullable String constraint, List<String> columns) {}

    /** The table's primary key, which has no columns if there is none. */
    public static PrimaryKey primaryKey(Connection connection, SqlNames.TableName table) throws SQLException {
        Map<Integer, String> columns = new TreeMap<>();
        String constraint = null;
        try (ResultSet parts =
                connection.getMetaData().getPrimaryKeys(connection.getCatalog(), table.schema(), table.name())) {
            while (parts.next()) {
                columns.put(parts.getInt("KEY_SEQ"), parts.getString("COLUMN_NAME"));
                constraint = parts.getString("PK_NAME");
            }
        }
        return new PrimaryKey(constraint, List.copyOf(columns.values()));
    }

    /** What an {@link Column#sqlType} starts with if it is one of this database's. */
    public static String product(Connection connection) throws SQLException {
        return connection.getMetaData().getDatabaseProductName() + ":";
    }

    /**
     * The columns of a result, without profiles.
     *
     * @param names theirs, in order
     * @param key those of them that are its primary key
     * @param mayBeNull whether any may hold null whatever its table says, as after an outer join
     */
    public static List<Column> columns(
            Connection connection, ResultSetMetaData metadata, List<String> names, List<String> key, boolean mayBeNull)
            throws SQLException {
        String product = product(connection);
        SourceDialect dialect = SourceDialect.of(connection.getMetaData().getURL());
        List<Column> columns = new ArrayList<>();
        for (int i = 1; i <= names.size(); i++) {
            String typeName = String.valueOf(metadata.getColumnTypeName(i)).toLowerCase(Locale.ROOT);
            DataType type = dialect.type(metadata, i);
            String exact = exact(type, typeName, metadata.getPrecision(i), metadata.getScale(i));
            columns.add(new Column(
                    names.get(i - 1),
                    type,
                    !mayBeNull && metadata.isNullable(i) == ResultSetMetaData.columnNoNulls,
                    key.indexOf(names.get(i - 1)) + 1,
                    exact == null ? null : product + exact,
                    null));
        }
        return columns;
    }

    static DataType type(ResultSetMetaData metadata, int column) throws SQLException {
        int type = metadata.getColumnType(column);
        String name = String.valueOf(metadata.getColumnTypeName(column)).toLowerCase(Locale.ROOT);
        int precision = metadata.getPrecision(column);
        int scale = metadata.getScale(column);
        // The PostgreSQL driver reports these under types that they do not fit.
        return switch (name) {
            case "json", "jsonb" -> DataType.of(Kind.JSON);
            case "timestamptz" -> DataType.of(Kind.TIMESTAMP);
            case "uuid" -> DataType.of(Kind.UUID);
            case "bool" -> DataType.of(Kind.BOOLEAN);
            case "money", "timetz" -> DataType.TEXT;
            case "decfloat" -> DataType.of(Kind.DECIMAL);
            default -> type == Types.ARRAY ? list(name) : standard(type, name, precision, scale);
        };
    }

    private static DataType standard(int type, String name, int precision, int scale) {
        boolean unsigned = name.contains("unsigned");
        return switch (type) {
            case Types.BOOLEAN -> DataType.of(Kind.BOOLEAN);
            case Types.BIT -> precision <= 1 ? DataType.of(Kind.BOOLEAN) : DataType.TEXT;
            case Types.TINYINT, Types.SMALLINT -> DataType.of(unsigned ? Kind.INTEGER : Kind.SMALLINT);
            case Types.INTEGER -> DataType.of(unsigned ? Kind.BIGINT : Kind.INTEGER);
            case Types.BIGINT -> unsigned ? DataType.decimal(20, 0) : DataType.of(Kind.BIGINT);
            case Types.REAL -> DataType.of(Kind.REAL);
            case Types.FLOAT, Types.DOUBLE -> DataType.of(Kind.DOUBLE);
            case Types.NUMERIC, Types.DECIMAL ->
                scale >= 0 && scale <= precision ? DataType.decimal(precision, scale) : DataType.of(Kind.DECIMAL);
            case Types.CHAR, Types.VARCHAR, Types.NCHAR, Types.NVARCHAR ->
                new DataType(Kind.TEXT, precision > 0 && precision < UNLIMITED ? precision : 0, 0, null);
            case Types.DATE -> DataType.of(Kind.DATE);
            case Types.TIME -> DataType.of(Kind.TIME);
            case Types.TIMESTAMP -> DataType.of(Kind.LOCAL_TIMESTAMP);
            case Types.TIMESTAMP_WITH_TIMEZONE -> DataType.of(Kind.TIMESTAMP);
            case Types.BINARY, Types.VARBINARY, Types.LONGVARBINARY, Types.BLOB -> DataType.of(Kind.BINARY);
            default -> DataType.TEXT;
        };
    }

    /** PostgreSQL calls a list of integers {@code _int4}, and H2 {@code integer array}. */
    private static DataType list(String name) {
        Kind item = switch (name.replaceAll("^_|\\([^)]*\\)| array$", "")) {
            case "bool", "boolean" -> Kind.BOOLEAN;
            case "int2", "smallint", "tinyint" -> Kind.SMALLINT;
            case "int4", "integer" -> Kind.INTEGER;
            case "int8", "bigint" -> Kind.BIGINT;
            case "float4", "real" -> Kind.REAL;
            case "float8", "double precision" -> Kind.DOUBLE;
            case "numeric", "decimal", "decfloat" -> Kind.DECIMAL;
            case "text", "varchar", "bpchar", "character varying", "character" -> Kind.TEXT;
            case "date" -> Kind.DATE;
            case "timestamp" -> Kind.LOCAL_TIMESTAMP;
            case "timestamptz", "timestamp with time zone" -> Kind.TIMESTAMP;
            case "uuid" -> Kind.UUID;
            default -> Kind.JSON;
        };
        return DataType.listOf(DataType.of(item));
    }

    /** The type as {@code CREATE TABLE} has it, where a {@link DataType} would lose some of it. */
    private static @Nullable String exact(DataType type, String name, int precision, int scale) {
        if (POSTGRES_OWN.contains(name) || name.equals("decfloat") || name.equals("tinyint")) {
            return name;
        }
        if (name.startsWith("_")) {
            String item = POSTGRES_ITEMS.get(name.substring(1));
            return item == null ? null : item + " ARRAY";
        }
        return switch (type.kind()) {
            case DATE -> "DATE";
            case TEXT ->
                type.precision() > 0 && Set.of("bpchar", "character").contains(name) ? "CHAR(" + precision + ")" : null;
            case DECIMAL -> type.precision() == 0 ? "NUMERIC" : "NUMERIC(" + precision + "," + scale + ")";
            case TIME -> "TIME(" + scale + ")";
            case LOCAL_TIMESTAMP -> "TIMESTAMP(" + scale + ")";
            case TIMESTAMP -> "TIMESTAMP(" + scale + ") WITH TIME ZONE";
            default -> null;
        };
    }
}

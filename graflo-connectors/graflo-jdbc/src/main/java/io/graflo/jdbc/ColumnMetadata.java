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

    /** The items of PostgreSQL's arrays that are JSON elsewhere, and whose text it takes back. */
    private static final Set<String> POSTGRES_ITEMS =
            Set.of("_time", "_interval", "_money", "_inet", "_cidr", "_macaddr");

    private ColumnMetadata() {}

    /**
     * The primary key of a table.
     *
     * @param constraint its name, or null if there is none
     */
    public record PrimaryKey(@Nullable String constraint, List<String> columns) {}

    /** The table's primary key, which has no columns if there is none. */
    public static PrimaryKey primaryKey(SqlConnection database, SqlNames.TableName table) throws SQLException {
        Connection connection = database.connection();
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

    /** The columns of each index that covers all rows of a table, or of each such one that is unique, by its name. */
    public static Map<String, List<String>> indexes(
            SqlConnection database, SqlNames.TableName table, boolean onlyUnique) throws SQLException {
        Connection connection = database.connection();
        Map<String, List<String>> indexes = new TreeMap<>();
        try (ResultSet part = connection
                .getMetaData()
                .getIndexInfo(connection.getCatalog(), table.schema(), table.name(), onlyUnique, true)) {
            while (part.next()) {
                String index = part.getString("INDEX_NAME");
                if (index != null
                        && !(onlyUnique && part.getBoolean("NON_UNIQUE"))
                        && part.getString("FILTER_CONDITION") == null) {
                    indexes.computeIfAbsent(index, unused -> new ArrayList<>())
                            .add(String.valueOf(part.getString("COLUMN_NAME")));
                }
            }
        }
        return indexes;
    }

    /**
     * The columns of a result, without profiles.
     *
     * @param names theirs, in order
     * @param key those of them that are its primary key
     * @param mayBeNull whether any may hold null whatever its table says, as after an outer join
     */
    public static List<Column> columns(
            SqlConnection database, ResultSetMetaData metadata, List<String> names, List<String> key, boolean mayBeNull)
            throws SQLException {
        String product = database.connection().getMetaData().getDatabaseProductName() + ":";
        SourceDialect dialect = database.dialect();
        List<Column> columns = new ArrayList<>();
        for (int i = 1; i <= names.size(); i++) {
            String typeName = String.valueOf(metadata.getColumnTypeName(i)).toLowerCase(Locale.ROOT);
            DataType type = dialect.type(metadata, i);
            String exact = exact(dialect, type, typeName, metadata.getPrecision(i), metadata.getScale(i));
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
    private static @Nullable String exact(SourceDialect dialect, DataType type, String name, int precision, int scale) {
        if (POSTGRES_OWN.contains(name) || name.equals("decfloat") || name.equals("tinyint")) {
            return name;
        }
        if (name.startsWith("_") && dialect instanceof PostgresDialect postgres) {
            String other = POSTGRES_ITEMS.contains(name) ? name.substring(1).toUpperCase(Locale.ROOT) + " ARRAY" : null;
            return type.item() == null ? other : postgres.typeName(type);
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

package io.graflo.jdbc.dataset;

import io.graflo.jdbc.ColumnMetadata;
import io.graflo.jdbc.SqlConnection;
import io.graflo.jdbc.SqlNames;
import io.graflo.spi.Column;
import io.graflo.spi.DataType;
import io.graflo.spi.DataType.Kind;
import io.graflo.spi.RunStoppedException;
import java.nio.charset.StandardCharsets;
import java.sql.SQLException;
import java.util.Locale;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** How one database names datasets' tables, columns and types. */
final class DatasetSyntax {
    /** PostgreSQL cuts a longer name without an error. H2 is held to the same, so that a manifest suits both. */
    private static final int LONGEST_BYTES = 63;

    private final SqlNames names;
    private final String product;
    private final boolean postgres;
    private final String schema;

    DatasetSyntax(SqlConnection database) throws SQLException {
        names = database.names();
        product = ColumnMetadata.product(database.connection());
        postgres = product.startsWith("PostgreSQL");
        String current = database.connection().getSchema();
        if (current == null) {
            throw new RunStoppedException(
                    "the target has none of the schemas that its search path names; create one, or set currentSchema");
        }
        schema = current;
    }

    /** If not, it is H2, where changing a table's definition commits. */
    boolean isPostgres() {
        return postgres;
    }

    /** The name that is stored unless {@link StorageNames} has another. One in lower case works without quotes, also where SQL reads it as upper case. */
    String stored(String name) {
        String cut = cut(name, LONGEST_BYTES);
        return cut.equals(cut.toLowerCase(Locale.ROOT)) ? names.fold(cut) : cut;
    }

    /** The name that rows use for a column which someone else made. */
    String field(String stored) {
        String lower = stored.toLowerCase(Locale.ROOT);
        return stored(lower).equals(stored) ? lower : stored;
    }

    private static String cut(String name, int bytes) {
        int end = name.offsetByCodePoints(0, Math.min(bytes, name.codePointCount(0, name.length())));
        while (name.substring(0, end).getBytes(StandardCharsets.UTF_8).length > bytes) {
            end = name.offsetByCodePoints(end, -1);
        }
        return name.substring(0, end);
    }

    SqlNames names() {
        return names;
    }

    /** The schema that holds the datasets. */
    String schema() {
        return schema;
    }

    /** A stored name as SQL. */
    String quote(String name) {
        return names.quote(name);
    }

    /** A table as SQL, so that no search path can lead to another schema's. */
    String qualified(String table) {
        return names.quote(new SqlNames.TableName(schema, table));
    }

    /** A temporary table as SQL. */
    String temporary(String table) {
        return postgres ? "pg_temp." + quote(table) : qualified(stored(table));
    }

    /** Text as SQL, which reads the same whatever the server's settings are. */
    String literal(String text) {
        String quoted = text.replace("\0", "").replace("'", "''");
        return postgres ? "E'" + quoted.replace("\\", "\\\\") + "'" : "'" + quoted + "'";
    }

    static String quarantine(String table) {
        return cut(table, LONGEST_BYTES - StorageNames.QUARANTINE_SUFFIX.length()) + StorageNames.QUARANTINE_SUFFIX;
    }

    /** The column's exact type in its source, if that is this kind of database. */
    private @Nullable String own(Column column) {
        String exact = column.sqlType();
        return exact != null && exact.startsWith(product) ? exact.substring(product.length()) : null;
    }

    /** Whether the column is an array as in its source, whatever its rank and its items. */
    boolean isOwnArray(Column column) {
        String own = own(column);
        return own != null && own.endsWith(" ARRAY");
    }

    String type(Column column) {
        // A decimal whose limits no source gave has none in PostgreSQL, so that it can widen under a view.
        if (postgres && column.type().kind() == Kind.DECIMAL && column.sqlType() == null) {
            return "NUMERIC";
        }
        return Objects.requireNonNullElseGet(own(column), () -> type(column.type()));
    }

    String type(DataType type) {
        String fraction = postgres ? "(6)" : "(9)";
        return switch (type.kind()) {
            case BOOLEAN, SMALLINT, INTEGER, BIGINT, REAL, DATE, UUID ->
                type.kind().name();
            case DOUBLE -> "DOUBLE PRECISION";
            case DECIMAL -> "NUMERIC(" + type.precision() + "," + type.scale() + ")";
            case TEXT -> type.precision() > 0 ? "VARCHAR(" + type.precision() + ")" : postgres ? "TEXT" : "VARCHAR";
            case TIME -> "TIME" + fraction;
            case TIMESTAMP -> postgres ? "TIMESTAMPTZ" : "TIMESTAMP(9) WITH TIME ZONE";
            case LOCAL_TIMESTAMP -> postgres ? "TIMESTAMP" : "TIMESTAMP(9)";
            case BINARY -> postgres ? "BYTEA" : "VARBINARY";
            case JSON -> postgres ? "JSONB" : "JSON";
            case LIST -> type(type.element()) + " ARRAY";
        };
    }

    /** Whether the database's column still has the type that a run gave it. */
    boolean isAsMade(Column made, Column actual) {
        if (own(made) != null) {
            return Objects.equals(made.sqlType(), actual.sqlType());
        }
        if (made.type().kind() == Kind.DECIMAL && actual.type().equals(DataType.of(Kind.DECIMAL)) && postgres) {
            return true;
        }
        return made.type().item() == null
                ? made.type().equals(actual.type())
                : actual.type().item() != null
                        && made.type().element().kind()
                                == actual.type().element().kind();
    }

    /** An expression for a stored value in its column's wider type, written as a run would write it. */
    String widened(String column, Column from, Column to) {
        if (isOwnArray(to)) {
            // An array of addresses or intervals is JSON in a table that the first release built.
            boolean json = from.type().kind() == Kind.JSON && !isOwnArray(from);
            return "CAST(" + (json ? "translate(" + column + "::text, '[]', '{}')" : column) + " AS " + type(to) + ")";
        }
        if (to.type().kind() == Kind.JSON) {
            return postgres ? "to_jsonb(" + column + ")" : "CAST(" + column + " AS JSON)";
        }
        String text = "CAST(" + column + " AS VARCHAR)";
        String value = switch (from.type().kind()) {
            case BOOLEAN -> "LOWER(" + text + ")";
            case TIMESTAMP, LOCAL_TIMESTAMP -> "REPLACE(REPLACE(" + text + ", ' ', 'T'), '+00', 'Z')";
            case DECIMAL -> "CAST(CAST(" + column + " AS " + type(from.type()) + ") AS VARCHAR)";
            case LIST -> column;
            default -> text;
        };
        return "CAST(" + value + " AS " + type(to) + ")";
    }
}

package io.graflo.jdbc.dataset;

import io.graflo.jdbc.Database;
import io.graflo.jdbc.Names;
import io.graflo.jdbc.Reflection;
import io.graflo.table.Column;
import io.graflo.table.DataType;
import io.graflo.table.DataType.Kind;
import java.nio.charset.StandardCharsets;
import java.sql.SQLException;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** How one database names datasets' tables, columns and types. */
final class Syntax {
    /** PostgreSQL cuts a longer name without an error. H2 is held to the same, so that a manifest suits both. */
    private static final int LONGEST_BYTES = 63;

    static final String QUARANTINE = "__quarantine";

    private final Names names;
    private final String product;
    private final boolean postgres;

    Syntax(Database database) throws SQLException {
        names = database.names();
        product = Reflection.product(database.connection());
        postgres = product.startsWith("PostgreSQL");
    }

    /** If not, it is H2, where changing a table's definition commits. */
    boolean isPostgres() {
        return postgres;
    }

    /** The name that is stored. One in lower case works without quotes, also where SQL reads it as upper case. */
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

    /** The name as SQL. */
    String sql(String name) {
        return names.quote(stored(name));
    }

    /** The names as SQL, with commas. */
    String sql(List<String> columns) {
        return columns.stream().map(this::sql).collect(Collectors.joining(", "));
    }

    static String quarantine(String table) {
        return cut(table, LONGEST_BYTES - QUARANTINE.length()) + QUARANTINE;
    }

    /** The column's exact type in its source, if that is this kind of database. */
    private @Nullable String own(Column column) {
        String exact = column.sqlType();
        return exact != null && exact.startsWith(product) ? exact.substring(product.length()) : null;
    }

    String type(Column column) {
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
        return made.type().item() == null
                ? made.type().equals(actual.type())
                : actual.type().item() != null
                        && made.type().element().kind()
                                == actual.type().element().kind();
    }

    /** An expression for a stored value in its column's wider type, written as a run would write it. */
    String widened(Column from, Column to) {
        String column = sql(from.name());
        if (to.type().kind() == Kind.JSON) {
            return postgres ? "to_jsonb(" + column + ")" : "CAST(" + column + " AS JSON)";
        }
        String text = "CAST(" + column + " AS VARCHAR)";
        String value = switch (from.type().kind()) {
            case BOOLEAN -> "LOWER(" + text + ")";
            case TIMESTAMP, LOCAL_TIMESTAMP -> "REPLACE(REPLACE(" + text + ", ' ', 'T'), '+00', 'Z')";
            case LIST -> column;
            default -> text;
        };
        return "CAST(" + value + " AS " + type(to) + ")";
    }
}

package io.graflo.jdbc;

import io.graflo.spi.RunStoppedException;
import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Writes names as one database needs them, and finds those that users mean. */
public final class SqlNames {
    private static final Pattern PLAIN = Pattern.compile("[A-Za-z_][A-Za-z0-9_]*");
    private static final int NAMES_SHOWN = 50;

    private final Connection connection;
    private final String quote;
    private final boolean upperCase;
    private final boolean lowerCase;

    /**
     * A table, a view, or something else that has a name in a schema.
     *
     * @param schema null in a database that has no schemas
     */
    public record TableName(@Nullable String schema, String name) {}

    SqlNames(Connection connection) throws SQLException {
        this.connection = connection;
        DatabaseMetaData metadata = connection.getMetaData();
        quote = metadata.getIdentifierQuoteString();
        upperCase = metadata.storesUpperCaseIdentifiers();
        lowerCase = metadata.storesLowerCaseIdentifiers();
    }

    /** Exactly that name, as SQL. */
    public String quote(String name) {
        return quote + name.replace(quote, quote + quote) + quote;
    }

    /** Exactly that table, as SQL. */
    public String quote(TableName table) {
        return (table.schema() == null ? "" : quote(table.schema()) + ".") + quote(table.name());
    }

    /** The name that SQL means by this word without quotes. Other text stays as it is. */
    public String fold(String name) {
        if (!PLAIN.matcher(name).matches()) {
            return name;
        }
        return upperCase ? name.toUpperCase(Locale.ROOT) : lowerCase ? name.toLowerCase(Locale.ROOT) : name;
    }

    /**
     * The name under which one is stored: no longer than a database holds, and such that one in lower case works without
     * quotes, also where SQL reads it as upper case.
     */
    public String stored(String name) {
        String cut = NamePool.cut(name, "");
        return cut.equals(cut.toLowerCase(Locale.ROOT)) ? fold(cut) : cut;
    }

    /** The {@link #stored} name as SQL. */
    public String quoteStored(String name) {
        return quote(stored(name));
    }

    /** The name that is {@link #stored} as that one, in lower case if that will do. */
    public String unfold(String stored) {
        String lower = stored.toLowerCase(Locale.ROOT);
        return stored(lower).equals(stored) ? lower : stored;
    }

    /**
     * The stored name that a user means: the same one, else what SQL would take it for, else the one that differs only
     * in case. Null if there is none.
     *
     * @throws RunStoppedException if several fit equally well
     */
    public @Nullable String match(String written, Collection<String> stored) {
        for (String spelling : List.of(written, fold(written))) {
            if (stored.contains(spelling)) {
                return spelling;
            }
        }
        List<String> near = stored.stream().filter(written::equalsIgnoreCase).toList();
        if (near.size() > 1) {
            throw new RunStoppedException(
                    "'" + written + "' could be any of " + listed(near) + "; write it in the case of one of them");
        }
        return near.isEmpty() ? null : near.get(0);
    }

    /** Some names, for a message. */
    public static String listed(Collection<String> names) {
        String shown =
                names.stream().limit(NAMES_SHOWN).map(name -> "'" + name + "'").collect(Collectors.joining(", "));
        return names.isEmpty() ? "none" : shown + (names.size() > NAMES_SHOWN ? ", ..." : "");
    }

    /** All that has that name in that schema, with its kind, such as {@code VIEW} or {@code INDEX}. Null stands for any. */
    public Map<TableName, String> tables(@Nullable String schema, @Nullable String name) throws SQLException {
        Map<TableName, String> tables = new LinkedHashMap<>();
        try (ResultSet found = connection
                .getMetaData()
                .getTables(
                        connection.getCatalog(),
                        pattern(schema),
                        Objects.requireNonNullElse(pattern(name), "%"),
                        null)) {
            while (found.next()) {
                tables.put(
                        new TableName(found.getString("TABLE_SCHEM"), found.getString("TABLE_NAME")),
                        String.valueOf(found.getString("TABLE_TYPE")));
            }
        }
        return tables;
    }

    private @Nullable String pattern(@Nullable String name) throws SQLException {
        return name == null
                ? null
                : name.replaceAll(
                        "[\\\\_%]",
                        Matcher.quoteReplacement(connection.getMetaData().getSearchStringEscape()) + "$0");
    }

    /**
     * The table or view that a user means. Without a schema it is in the connection's, or else in {@code public}.
     *
     * @throws RunStoppedException if there is none
     */
    public TableName find(@Nullable String schema, String name) throws SQLException {
        Map<String, Map<String, TableName>> schemas = new TreeMap<>();
        tables(null, null).forEach((table, kind) -> {
            if (!kind.contains("INDEX")) {
                schemas.computeIfAbsent(Objects.toString(table.schema(), ""), unused -> new TreeMap<>())
                        .put(table.name(), table);
            }
        });
        List<String> places =
                schema != null ? List.of(schema) : List.of(Objects.toString(connection.getSchema(), ""), "public");
        Set<String> others = new LinkedHashSet<>();
        for (String place : places) {
            String stored = match(place, schemas.keySet());
            Map<String, TableName> tables = stored == null ? Map.of() : Objects.requireNonNull(schemas.get(stored));
            String found = match(name, tables.keySet());
            if (found != null) {
                return Objects.requireNonNull(tables.get(found));
            }
            others.addAll(tables.keySet());
        }
        throw new RunStoppedException("there is no table '" + name + "' in schema '" + places.get(0)
                + "'; its tables are: " + listed(others));
    }

    /** The columns of a table in their order, each with its type from {@link java.sql.Types}. */
    public Map<String, Integer> columns(TableName table) throws SQLException {
        Map<String, Integer> columns = new LinkedHashMap<>();
        try (Statement statement = connection.createStatement();
                ResultSet none = statement.executeQuery("SELECT * FROM " + quote(table) + " WHERE 1 = 0")) {
            ResultSetMetaData metadata = none.getMetaData();
            for (int i = 1; i <= metadata.getColumnCount(); i++) {
                columns.put(metadata.getColumnLabel(i), metadata.getColumnType(i));
            }
        }
        return columns;
    }
}

package io.graflo.jdbc.table;

import io.graflo.jdbc.SqlNames;
import io.graflo.spi.RunStoppedException;
import java.sql.SQLException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The tables of one query by their aliases, and the columns that they really have. */
final class QueryScope {
    private final SqlNames names;
    private final String base;
    private final Map<String, Source> sources = new LinkedHashMap<>();

    private record Source(String table, Map<String, Integer> columns) {}

    /** A column as SQL, with its type from {@link java.sql.Types}. */
    record Column(String sql, int type) {}

    QueryScope(SqlNames names, String base) {
        this.names = names;
        this.base = base;
    }

    /** Adds a table, and gives it as {@code FROM} and {@code JOIN} take it. */
    String add(@Nullable String schema, String table, String alias) throws SQLException {
        SqlNames.TableName found = names.find(schema, table);
        sources.put(alias, new Source(found.name(), names.columns(found)));
        return names.quote(found) + " " + alias(alias);
    }

    /** Folded, so that users' SQL expressions can name it without quotes. */
    private String alias(String alias) {
        return names.quote(names.fold(alias));
    }

    Set<String> columnsOf(String alias) {
        return source(alias).columns().keySet();
    }

    /** The column that a user means in the table of that alias. */
    Column column(String alias, String name) {
        Column column = find(alias, name);
        if (column == null) {
            throw new RunStoppedException("table '" + source(alias).table() + "' has no column '" + name
                    + "'; its columns are: " + SqlNames.listed(columnsOf(alias)));
        }
        return column;
    }

    /** The column that a filter means by a base column's name or by {@code alias.column}. */
    Column field(String field) {
        int dot = field.indexOf('.');
        String alias =
                dot < 0 || findInBase(field) != null ? null : names.match(field.substring(0, dot), sources.keySet());
        return alias == null ? column(base, field) : column(alias, field.substring(dot + 1));
    }

    @Nullable
    Column findInBase(String name) {
        return find(base, name);
    }

    private @Nullable Column find(String alias, String name) {
        String stored = names.match(name, columnsOf(alias));
        return stored == null
                ? null
                : new Column(
                        alias(alias) + "." + names.quote(stored),
                        Objects.requireNonNull(source(alias).columns().get(stored)));
    }

    private Source source(String alias) {
        return Objects.requireNonNull(sources.get(alias), alias);
    }
}

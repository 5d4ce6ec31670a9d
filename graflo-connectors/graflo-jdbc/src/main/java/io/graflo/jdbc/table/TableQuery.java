package io.graflo.jdbc.table;

import io.graflo.jdbc.SqlConnection;
import io.graflo.jdbc.SqlNames;
import io.graflo.runtime.binding.Table;
import io.graflo.runtime.value.Values;
import io.graflo.spi.RunStoppedException;
import java.sql.SQLException;
import java.sql.Types;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The query of a table connector. Names are quoted and values bound; only the manifest's SQL expressions are SQL. */
public final class TableQuery {
    private final SqlNames names;
    private final QueryScope scope;
    private final WhereClause where;
    private final boolean roundsSingles;
    private final Set<String> singles = new HashSet<>();
    private final String sql;
    private final List<String> select = new ArrayList<>();

    /** The field that each label in the query stands for. A database would cut a long label, or change its case. */
    private final Map<String, String> fields = new HashMap<>();

    private final Set<String> taken = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);

    /**
     * Writes the query for that database.
     *
     * @throws RunStoppedException if the database lacks a table or column that it names
     */
    public TableQuery(SqlConnection database, Table table) throws SQLException {
        String catalog = database.dialect().databaseName(database.connection());
        if (table.database() != null && catalog != null && !catalog.equalsIgnoreCase(table.database())) {
            throw new RunStoppedException("table '" + table.name() + "' is in database '" + table.database()
                    + "', but its connection leads to '" + catalog + "'");
        }
        names = database.names();
        roundsSingles = database.dialect().roundsSingles();
        scope = new QueryScope(names, table.alias());
        StringBuilder from = new StringBuilder(scope.add(table.schema(), table.name(), table.alias()));
        for (Table.Join join : table.joins()) {
            from.append(" " + join.type() + " JOIN " + scope.add(join.schema(), join.table(), join.alias()))
                    .append(" ON " + scope.column(table.alias(), join.onSelf()).sql())
                    .append(" = " + scope.column(join.alias(), join.onOther()).sql());
        }
        table.select().forEach(this::select);
        where = new WhereClause(scope, database.dialect());
        sql = "SELECT " + String.join(", ", select) + " FROM " + from
                + (table.filters().isEmpty() ? "" : " WHERE " + where.all(table.filters())) + order(table);
        for (QueryScope.Column column : where.times()) {
            checkTimes(database, column, from.toString());
        }
    }

    /** Of two changes to one thing, the later must come last. */
    private String order(Table table) {
        String cursor = table.cursor();
        if (cursor == null) {
            return "";
        }
        return fields.entrySet().stream()
                .filter(field -> field.getValue().equalsIgnoreCase(cursor))
                .map(field -> " ORDER BY " + names.quote(field.getKey()))
                .min(String::compareTo)
                .orElseThrow(() -> new RunStoppedException("the cursor '" + cursor
                        + "' is not among the columns that are read of table '" + table.name() + "': " + taken));
    }

    /** A time filter would leave out such a row without a word. */
    private static void checkTimes(SqlConnection database, QueryScope.Column column, String from) throws SQLException {
        String isNoTime = database.dialect().isNoTime(column.sql());
        if (isNoTime != null) {
            for (@Nullable
            Object[] row :
                    database.list("SELECT " + column.sql() + " FROM " + from + " WHERE " + isNoTime + " LIMIT 1")) {
                throw new RunStoppedException(
                        "column " + column.sql() + " is compared with a time, but holds " + Values.describe(row[0])
                                + ", which is no ISO date or time; write a filter on such values instead");
            }
        }
    }

    private void select(Table.Selection selection) {
        String alias = selection.table();
        String text = selection.text();
        if (text == null) {
            selectAll(Objects.requireNonNull(alias));
            return;
        }
        QueryScope.Column column = alias == null ? scope.findInBase(text) : scope.column(alias, text);
        if (column != null) {
            select(column, Objects.requireNonNullElse(selection.label(), text));
        } else if (selection.label() != null) {
            select(text, selection.label());
        } else {
            select.add(text);
        }
    }

    /** A joined table's column must not hide one of the same name, such as the base table's id. */
    private void selectAll(String alias) {
        Map<String, String> labels = new LinkedHashMap<>();
        for (String column : scope.columnsOf(alias)) {
            labels.put(column, taken.contains(column) ? alias + "__" + column : column);
        }
        labels.forEach((column, field) -> select(scope.column(alias, column), field));
    }

    private void select(QueryScope.Column column, String field) {
        boolean single = roundsSingles && column.type() == Types.REAL;
        if (single) {
            singles.add(nextLabel());
        }
        select(single ? "CAST(" + column.sql() + " AS DOUBLE)" : column.sql(), field);
    }

    /** Whether the result's column of that label is a 32-bit float that is selected as a double. */
    boolean isSingle(String label) {
        return singles.contains(label);
    }

    private void select(String expression, String field) {
        String label = nextLabel();
        fields.put(label, field);
        taken.add(field);
        select.add(expression + " AS " + names.quote(label));
    }

    private String nextLabel() {
        return "graflo field " + fields.size();
    }

    /** The statement. */
    public String sql() {
        return sql;
    }

    /** The values of its parameters. */
    public List<?> parameters() {
        return where.parameters();
    }

    /** The names that records have for the columns of its result. */
    public List<String> fields(List<String> labels) {
        return labels.stream().map(label -> fields.getOrDefault(label, label)).toList();
    }
}

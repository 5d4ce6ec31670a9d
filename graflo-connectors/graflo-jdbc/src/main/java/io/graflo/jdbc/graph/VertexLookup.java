package io.graflo.jdbc.graph;

import io.graflo.jdbc.SqlDialect;
import io.graflo.jdbc.TargetConnection;
import io.graflo.runtime.schema.Property;
import io.graflo.spi.RunStoppedException;
import io.graflo.spi.StoredValues;
import io.graflo.spi.VertexQuery;
import java.sql.SQLException;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds stored vertices through an index: the primary key, or one that the first search by other fields creates. */
final class VertexLookup {
    private static final int ROWS_PER_QUERY = 500;

    /** More fields would hardly narrow a search, and each can double its spellings. */
    private static final int MOST_FIELDS = 4;

    private final TargetConnection database;
    private final SqlDialect dialect;
    private final GraphTable table;
    private final VertexQuery query;
    private final List<String> by;

    VertexLookup(TargetConnection database, GraphTable table, VertexQuery query) {
        this.database = database;
        this.table = table;
        this.query = query;
        dialect = database.dialect();
        by = query.by().stream().limit(MOST_FIELDS).toList();
    }

    /** Gives at least the vertices that are wanted. */
    void run(Consumer<Map<String, Object>> each) throws SQLException {
        if (query.byIdentity()) {
            List<List<Object>> keys = query.wanted().stream()
                    .map(row -> List.<Object>of(StoredValues.shortKey(row.key())))
                    .toList();
            select(table.key().get(0), "?", keys, each);
            return;
        }
        List<List<List<Object>>> spellings =
                query.wanted().stream().map(row -> spellings(row.properties())).toList();
        String indexed = indexed(PropertyColumns::column);
        if (spellings.contains(List.of()) || !createIndex(indexed)) {
            table.select(query.fields(), "TRUE", List.of(), each);
        } else {
            select(
                    indexed,
                    indexed(columns -> "?"),
                    spellings.stream().flatMap(List::stream).toList(),
                    each);
        }
    }

    private void select(String columns, String marks, List<List<Object>> rows, Consumer<Map<String, Object>> each)
            throws SQLException {
        for (int start = 0; start < rows.size(); start += ROWS_PER_QUERY) {
            List<List<Object>> some = rows.subList(start, Math.min(rows.size(), start + ROWS_PER_QUERY));
            String condition = "(" + columns + ") IN ("
                    + String.join(", ", Collections.nCopies(some.size(), "(" + marks + ")")) + ")";
            table.select(
                    query.fields(),
                    condition,
                    some.stream().flatMap(List::stream).map(dialect::parameter).toList(),
                    each);
        }
    }

    /** The index's expressions, with commas, over what stands for each column. */
    private String indexed(Function<PropertyColumns, String> operand) {
        return by.stream()
                .map(table::columns)
                .map(columns -> columns.isText() ? dialect.indexable(operand.apply(columns)) : operand.apply(columns))
                .collect(Collectors.joining(", "));
    }

    /** All that the columns can hold for a vertex with these properties, or nothing if that is not known. */
    private List<List<Object>> spellings(Map<String, Object> properties) {
        List<List<Object>> rows = List.of(List.of());
        for (String field : by) {
            Property property = query.type().properties().get(query.type().indexOf(field));
            List<Object> cells = table.columns(field).spellings(dialect, property, properties.get(field));
            rows = rows.stream()
                    .flatMap(row -> cells.stream()
                            .map(cell ->
                                    Stream.concat(row.stream(), Stream.of(cell)).toList()))
                    .toList();
        }
        return rows;
    }

    /** Says whether the index is there now. Only the table's owner can create it. */
    private boolean createIndex(String expressions) {
        String digest = StoredValues.sha256(table.sql() + expressions).substring(0, 16);
        String name = database.names().stored("_graflo_lookup_" + digest);
        try {
            database.transaction(() -> {
                if (!database.has(name)) {
                    database.execute("CREATE INDEX IF NOT EXISTS "
                            + database.names().quote(name) + " ON " + table.sql() + " (" + expressions + ")");
                    dialect.analyze(database, table.sql());
                }
            });
            return true;
        } catch (RunStoppedException refused) {
            return false;
        }
    }
}

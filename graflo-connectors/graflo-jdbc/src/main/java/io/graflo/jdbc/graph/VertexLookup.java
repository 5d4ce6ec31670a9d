package io.graflo.jdbc.graph;

import io.graflo.jdbc.SqlDialect;
import io.graflo.jdbc.TargetConnection;
import io.graflo.runtime.schema.Property;
import io.graflo.spi.Cursors;
import io.graflo.spi.RunStoppedException;
import io.graflo.spi.StoredValues;
import io.graflo.spi.VertexQuery;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds stored vertices through an index: the primary key, or one that the first search by other fields creates. */
final class VertexLookup {
    static final String INDEX_PREFIX = "_graflo_lookup_";

    private static final int ROWS_PER_QUERY = 500;

    /** More fields would hardly narrow a search, and each can double its spellings. */
    private static final int MOST_FIELDS = 4;

    private final TargetConnection database;
    private final SqlGraphReader reader;
    private final SqlDialect dialect;
    private final GraphTable table;
    private final VertexQuery query;
    private final List<String> by;

    VertexLookup(TargetConnection database, SqlGraphReader reader, GraphTable table, VertexQuery query) {
        this.database = database;
        this.reader = reader;
        this.table = table;
        this.query = query;
        dialect = database.dialect();
        by = query.by().stream().limit(MOST_FIELDS).toList();
    }

    /** At least the vertices that are wanted. */
    Stream<Map<String, Object>> run() {
        if (query.byIdentity()) {
            return reader.vertices(query.type(), query.wanted());
        }
        List<List<List<Object>>> spellings =
                query.wanted().stream().map(row -> spellings(row.properties())).toList();
        String indexed = indexed(PropertyColumns::column);
        if (spellings.contains(List.of()) || !createIndex(indexed)) {
            return select("TRUE", List.of());
        }
        String marks = "(" + indexed(columns -> "?") + ")";
        return Cursors.batches(spellings.stream().flatMap(List::stream), ROWS_PER_QUERY)
                .flatMap(some -> select(
                        "(" + indexed + ") IN (" + String.join(", ", Collections.nCopies(some.size(), marks)) + ")",
                        some.stream()
                                .flatMap(List::stream)
                                .map(dialect::parameter)
                                .toList()));
    }

    private Stream<Map<String, Object>> select(String condition, List<?> parameters) {
        return reader.vertices(query.type().name(), query.fields()::contains, condition, parameters);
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
        String name = database.names().stored(INDEX_PREFIX + digest);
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

package io.graflo.jdbc.graph;

import io.graflo.jdbc.QueryRows;
import io.graflo.jdbc.TargetConnection;
import io.graflo.jdbc.graph.GraphCatalog.ColumnEntry;
import io.graflo.runtime.schema.VertexType;
import io.graflo.spi.Batch;
import io.graflo.spi.Cursors;
import io.graflo.spi.DataType;
import io.graflo.spi.EdgeName;
import io.graflo.spi.GraphKeys;
import io.graflo.spi.GraphReader;
import io.graflo.spi.GraphTypes;
import io.graflo.spi.Json;
import io.graflo.spi.StoredValues;
import io.graflo.spi.TypeKey;
import io.graflo.spi.TypeName;
import io.graflo.spi.VertexName;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the tables of a graph as the catalog describes them. Rows are fetched as a stream takes them. */
final class SqlGraphReader implements GraphReader {

    private final TargetConnection database;
    private final GraphCatalog catalog;
    private final GraphTypes types;
    private final boolean alone;
    private final Map<String, List<ColumnEntry>> knownColumns = new HashMap<>();
    private String scope = "TRUE";
    private List<?> scopeParameters = List.of();
    private int openQueries;

    /** @param alone whether the connection is the reader's own, and no store's */
    SqlGraphReader(TargetConnection database, GraphCatalog catalog, GraphTypes types, boolean alone) {
        this.database = database;
        this.catalog = catalog;
        this.types = types;
        this.alone = alone;
    }

    @Override
    public List<TypeName> types() {
        return catalog.types();
    }

    @Override
    public @Nullable TypeKey key(TypeName type) {
        return catalog.recordedKey(type);
    }

    @Override
    public long count(TypeName type) {
        String table = catalog.table(type);
        return table == null
                ? 0
                : query("SELECT count(*) FROM " + database.qualified(table), List.of())
                        .mapToLong(row -> ((Number) Objects.requireNonNull(row[0])).longValue())
                        .sum();
    }

    @Override
    public Stream<Map<String, Object>> vertices(VertexType type) {
        return vertices(type.name(), property -> true, scope, scopeParameters);
    }

    @Override
    public Stream<Map<String, Object>> vertices(VertexType type, List<Batch.VertexRow> keys) {
        return parts(keys).flatMap(part -> vertices(type.name(), property -> true, column("_key") + " = ANY(?)", part));
    }

    /** The wanted properties of the vertices that meet a condition. */
    Stream<Map<String, Object>> vertices(String type, Predicate<String> wanted, String condition, List<?> parameters) {
        return select(
                new VertexName(type), List.of("_key"), wanted, condition, parameters, (row, properties) -> properties);
    }

    /** The stored keys of the vertices whose columns would give one of those. */
    List<String> keysOfRowsWith(VertexType type, Set<String> keys) {
        List<String> fields = GraphKeys.fieldsOf(type);
        try (Stream<Optional<String>> rows = select(
                new VertexName(type.name()),
                List.of("_key"),
                fields::contains,
                "TRUE",
                List.of(),
                (row, values) -> Optional.of(String.valueOf(row[0]))
                        .filter(stored -> keys.contains(StoredValues.shortKey(GraphKeys.of(type, fields, values)))))) {
            return rows.flatMap(Optional::stream).toList();
        }
    }

    @Override
    public Stream<StoredEdge> edges(EdgeName type) {
        return edgesWhere(type, scope, scopeParameters);
    }

    @Override
    public Stream<StoredEdge> edges(EdgeName type, End end, List<Batch.VertexRow> keys) {
        String column = column(end == End.SOURCE ? "_source" : "_target");
        return parts(keys).flatMap(part -> edgesWhere(type, column + " = ANY(?)", part));
    }

    @Override
    public @Nullable PostgresDigests digests(TypeName type) {
        String table = catalog.table(type);
        // Where a type takes any property, nothing says which columns a digest stands for.
        if (table == null || !database.dialect().hasCopy() || GraphReader.gives(types, type, "")) {
            return null;
        }
        return database.call(() -> catalog.isMarked(table))
                ? database.call(() -> new PostgresDigests(database, catalog, this, table, types.properties(type)))
                : null;
    }

    /** A reader for which all rows of a type are those that meet a condition with one parameter. */
    SqlGraphReader where(String condition, Object parameter) {
        SqlGraphReader narrower = new SqlGraphReader(database, catalog, types, false);
        narrower.scope = condition;
        narrower.scopeParameters = List.of(parameter);
        return narrower;
    }

    @Override
    public @Nullable Stream<@Nullable Object[]> keyedRows(TypeName type, List<String> properties) {
        String table = catalog.table(type);
        if (table == null) {
            return null;
        }
        List<String> select = new ArrayList<>(catalog.keyColumns(type));
        select.remove(select.size() - 1);
        List<ColumnEntry> columns = columns(type, table);
        for (String property : properties) {
            List<ColumnEntry> own = columns.stream()
                    .filter(column -> column.property().equals(property))
                    .toList();
            // A second column has the values that the first cannot hold, which only the maps put together.
            if (own.size() > 1) {
                return null;
            }
            select.add(
                    own.isEmpty() ? "NULL" : database.names().quote(own.get(0).name()));
        }
        return query(
                "SELECT " + String.join(", ", select) + " FROM " + database.qualified(table) + " WHERE " + scope,
                scopeParameters);
    }

    private Stream<StoredEdge> edgesWhere(EdgeName type, String condition, List<?> parameters) {
        return select(
                type,
                List.of("_source", "_target"),
                property -> true,
                condition,
                parameters,
                (row, properties) ->
                        new StoredEdge(end(type.source(), row[0]), end(type.target(), row[1]), properties));
    }

    /** A key is the JSON of an identity, unless that is long and only its digest is stored. */
    @SuppressWarnings("unchecked")
    private Map<String, Object> end(String type, @Nullable Object stored) {
        String key = String.valueOf(stored);
        return key.startsWith("{")
                ? (Map<String, Object>) Objects.requireNonNull(Json.parse(key))
                : vertices(type, property -> true, column("_key") + " = ?", List.of(key))
                        .toList()
                        .get(0);
    }

    /** The one parameter of each query for these keys. Without hashing, each row is compared with all of a part. */
    private Stream<List<String[]>> parts(List<Batch.VertexRow> keys) {
        int size = database.dialect().hasHashJoin() ? 10_000 : 200;
        return Cursors.batches(keys.stream().map(row -> StoredValues.shortKey(row.key())), size)
                .map(part -> Collections.singletonList(part.toArray(String[]::new)));
    }

    private String column(String name) {
        return database.names().quoteStored(name);
    }

    private <T> Stream<T> select(
            TypeName type,
            List<String> key,
            Predicate<String> wanted,
            String condition,
            List<?> parameters,
            BiFunction<@Nullable Object[], Map<String, Object>, T> result) {
        String table = catalog.table(type);
        if (table == null) {
            return Stream.empty();
        }
        List<ColumnEntry> columns = columns(type, table).stream()
                .filter(column -> wanted.test(column.property()))
                .toList();
        Set<String> texts = columns.stream()
                .filter(column -> DataType.TEXT.equals(column.type()))
                .map(ColumnEntry::property)
                .collect(Collectors.toSet());
        String list = Stream.concat(
                        key.stream().map(this::column),
                        columns.stream().map(column -> database.names().quote(column.name())))
                .collect(Collectors.joining(", "));
        return query("SELECT " + list + " FROM " + database.qualified(table) + " WHERE " + condition, parameters)
                .map(row -> {
                    Map<String, Object> properties = new LinkedHashMap<>();
                    for (int i = 0; i < columns.size(); i++) {
                        Object cell = row[key.size() + i];
                        Object value = cell;
                        if (columns.get(i).type() == null && cell instanceof String json) {
                            // A text column has the same JSON, unless someone has changed it.
                            boolean changed = texts.contains(columns.get(i).property())
                                    && !json.equals(
                                            properties.get(columns.get(i).property()));
                            value = changed ? null : Json.parse(json);
                        }
                        if (value != null) {
                            properties.put(columns.get(i).property(), value);
                        }
                    }
                    return result.apply(row, properties);
                });
    }

    /** Columns of JSON come last, since their exact values replace the nearest ones. Any run can add such a column. */
    private List<ColumnEntry> columns(TypeName type, String table) {
        if (openQueries == 0) {
            knownColumns.clear();
        }
        return knownColumns.computeIfAbsent(
                table,
                unused -> database.call(() -> catalog.columns(table)).stream()
                        .filter(column -> GraphReader.gives(types, type, column.property()))
                        .sorted(Comparator.comparing(column -> column.type() == null))
                        .toList());
    }

    private Stream<@Nullable Object[]> query(String sql, List<?> parameters) {
        QueryRows rows = database.call(() -> database.query(sql, parameters));
        openQueries++;
        return Cursors.stream(rows::next, () -> {
            rows.close();
            // An idle transaction would keep its locks, and so keep a load from adding a column.
            if (--openQueries == 0 && alone) {
                database.transaction(() -> {});
            }
        });
    }

    @Override
    public void close() {
        if (alone) {
            database.close();
        }
    }
}

package io.graflo.neo4j;

import io.graflo.runtime.schema.VertexType;
import io.graflo.spi.Batch;
import io.graflo.spi.EdgeName;
import io.graflo.spi.GraphKeys;
import io.graflo.spi.GraphReader;
import io.graflo.spi.GraphTypes;
import io.graflo.spi.TypeKey;
import io.graflo.spi.TypeName;
import io.graflo.spi.VertexName;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.neo4j.driver.Query;
import org.neo4j.driver.Record;

/** Reads the nodes and relationships that have a key, under the names that the catalog records. */
final class Neo4jReader implements GraphReader {
    private final Neo4jConnection server;
    private final Map<TypeName, StoredType> stored;
    private final GraphTypes types;
    private final Runnable close;

    Neo4jReader(Neo4jConnection server, TypeCatalog catalog, GraphTypes types, Runnable close) {
        this.server = server;
        stored = catalog.types();
        this.types = types;
        this.close = close;
    }

    @Override
    public List<TypeName> types() {
        return List.copyOf(stored.keySet());
    }

    @Override
    public @Nullable TypeKey key(TypeName type) {
        StoredType place = stored.get(type);
        return place == null ? null : place.key();
    }

    @Override
    public long count(TypeName type) {
        return rows(type, "true", List.of(), "count(n)")
                .mapToLong(row -> row.get(0).asLong())
                .sum();
    }

    @Override
    public Stream<Map<String, Object>> vertices(VertexType type) {
        return vertices(label(type.name()), "true", List.of());
    }

    @Override
    public Stream<Map<String, Object>> vertices(VertexType type, List<Batch.VertexRow> keys) {
        NodeLabel label = label(type.name());
        return vertices(
                label,
                "n." + label.unique() + " IN $keys",
                keys.stream().map(label::key).toList());
    }

    private Stream<Map<String, Object>> vertices(NodeLabel label, String condition, List<Object> keys) {
        return rows(label.name(), condition, keys, "properties(n)")
                .map(row -> declared(label.name(), label.decode(row.get(0))));
    }

    @Override
    public Stream<StoredEdge> edges(EdgeName type) {
        return edgesWhere(type, "true", List.of());
    }

    @Override
    public Stream<StoredEdge> edges(EdgeName type, End end, List<Batch.VertexRow> keys) {
        NodeLabel label = label(end == End.SOURCE ? type.source() : type.target());
        return edgesWhere(
                type,
                (end == End.SOURCE ? "s." : "t.") + label.unique() + " IN $keys",
                keys.stream().map(label::key).toList());
    }

    private Stream<StoredEdge> edgesWhere(EdgeName type, String condition, List<Object> keys) {
        NodeLabel source = label(type.source());
        NodeLabel target = label(type.target());
        String ends = source.read("s", GraphKeys.fieldsOf(source.type())) + ", "
                + target.read("t", GraphKeys.fieldsOf(target.type()));
        return rows(type, condition, keys, ends + ", properties(n)")
                .map(row -> new StoredEdge(
                        source.decode(row.get(0)),
                        target.decode(row.get(1)),
                        declared(type, place(type).decodeAll(row.get(2).asMap()))));
    }

    private Map<String, Object> declared(TypeName type, Map<String, Object> values) {
        values.keySet().removeIf(property -> !GraphReader.gives(types, type, property));
        return values;
    }

    /** Runs a query on each {@code n} of the type, which for an edge leads from {@code s} to {@code t}. */
    private Stream<Record> rows(TypeName type, String condition, List<Object> keys, String returned) {
        if (!stored.containsKey(type)) {
            return Stream.empty();
        }
        String match = type instanceof EdgeName edge
                ? "(s:" + place(new VertexName(edge.source())).cypher() + ")-[n:"
                        + place(type).cypher() + "]->(t:"
                        + place(new VertexName(edge.target())).cypher() + ")"
                : "(n:" + place(type).cypher() + ")";
        return server.rows(new Query(
                "MATCH " + match + " WHERE " + hasKey(type) + " AND " + condition + " RETURN " + returned,
                Map.of("keys", keys)));
    }

    /** A node is keyed by its identity itself or by {@code _key}, as the manifest had it that stored the node. */
    private String hasKey(TypeName type) {
        TypeKey key = key(type);
        List<String> fields = key != null
                ? List.copyOf(key.fields().keySet())
                : types.has(type) && type instanceof VertexName
                        ? types.vertex(type.toString()).identity().fields()
                        : List.of();
        return type instanceof VertexName && fields.size() == 1
                ? "coalesce(n._key, " + place(type).property(fields.get(0)) + ") IS NOT NULL"
                : "n._key IS NOT NULL";
    }

    private NodeLabel label(String type) {
        return new NodeLabel(types.vertex(type), place(new VertexName(type)));
    }

    private StoredType place(TypeName type) {
        StoredType place = stored.get(type);
        return place != null ? place : new StoredType(Neo4jEncoding.name(type.toString()), true);
    }

    @Override
    public void close() {
        close.run();
    }
}

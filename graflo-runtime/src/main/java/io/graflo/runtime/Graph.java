package io.graflo.runtime;

import io.graflo.runtime.schema.Property;
import io.graflo.runtime.schema.Schema;
import io.graflo.runtime.value.Key;
import io.graflo.runtime.value.Values;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * A graph in memory, which merges what it receives as a store does. It is not thread-safe.
 *
 * <p>Vertices with one identity are one vertex: later values replace earlier ones, but an empty value never replaces
 * one that is not. Edges are one edge when their type, ends and key properties agree. Unlike a store, this graph also
 * keeps edges that the schema does not declare.
 */
public final class Graph implements GraphSink {
    private final Schema.OnDuplicate onDuplicate;
    private final Map<Key, Vertex> vertices = new LinkedHashMap<>();
    private final Map<Key, Edge> edges = new LinkedHashMap<>();
    private final List<Edge> unresolved = new ArrayList<>();
    private final List<Failure> failures = new ArrayList<>();
    private final Map<Drop, Long> drops = new LinkedHashMap<>();

    /** An empty graph for the resources of that manifest. */
    public Graph(Manifest manifest) {
        onDuplicate = manifest.schema().edgesOnDuplicate();
    }

    /** Casts each record into this graph. One that is rejected adds a failure, and the rest go on. */
    public Graph load(Resource resource, Iterable<? extends Map<String, ?>> records) {
        for (Map<String, ?> record : records) {
            try {
                resource.cast(record, this);
            } catch (RecordRejectedException rejection) {
                failures.add(rejection.failure());
            }
        }
        return this;
    }

    @Override
    public void vertex(Vertex vertex) {
        vertices.merge(
                keyOf(vertex),
                vertex,
                (stored, later) -> stored.withProperties(
                        merged(stored.vertexSchema().properties().size(), stored::propertyAt, later::propertyAt)));
    }

    @Override
    public void edge(Edge edge) {
        if (edge.sourceLookup() == null && edge.targetLookup() == null) {
            store(edge, edges);
        } else {
            unresolved.add(edge);
        }
    }

    @Override
    public void failure(Failure failure) {
        failures.add(failure);
    }

    @Override
    public void dropped(Drop drop) {
        drops.merge(drop, 1L, Long::sum);
    }

    /** All vertices, in the order in which they first arrived. */
    public List<Vertex> vertices() {
        return List.copyOf(vertices.values());
    }

    /** The vertices of one generated type. */
    public <V extends Vertex> List<V> vertices(Class<V> type) {
        return vertices.values().stream()
                .filter(type::isInstance)
                .map(type::cast)
                .toList();
    }

    /**
     * All edges, with the merged vertices as their ends. An end that is given by a secondary identity is looked up
     * among the vertices that the graph has now.
     *
     * @throws IllegalStateException if such an end is ambiguous and its step says {@code error}
     */
    public List<Edge> edges() {
        Map<Key, Edge> all = new LinkedHashMap<>(edges);
        EndFinder finder = new EndFinder(vertices.values());
        for (Edge edge : unresolved) {
            for (Vertex source : finder.find(edge.sourceVertex(), edge.sourceLookup())) {
                for (Vertex target : finder.find(edge.targetVertex(), edge.targetLookup())) {
                    store(between(source, target, edge), all);
                }
            }
        }
        return all.values().stream()
                .map(edge -> between(stored(edge.sourceVertex()), stored(edge.targetVertex()), edge))
                .toList();
    }

    /** The edges of one generated type. */
    public <E extends Edge> List<E> edges(Class<E> type) {
        return edges().stream().filter(type::isInstance).map(type::cast).toList();
    }

    /** The failures, in order, those of rejected records included. */
    public List<Failure> failures() {
        return List.copyOf(failures);
    }

    /** How often the manifest's rules left something out. */
    public Map<Drop, Long> drops() {
        return new LinkedHashMap<>(drops);
    }

    private void store(Edge edge, Map<Key, Edge> into) {
        Map<String, Object> key = edge.propertyMap();
        key.keySet().retainAll(edge.edgeSchema().keyProperties());
        into.merge(
                new Key(keyOf(edge.sourceVertex()), edge.relationName(), keyOf(edge.targetVertex()), key),
                edge,
                (stored, later) -> onDuplicate == Schema.OnDuplicate.IGNORE ? stored : upserted(stored, later));
    }

    private static Edge upserted(Edge stored, Edge later) {
        List<Property> properties = stored.edgeSchema().properties();
        Map<String, Object> values = later.propertyMap();
        return stored.withProperties(merged(
                properties.size(),
                stored::propertyAt,
                i -> values.get(properties.get(i).name())));
    }

    private Vertex stored(Vertex end) {
        return vertices.getOrDefault(keyOf(end), end);
    }

    private static Edge between(Vertex source, Vertex target, Edge edge) {
        return edge.with(source, target, merged(edge.edgeSchema().properties().size(), edge::propertyAt, i -> null));
    }

    private static Key keyOf(Vertex vertex) {
        return new Key(vertex.vertexType(), vertex.keyMap());
    }

    private static @Nullable Object[] merged(
            int count, IntFunction<@Nullable Object> stored, IntFunction<@Nullable Object> later) {
        @Nullable Object[] values = new Object[count];
        for (int i = 0; i < count; i++) {
            Object old = stored.apply(i);
            Object value = later.apply(i);
            values[i] = old != null && Values.isEmpty(value) ? old : value;
        }
        return values;
    }
}

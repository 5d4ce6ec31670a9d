package io.graflo.ingest.lines;

import io.graflo.runtime.Edge;
import io.graflo.runtime.Vertex;
import io.graflo.runtime.schema.EdgeType;
import io.graflo.runtime.schema.Property;
import io.graflo.runtime.schema.PropertyType;
import io.graflo.runtime.schema.VertexType;
import io.graflo.runtime.store.EdgeAccess;
import io.graflo.runtime.store.EdgeDeclarations;
import io.graflo.runtime.store.ListVertex;
import io.graflo.spi.EdgeName;
import io.graflo.spi.GraphKeys;
import io.graflo.spi.GraphTypes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Makes vertices and edges of what was stored. A value gets its declared type back if it fits, and nothing is dropped:
 * a property that the type does not have is an untyped one. One thread at a time uses it.
 */
public final class LineDecoder {
    private final GraphTypes types;
    private final Map<List<Object>, VertexType> widenedVertices = new HashMap<>();
    private final Map<List<Object>, EdgeType> widenedEdges = new HashMap<>();

    /** A decoder of that schema's types. */
    public LineDecoder(GraphTypes types) {
        this.types = types;
    }

    /** The vertex of that type that has these properties. */
    public Vertex vertex(String name, Map<?, ?> properties) {
        VertexType declared = types.vertex(name);
        List<Property> extra = extra(declared.properties(), properties);
        VertexType type = extra.isEmpty()
                ? declared
                : widenedVertices.computeIfAbsent(
                        List.of(name, extra),
                        key -> new VertexType(
                                name, EdgeDeclarations.union(declared.properties(), extra), declared.identity()));
        return new ListVertex(type, values(type.properties(), properties));
    }

    /** The edge of that type that a line holds, once parsed; its properties are typed as the descriptor says. */
    public Edge edge(EdgeName name, EdgeType descriptor, List<?> line) {
        return edge(name, descriptor, (Map<?, ?>) line.get(0), (Map<?, ?>) line.get(1), (Map<?, ?>) line.get(2));
    }

    /** The edge of that type whose ends have these properties. */
    public Edge edge(EdgeName name, EdgeType descriptor, Map<?, ?> source, Map<?, ?> target, Map<?, ?> properties) {
        return edge(name, descriptor, vertex(name.source(), source), vertex(name.target(), target), properties);
    }

    /** The edge of that type between these vertices. */
    public Edge edge(EdgeName name, EdgeType descriptor, Vertex source, Vertex target, Map<?, ?> properties) {
        List<Property> extra = extra(descriptor.properties(), properties);
        EdgeType type = extra.isEmpty()
                ? descriptor
                : widenedEdges.computeIfAbsent(
                        List.of(descriptor.properties(), extra),
                        key -> new EdgeType(null, null, null, EdgeDeclarations.union(descriptor.properties(), extra)));
        return new StoredEdge(type, source, name.relation(), target, values(type.properties(), properties));
    }

    private static List<Property> extra(List<Property> known, Map<?, ?> values) {
        int found = 0;
        for (Property property : known) {
            found += values.containsKey(property.name()) ? 1 : 0;
        }
        if (found == values.size()) {
            return List.of();
        }
        Set<Object> names = new LinkedHashSet<>(values.keySet());
        known.forEach(property -> names.remove(property.name()));
        return names.stream()
                .map(name -> new Property(name.toString(), PropertyType.ANY))
                .toList();
    }

    private static List<@Nullable Object> values(List<Property> properties, Map<?, ?> stored) {
        List<@Nullable Object> values = new ArrayList<>(properties.size());
        for (Property property : properties) {
            values.add(GraphKeys.typed(property, stored.get(property.name())));
        }
        return values;
    }

    private record StoredEdge(
            EdgeType edgeSchema,
            Vertex sourceVertex,
            @Nullable String relationName,
            Vertex targetVertex,
            List<@Nullable Object> values)
            implements Edge {
        @Override
        public EdgeAccess<StoredEdge> edgeAccess() {
            return new EdgeAccess<>(StoredEdge.class, edgeSchema) {
                @Override
                protected @Nullable Object get(StoredEdge edge, int index) {
                    return edge.values.get(index);
                }

                @Override
                protected StoredEdge copy(Edge edge, Vertex source, Vertex target, @Nullable Object[] others) {
                    return new StoredEdge(type(), source, edge.relationName(), target, Arrays.asList(others));
                }
            };
        }
    }
}

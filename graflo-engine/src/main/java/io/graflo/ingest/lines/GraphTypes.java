package io.graflo.ingest.lines;

import io.graflo.runtime.schema.EdgeType;
import io.graflo.runtime.schema.Property;
import io.graflo.runtime.schema.Schema;
import io.graflo.runtime.schema.StorageLayout;
import io.graflo.runtime.schema.VertexType;
import io.graflo.runtime.store.EdgeDeclarations;
import io.graflo.spi.EdgeName;
import io.graflo.spi.TypeKey;
import io.graflo.spi.TypeName;
import io.graflo.spi.VertexName;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;

/** A schema's types by name. Thread-safe. */
public final class GraphTypes {
    private final Schema schema;
    private final Map<String, VertexType> vertices = new HashMap<>();
    private final Map<EdgeName, EdgeType> edges = new ConcurrentHashMap<>();

    /** Indexes the schema. */
    public GraphTypes(Schema schema) {
        this.schema = schema;
        for (VertexType type : schema.vertices()) {
            vertices.put(type.name(), type);
        }
    }

    /** The schema. */
    public Schema schema() {
        return schema;
    }

    /** The vertex type of that name, which the schema has. */
    public VertexType vertex(String name) {
        return Objects.requireNonNull(vertices.get(name), name);
    }

    /**
     * What the schema says of the edges of that type, whichever step makes them: the identities of their declaration,
     * whether there is one, and all properties that they can have.
     */
    public EdgeType edge(EdgeName name) {
        EdgeType type = edges.get(name);
        if (type == null) {
            type = EdgeDeclarations.of(schema, name.source(), name.relation(), name.target());
            edges.put(name, type);
        }
        return type;
    }

    /** The names and indexes of that type in a database. An index on a property that no step fills is left out. */
    public StorageLayout storage(TypeName type) {
        if (!(type instanceof EdgeName name)) {
            return schema.storage().vertex(type.toString());
        }
        StorageLayout layout = schema.storage().edge(name.source(), name.relation(), name.target());
        List<String> known =
                edge(name).properties().stream().map(Property::name).toList();
        return new StorageLayout(
                layout.name(),
                layout.properties(),
                layout.indexes().stream()
                        .filter(index -> known.containsAll(index.edgeProperties()))
                        .toList());
    }

    /** Whether the schema has that vertex type, or both ends of that edge type. */
    public boolean has(TypeName type) {
        return type instanceof EdgeName edge
                ? vertices.containsKey(edge.source()) && vertices.containsKey(edge.target())
                : vertices.containsKey(type.toString());
    }

    /** How the manifest keys that type. */
    public TypeKey key(TypeName type) {
        if (!(type instanceof EdgeName name)) {
            return TypeKey.of(vertex(type.toString()));
        }
        EdgeType edge = edge(name);
        return TypeKey.of(edge, keyProperties(name, edge.properties()));
    }

    /** Whether the lines of that type take values from their repeats. */
    public boolean updates(TypeName type) {
        return type instanceof VertexName || schema.edgesOnDuplicate() == Schema.OnDuplicate.UPSERT;
    }

    /** Those of the properties that tell two edges of that type with the same ends apart, by name. */
    public List<String> keyProperties(EdgeName name, List<Property> properties) {
        EdgeType type = new EdgeType(null, null, null, properties, edge(name).identities(), false, false, null);
        return List.copyOf(new TreeSet<>(type.keyProperties()));
    }
}

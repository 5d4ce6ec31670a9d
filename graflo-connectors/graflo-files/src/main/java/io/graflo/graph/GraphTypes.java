package io.graflo.graph;

import io.graflo.runtime.schema.EdgeType;
import io.graflo.runtime.schema.Property;
import io.graflo.runtime.schema.PropertyType;
import io.graflo.runtime.schema.Schema;
import io.graflo.runtime.schema.VertexType;
import io.graflo.spi.EdgeName;
import io.graflo.spi.TypeName;
import io.graflo.spi.VertexName;
import java.util.HashMap;
import java.util.LinkedHashMap;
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
            type = describe(name);
            edges.put(name, type);
        }
        return type;
    }

    private EdgeType describe(EdgeName name) {
        EdgeType declaration = null;
        List<Property> undeclared = List.of();
        for (EdgeType type : schema.edges()) {
            boolean ends = type.source() == null
                    || (name.source().equals(type.source()) && name.target().equals(type.target()));
            if (ends && (type.relation() == null || type.relation().equals(name.relation()))) {
                if (type.undeclared()) {
                    undeclared = union(undeclared, type.properties());
                } else if (declaration == null || type.relation() != null) {
                    declaration = type;
                }
            }
        }
        return declaration == null
                ? new EdgeType(name.source(), name.target(), name.relation(), undeclared, List.of(), true, false, null)
                : new EdgeType(
                        name.source(),
                        name.target(),
                        name.relation(),
                        declaration.properties(),
                        declaration.identities(),
                        false,
                        declaration.undirected(),
                        declaration.description());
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

    /** The properties of both lists. One that has two types has none. */
    public static List<Property> union(List<Property> first, List<Property> second) {
        if (first.isEmpty()) {
            return second;
        }
        Map<String, Property> all = new LinkedHashMap<>();
        for (Property property : first) {
            all.put(property.name(), property);
        }
        for (Property property : second) {
            Property other = all.putIfAbsent(property.name(), property);
            if (other != null && (other.type() != property.type() || other.itemType() != property.itemType())) {
                all.put(property.name(), new Property(property.name(), PropertyType.ANY));
            }
        }
        return List.copyOf(all.values());
    }
}

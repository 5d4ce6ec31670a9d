package io.graflo.spi;

import io.graflo.runtime.schema.EdgeType;
import io.graflo.runtime.schema.Identity;
import io.graflo.runtime.schema.MergeRule;
import io.graflo.runtime.schema.Property;
import io.graflo.runtime.schema.Schema;
import io.graflo.runtime.schema.StorageLayout;
import io.graflo.runtime.schema.VertexType;
import io.graflo.runtime.store.EdgeDeclarations;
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
            type = EdgeDeclarations.of(schema, name.source(), name.relation(), name.target());
            edges.put(name, type);
        }
        return type;
    }

    /** All properties that the schema gives that type. */
    public List<Property> properties(TypeName type) {
        return type instanceof EdgeName name
                ? edge(name).properties()
                : vertex(type.toString()).properties();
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

    /** Whether the vertices or edges of that type take values from their repeats. */
    public boolean updates(TypeName type) {
        return type instanceof VertexName || schema.edgesOnDuplicate() == Schema.OnDuplicate.UPSERT;
    }

    /** Whether a repeat of such a vertex or edge replaces that property. It never replaces a part of the key. */
    public boolean updates(TypeName type, String property) {
        if (type instanceof EdgeName name) {
            EdgeType edge = edge(name);
            return updates(type)
                    && !edge.identities().isEmpty()
                    && !edge.keyProperties().contains(property);
        }
        Identity identity = vertex(type.toString()).identity();
        return identity.mode() != Identity.Mode.SCHEMALESS && !identity.fields().contains(property);
    }

    /** The properties of that type whose lists are joined. */
    public List<String> unions(TypeName type) {
        return (type instanceof EdgeName edge
                        ? schema.mergeRules(edge.source(), edge.relation(), edge.target())
                        : schema.mergeRules(type.toString(), null, null))
                .stream().map(MergeRule::property).filter(Objects::nonNull).toList();
    }

    /**
     * The rule for merging: the properties that a vertex or edge has after a repeat. Each later value that {@link
     * #updates(TypeName, String)} replaces the earlier one, except that empty text only fills a gap. The engine itself joins the {@link #unions}.
     */
    public Map<String, Object> merge(TypeName type, Map<String, Object> earlier, Map<String, Object> later) {
        Map<String, Object> merged = new LinkedHashMap<>(earlier);
        later.forEach((name, value) -> {
            if (updates(type, name)) {
                merged.merge(name, value, (old, unused) -> value.equals("") ? old : value);
            }
        });
        return merged;
    }

    /** Those of the properties that tell two edges of that type with the same ends apart, by name. */
    public List<String> keyProperties(EdgeName name, List<Property> properties) {
        EdgeType type = new EdgeType(null, null, null, properties, edge(name).identities(), false, false, null);
        return List.copyOf(new TreeSet<>(type.keyProperties()));
    }
}

package io.graflo.graph;

import io.graflo.ingest.lines.LineDecoder;
import io.graflo.runtime.Edge;
import io.graflo.runtime.Invalid;
import io.graflo.runtime.Manifest;
import io.graflo.runtime.Vertex;
import io.graflo.runtime.schema.EdgeType;
import io.graflo.runtime.schema.Property;
import io.graflo.runtime.schema.VertexType;
import io.graflo.runtime.store.EdgeAccess;
import io.graflo.runtime.store.RecordAccess;
import io.graflo.runtime.store.VertexAccess;
import io.graflo.runtime.value.Convert;
import io.graflo.runtime.value.Values;
import io.graflo.spi.EdgeName;
import io.graflo.spi.GraphTypes;
import io.graflo.spi.RunStoppedException;
import io.graflo.spi.TypeKey;
import io.graflo.spi.TypeName;
import io.graflo.spi.VertexName;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** Makes a manifest's generated records of what a store gives. */
final class StoredRecords {
    private final GraphTypes types;
    private final LineDecoder decoder;
    private final Map<String, VertexAccess<?>> vertices = new LinkedHashMap<>();
    private final List<EdgeAccess<?>> edges = new ArrayList<>();
    private final Map<List<Object>, Optional<EdgeAccess<?>>> chosen = new HashMap<>();

    StoredRecords(Manifest manifest, GraphTypes types) {
        this.types = types;
        decoder = new LineDecoder(types);
        for (RecordAccess access : manifest.accesses()) {
            if (access instanceof VertexAccess<?> vertex) {
                vertices.put(vertex.type().name(), vertex);
            } else {
                edges.add((EdgeAccess<?>) access);
            }
        }
    }

    /** The types whose records are of that class. */
    List<VertexType> vertexTypes(Class<?> wanted) {
        List<VertexType> found = types.schema().vertices().stream()
                .filter(type -> wanted == Vertex.class
                        || (vertices.containsKey(type.name())
                                && wanted.isAssignableFrom(Objects.requireNonNull(vertices.get(type.name()))
                                        .recordClass())))
                .toList();
        return known(wanted, found);
    }

    private <T> List<T> known(Class<?> wanted, List<T> found) {
        if (found.isEmpty() && !wanted.isInterface()) {
            throw new IllegalArgumentException(wanted.getName() + " is no record of manifest '"
                    + types.schema().name() + "'");
        }
        return found;
    }

    Vertex vertex(VertexType type, Map<String, Object> stored) {
        Vertex plain = decoder.vertex(type.name(), stored);
        VertexAccess<?> access = vertices.get(type.name());
        if (access == null) {
            return plain;
        }
        check(new VertexName(type.name()), type.properties(), plain.propertyMap());
        return access.from(plain);
    }

    /** Whether the stored edges of that type are read as that class. */
    boolean gives(EdgeName name, Class<?> wanted) {
        return wanted == Edge.class || access(name, wanted).isPresent();
    }

    <E extends Edge> E edge(EdgeName name, Class<E> wanted, Vertex source, Vertex target, Map<String, Object> stored) {
        EdgeAccess<?> access = access(name, wanted).orElse(null);
        Edge plain = decoder.edge(name, access == null ? types.edge(name) : access.type(), source, target, stored);
        if (access == null) {
            return wanted.cast(plain);
        }
        check(name, access.type().properties(), plain.propertyMap());
        return wanted.cast(access.from(plain));
    }

    /** Of the classes that can stand for a type, the one that says most of it: its relation, and else its ends. */
    private Optional<EdgeAccess<?>> access(EdgeName name, Class<?> wanted) {
        return chosen.computeIfAbsent(List.of(name, wanted), unused -> {
            known(
                    wanted,
                    edges.stream()
                            .filter(access -> access.recordClass() == wanted)
                            .toList());
            return edges.stream()
                    .filter(access -> fits(access.type(), name))
                    .min(Comparator.comparing(
                                    (EdgeAccess<?> access) -> access.type().undeclared())
                            .thenComparing(access -> access.type().relation() == null)
                            .thenComparing(access -> access.type().source() == null))
                    .filter(access -> wanted.isAssignableFrom(access.recordClass()));
        });
    }

    private static boolean fits(EdgeType type, EdgeName name) {
        return (type.source() == null
                        || (name.source().equals(type.source()) && name.target().equals(type.target())))
                && (type.relation() == null || type.relation().equals(name.relation()));
    }

    /** Someone may have changed a value by hand, or the manifest its type. */
    private static void check(TypeName type, List<Property> properties, Map<String, Object> values) {
        for (Property property : properties) {
            Object value = values.get(property.name());
            if (value != null && Convert.to(property.type(), property.itemType(), value) instanceof Invalid invalid) {
                throw new RunStoppedException(
                        type.describe() + " is stored with '" + property.name() + "' = " + Values.describe(value)
                                + ", which is no " + TypeKey.typeName(property) + ": " + invalid.cause());
            }
        }
    }
}

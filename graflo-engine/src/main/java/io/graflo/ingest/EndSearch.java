package io.graflo.ingest;

import io.graflo.runtime.Resource;
import io.graflo.runtime.Vertex;
import io.graflo.runtime.schema.VertexType;
import io.graflo.runtime.value.Values;
import io.graflo.spi.GraphKeys;
import io.graflo.spi.GraphTypes;
import java.io.Serializable;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A way to find the ends of edges: their type, and the properties that must match. */
public record EndSearch(String type, List<String> fields) implements Serializable {

    /** Whether the vertex has the values to be found by. */
    public boolean canFind(Vertex vertex) {
        return isComplete(vertex.vertexSchema(), vertex.keyMap(fields));
    }

    /** An identity may have an empty part, and a secondary one may not. */
    boolean isComplete(VertexType schema, Map<String, ?> values) {
        return fields.equals(schema.identity().fields())
                || fields.stream().noneMatch(field -> Values.isEmpty(values.get(field)));
    }

    /** A text that is equal for two vertices of the type exactly if they match. */
    public String keyOf(Vertex vertex) {
        return GraphKeys.of(vertex.vertexSchema(), fields, vertex.keyMap(fields));
    }

    /** What must be read of a stored vertex: its identity, and the properties that must match. */
    public List<String> neededFields(VertexType schema) {
        return Stream.concat(schema.identity().fields().stream(), fields.stream())
                .distinct()
                .toList();
    }

    /** Whether one of those resources can change what this finds. What an identity has found stays so. */
    public boolean waitsFor(List<Resource> later, GraphTypes types) {
        return !fields.equals(types.vertex(type).identity().fields())
                && later.stream()
                        .anyMatch(resource -> resource.changesLookupsOf().contains(type));
    }
}

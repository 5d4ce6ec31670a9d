package io.graflo.ingest;

import io.graflo.ingest.lines.GraphTarget;
import io.graflo.ingest.lines.VertexKeys;
import io.graflo.json.JsonBuffer;
import io.graflo.runtime.Vertex;
import io.graflo.runtime.schema.VertexType;
import io.graflo.runtime.value.Convert;
import io.graflo.runtime.value.Values;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The stored vertices of one type, by some of their properties. Once it is built, any thread may ask it. */
final class EndIndex {
    private final VertexType type;
    private final List<String> fields;
    private final Map<String, List<Vertex>> vertices = new HashMap<>();

    EndIndex(GraphTarget target, VertexType type, List<String> fields) {
        this.type = type;
        this.fields = fields;
        Set<String> needed = new LinkedHashSet<>(type.identity().fields());
        needed.addAll(fields);
        VertexKeys keys = new VertexKeys(fields);
        target.scan(type, List.copyOf(needed), vertex -> {
            if (isComplete(vertex)) {
                vertices.computeIfAbsent(keys.of(vertex), key -> new ArrayList<>(1))
                        .add(identityOnly(vertex));
            }
        });
        vertices.values().forEach(same -> same.sort(this::compareIdentities));
    }

    /** Whether the vertex has the values to be found by. */
    boolean isComplete(Vertex vertex) {
        return isComplete(type, fields, vertex);
    }

    static boolean isComplete(VertexType type, List<String> fields, Vertex vertex) {
        return fields.equals(type.identity().fields())
                || vertex.keyMap(fields).values().stream().noneMatch(Values::isEmpty);
    }

    /** The vertices that have that key, the least identity first. */
    List<Vertex> find(String key) {
        return vertices.getOrDefault(key, List.of());
    }

    private static Vertex identityOnly(Vertex vertex) {
        VertexType shape = vertex.vertexSchema();
        @Nullable Object[] values = new Object[shape.properties().size()];
        for (String field : shape.identity().fields()) {
            values[shape.indexOf(field)] = vertex.propertyAt(shape.indexOf(field));
        }
        return vertex.withProperties(values);
    }

    private int compareIdentities(Vertex a, Vertex b) {
        Map<String, @Nullable Object> first = a.keyMap();
        Map<String, @Nullable Object> second = b.keyMap();
        for (String field : type.identity().fields()) {
            int order = Arrays.compare(codePoints(first.get(field)), codePoints(second.get(field)));
            if (order != 0) {
                return order;
            }
        }
        // 1 and "1" are the same text, and the order in which a store gives them must not decide.
        return JsonBuffer.text(first).compareTo(JsonBuffer.text(second));
    }

    private static int[] codePoints(@Nullable Object value) {
        return Convert.toText(value) instanceof String text ? text.codePoints().toArray() : new int[0];
    }
}

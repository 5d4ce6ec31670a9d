package io.graflo.ingest;

import io.graflo.json.JsonBuffer;
import io.graflo.runtime.Vertex;
import io.graflo.runtime.schema.VertexType;
import io.graflo.runtime.store.VertexAccess;
import io.graflo.runtime.value.Convert;
import io.graflo.spi.Batch;
import io.graflo.spi.GraphKeys;
import io.graflo.spi.Json;
import io.graflo.spi.VertexQuery;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The stored vertices that a search finds, by their keys in it. Once it is built, any thread may ask it. */
final class EndIndex {
    /** For more ends than this, reading the whole type is quicker than asking the store for each. */
    static final int MOST_WANTED = 250_000;

    private final VertexType type;
    private final Map<String, List<Vertex>> vertices = new HashMap<>();

    /** @param ends those to find, as JSON objects; none if that is not known */
    EndIndex(GraphTarget target, VertexType type, EndSearch search, Set<String> ends) {
        this.type = type;
        boolean all =
                ends.isEmpty() || ends.size() > MOST_WANTED || search.fields().isEmpty();
        Map<String, Batch.VertexRow> wanted = all ? Map.of() : rows(search, ends);
        Consumer<Vertex> add = vertex -> {
            String key = search.keyOf(vertex);
            if ((all || wanted.containsKey(key)) && search.canFind(vertex)) {
                vertices.computeIfAbsent(key, unused -> new ArrayList<>(1)).add(identityOnly(vertex));
            }
        };
        if (all) {
            target.scan(type, search.neededFields(type), add);
        } else {
            target.find(
                    new VertexQuery(type, search.fields(), List.copyOf(wanted.values()), search.neededFields(type)),
                    add);
        }
        for (List<Vertex> matches : vertices.values()) {
            if (matches.size() > 1) {
                // A store may give a vertex twice.
                Set<String> seen = new HashSet<>();
                matches.removeIf(match -> !seen.add(GraphKeys.of(
                        match.vertexSchema(), GraphKeys.fieldsOf(match.vertexSchema()), match.propertyMap())));
                matches.sort(this::compareIdentities);
            }
        }
    }

    private Map<String, Batch.VertexRow> rows(EndSearch search, Set<String> ends) {
        Map<String, Batch.VertexRow> rows = new HashMap<>();
        for (String end : ends) {
            Map<String, Object> values = new LinkedHashMap<>();
            ((Map<?, ?>) Objects.requireNonNull(Json.parse(end)))
                    .forEach((field, value) -> values.put(
                            field.toString(),
                            Objects.requireNonNull(
                                    GraphKeys.typed(type.properties().get(type.indexOf(field.toString())), value))));
            String key = GraphKeys.of(type, search.fields(), values);
            if (search.isComplete(type, values)) {
                rows.put(key, new Batch.VertexRow(key, values));
            }
        }
        return rows;
    }

    /** The vertices that have that key, the least identity first. */
    List<Vertex> find(String key) {
        return vertices.getOrDefault(key, List.of());
    }

    private static Vertex identityOnly(Vertex vertex) {
        VertexType shape = vertex.vertexSchema();
        @Nullable Object[] values = new Object[shape.properties().size()];
        for (String field : shape.identity().fields()) {
            values[shape.indexOf(field)] = VertexAccess.propertyAt(vertex, shape.indexOf(field));
        }
        return VertexAccess.withProperties(vertex, values);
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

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
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The stored vertices that a search finds, by their keys in it. Once it is built, any thread may ask it. */
final class EndIndex {
    /** More ends than this are not held in memory, nor asked for one by one. */
    static final int MOST_WANTED = 50_000;

    /** Of a key's matches, this many of the least are kept unless all are needed. */
    static final int MOST_MATCHES = 1_000;

    private final VertexType type;
    private final boolean keepsAll;
    private final Map<String, List<Vertex>> vertices = new HashMap<>();

    /**
     * @param keepsAll whether an edge goes to each of several matches
     * @param source gives each vertex, with its key
     */
    EndIndex(VertexType type, boolean keepsAll, Consumer<BiConsumer<String, Vertex>> source) {
        this.type = type;
        this.keepsAll = keepsAll;
        source.accept((key, vertex) -> {
            List<Vertex> matches = vertices.computeIfAbsent(key, unused -> new ArrayList<>(1));
            matches.add(identityOnly(vertex));
            if (!keepsAll && matches.size() > 2 * MOST_MATCHES) {
                settle(matches);
            }
        });
        vertices.values().forEach(this::settle);
    }

    /**
     * Asks the target.
     *
     * @param ends those to find, as JSON objects; none if that is not known
     */
    static EndIndex of(GraphTarget target, VertexType type, EndSearch search, boolean keepsAll, Set<String> ends) {
        boolean all = ends.isEmpty() || search.fields().isEmpty();
        Map<String, Batch.VertexRow> wanted = all ? Map.of() : rows(type, search, ends);
        return new EndIndex(type, keepsAll, add -> {
            Consumer<Vertex> each = vertex -> {
                String key = search.keyOf(vertex);
                if ((all || wanted.containsKey(key)) && search.canFind(vertex)) {
                    add.accept(key, vertex);
                }
            };
            if (all) {
                target.scan(type, search.neededFields(type), each);
            } else {
                target.find(
                        new VertexQuery(type, search.fields(), List.copyOf(wanted.values()), search.neededFields(type)),
                        each);
            }
        });
    }

    private void settle(List<Vertex> matches) {
        if (matches.size() > 1) {
            // A store may give a vertex twice.
            Set<String> seen = new HashSet<>();
            matches.removeIf(match -> !seen.add(
                    GraphKeys.of(match.vertexSchema(), GraphKeys.fieldsOf(match.vertexSchema()), match.propertyMap())));
            matches.sort(this::compareIdentities);
            if (!keepsAll && matches.size() > MOST_MATCHES) {
                matches.subList(MOST_MATCHES, matches.size()).clear();
            }
        }
    }

    private static Map<String, Batch.VertexRow> rows(VertexType type, EndSearch search, Set<String> ends) {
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

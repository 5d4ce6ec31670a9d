package io.graflo.runtime;

import io.graflo.runtime.schema.Lookup;
import io.graflo.runtime.store.StoredKeys;
import io.graflo.runtime.value.Convert;
import io.graflo.runtime.value.Digest;
import io.graflo.runtime.value.Key;
import io.graflo.runtime.value.Values;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Finds the vertices that an edge's end stands for. Each secondary identity is indexed when it is first asked for. */
final class MemoryEndFinder {
    private final Map<Key, Vertex> vertices;
    private final Map<Key, Map<Key, List<Vertex>>> indexes = new HashMap<>();

    MemoryEndFinder(Map<Key, Vertex> vertices) {
        this.vertices = vertices;
    }

    /** The vertices that the end stands for, which is none if it is ambiguous or incomplete; or null if none matches. */
    @Nullable
    List<Vertex> find(Vertex end, @Nullable Lookup lookup) {
        if (lookup == null
                || lookup.fields().equals(end.vertexSchema().identity().fields())) {
            Vertex stored = vertices.get(StoredKeys.of(end));
            return stored == null ? null : List.of(stored);
        }
        Map<String, @Nullable Object> key = end.keyMap(lookup.fields());
        if (key.values().stream().anyMatch(Values::isEmpty)) {
            return List.of();
        }
        List<Vertex> found = indexes.computeIfAbsent(
                        new Key(end.vertexType(), lookup.fields()), unused -> index(end.vertexType(), lookup.fields()))
                .get(StoredKeys.of(end, lookup.fields()));
        if (found == null) {
            return null;
        }
        if (found.size() < 2) {
            return found;
        }
        return switch (lookup.onAmbiguous()) {
            case ALL -> found;
            case FIRST -> found.subList(0, 1);
            case SKIP -> List.of();
            case ERROR ->
                throw new IllegalStateException(
                        found.size() + " vertices of type '" + end.vertexType() + "' match " + Values.describe(key));
        };
    }

    private Map<Key, List<Vertex>> index(String type, List<String> fields) {
        return vertices.values().stream()
                .filter(vertex -> vertex.vertexType().equals(type))
                .sorted(MemoryEndFinder::byIdentityText)
                .collect(Collectors.groupingBy(vertex -> StoredKeys.of(vertex, fields)));
    }

    private static int byIdentityText(Vertex a, Vertex b) {
        return Arrays.compare(texts(a), texts(b), Digest.KEY_ORDER);
    }

    private static String[] texts(Vertex vertex) {
        return vertex.keyMap().values().stream()
                .map(value -> Convert.toText(value) instanceof String text ? text : "")
                .toArray(String[]::new);
    }
}

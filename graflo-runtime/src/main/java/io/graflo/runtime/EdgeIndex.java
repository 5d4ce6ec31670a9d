package io.graflo.runtime;

import io.graflo.runtime.store.StoredKeys;
import io.graflo.runtime.value.Key;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The resolved edges of a {@link Graph} at one moment, by class and by end. */
final class EdgeIndex {
    final List<Edge> edges;
    private final Map<List<@Nullable Object>, List<?>> lists = new HashMap<>();
    private final Map<Key, List<Edge>> bySource;
    private final Map<Key, List<Edge>> byTarget;

    EdgeIndex(List<Edge> edges) {
        this.edges = edges;
        bySource = edges.stream().collect(Collectors.groupingBy(edge -> StoredKeys.of(edge.sourceVertex())));
        byTarget = edges.stream().collect(Collectors.groupingBy(edge -> StoredKeys.of(edge.targetVertex())));
    }

    @SuppressWarnings("unchecked") // Each list is filed under the class of its items.
    <E extends Edge> List<E> edges(Class<E> type, @Nullable Vertex end, boolean outgoing) {
        Key key = end == null ? null : StoredKeys.of(end);
        List<Edge> all = key == null ? edges : (outgoing ? bySource : byTarget).getOrDefault(key, List.of());
        return all.isEmpty()
                ? List.of()
                : (List<E>) lists.computeIfAbsent(
                        Arrays.asList(type, key, outgoing),
                        unused -> all.stream().filter(type::isInstance).toList());
    }
}

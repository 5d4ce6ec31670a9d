package io.graflo.runtime.store;

import io.graflo.runtime.Edge;
import io.graflo.runtime.Vertex;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Copies the lists and maps of a vertex or an edge, which may be the very ones that the caller goes on to change. */
public final class Snapshots {
    private Snapshots() {}

    /** The vertex with values of its own. */
    public static Vertex of(Vertex vertex) {
        int count = vertex.vertexSchema().properties().size();
        return VertexAccess.withProperties(vertex, copies(count, i -> VertexAccess.propertyAt(vertex, i)));
    }

    /** The edge with values of its own, between the same ends. */
    public static Edge of(Edge edge) {
        int count = edge.edgeSchema().properties().size();
        return EdgeAccess.with(
                edge, edge.sourceVertex(), edge.targetVertex(), copies(count, i -> EdgeAccess.propertyAt(edge, i)));
    }

    private static @Nullable Object[] copies(int count, IntFunction<@Nullable Object> property) {
        @Nullable Object[] values = new Object[count];
        for (int i = 0; i < count; i++) {
            values[i] = copy(property.apply(i));
        }
        return values;
    }

    private static @Nullable Object copy(@Nullable Object value) {
        if (value instanceof List<?> list) {
            List<@Nullable Object> items = new ArrayList<>(list.size());
            list.forEach(item -> items.add(copy(item)));
            return Collections.unmodifiableList(items);
        }
        if (value instanceof Map<?, ?> map) {
            Map<Object, @Nullable Object> entries = new LinkedHashMap<>();
            map.forEach((key, item) -> entries.put(key, copy(item)));
            return Collections.unmodifiableMap(entries);
        }
        return value;
    }
}

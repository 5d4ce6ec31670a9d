package io.graflo.runtime.store;

import io.graflo.runtime.Edge;
import io.graflo.runtime.Vertex;
import io.graflo.runtime.value.Values;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Copies the lists and maps of a vertex or an edge, which may be the very ones that the caller goes on to change. */
public final class ValueSnapshots {
    private ValueSnapshots() {}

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
            values[i] = Values.mapLeaves(property.apply(i), leaf -> leaf);
        }
        return values;
    }
}

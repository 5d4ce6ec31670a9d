package io.graflo.runtime.store;

import io.graflo.runtime.Edge;
import io.graflo.runtime.Vertex;
import io.graflo.runtime.schema.EdgeType;
import org.jspecify.annotations.Nullable;

/** Reads and copies the edges of one class by position, for code that works with any schema. */
public abstract class EdgeAccess<E extends Edge> {
    private final EdgeType type;

    /** For the edges of that type. */
    protected EdgeAccess(EdgeType type) {
        this.type = type;
    }

    /** The value of the property at that position of the edge's schema. */
    public static @Nullable Object propertyAt(Edge edge, int index) {
        return of(edge).get(edge, index);
    }

    /** The same edge with these ends and values, which are in schema order and have the properties' Java types. */
    public static Edge with(Edge edge, Vertex source, Vertex target, @Nullable Object[] values) {
        return of(edge).copy(edge, source, target, values);
    }

    /** The type as the manifest describes it. */
    public final EdgeType type() {
        return type;
    }

    /** As {@link #propertyAt}. A type without properties need not override it. */
    protected @Nullable Object get(E edge, int index) {
        throw new IndexOutOfBoundsException(index);
    }

    /** As {@link #with}. */
    protected abstract E copy(E edge, Vertex source, Vertex target, @Nullable Object[] values);

    @SuppressWarnings("unchecked") // An edge gives the access of its own class.
    private static EdgeAccess<Edge> of(Edge edge) {
        return (EdgeAccess<Edge>) edge.edgeAccess();
    }
}

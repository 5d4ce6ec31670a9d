package io.graflo.runtime.store;

import io.graflo.runtime.Edge;
import io.graflo.runtime.Vertex;
import io.graflo.runtime.schema.EdgeType;
import io.graflo.runtime.schema.Property;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads and copies the edges of one class by position, for code that works with any schema. */
public abstract class EdgeAccess<E extends Edge> implements RecordAccess {
    private final Class<E> recordClass;
    private final EdgeType type;

    /** For the edges of that type. */
    protected EdgeAccess(Class<E> recordClass, EdgeType type) {
        this.recordClass = recordClass;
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

    /** The edge of this class that has the ends, the relation and the properties of one of any class. */
    public final E from(Edge other) {
        Map<String, Object> values = other.propertyMap();
        return copy(
                other,
                other.sourceVertex(),
                other.targetVertex(),
                type.properties().stream().map(Property::name).map(values::get).toArray());
    }

    @Override
    public final Class<E> recordClass() {
        return recordClass;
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
    protected abstract E copy(Edge edge, Vertex source, Vertex target, @Nullable Object[] values);

    @SuppressWarnings("unchecked") // An edge gives the access of its own class.
    private static EdgeAccess<Edge> of(Edge edge) {
        return (EdgeAccess<Edge>) edge.edgeAccess();
    }
}

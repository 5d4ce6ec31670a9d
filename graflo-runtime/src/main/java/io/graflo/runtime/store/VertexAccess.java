package io.graflo.runtime.store;

import io.graflo.runtime.Vertex;
import io.graflo.runtime.schema.Property;
import io.graflo.runtime.schema.VertexType;
import org.jspecify.annotations.Nullable;

/** Reads and copies the vertices of one class by position, for code that works with any schema. */
public abstract class VertexAccess<V extends Vertex> implements RecordAccess {
    private final Class<V> recordClass;
    private final VertexType type;

    /** For the vertices of that type. */
    protected VertexAccess(Class<V> recordClass, VertexType type) {
        this.recordClass = recordClass;
        this.type = type;
    }

    /** The value of the property at that position of the vertex's schema. */
    public static @Nullable Object propertyAt(Vertex vertex, int index) {
        return of(vertex).get(vertex, index);
    }

    /** A vertex of the same type with these values, which are in schema order and have the properties' Java types. */
    public static <V extends Vertex> V withProperties(V vertex, @Nullable Object[] values) {
        return of(vertex).create(values);
    }

    /** The vertex of this class that has the properties of one of any class. They must have the right Java types. */
    public final V from(Vertex other) {
        return create(
                other.keyMap(type.properties().stream().map(Property::name).toList())
                        .values()
                        .toArray());
    }

    @Override
    public final Class<V> recordClass() {
        return recordClass;
    }

    /** The type as the manifest describes it. */
    public final VertexType type() {
        return type;
    }

    /** As {@link #propertyAt}. */
    protected abstract @Nullable Object get(V vertex, int index);

    /** As {@link #withProperties}. */
    protected abstract V create(@Nullable Object[] values);

    @SuppressWarnings("unchecked") // A vertex gives the access of its own class.
    private static <V extends Vertex> VertexAccess<V> of(V vertex) {
        return (VertexAccess<V>) vertex.vertexAccess();
    }
}

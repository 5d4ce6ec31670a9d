package io.graflo.runtime;

import io.graflo.runtime.schema.Property;
import io.graflo.runtime.schema.VertexType;
import java.io.Serializable;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A vertex. Generated types add an accessor per property; the maps here are built on demand. */
public interface Vertex extends Serializable {
    /** The description of this vertex's type. */
    VertexType vertexSchema();

    /** The value of the property at that position of {@link #vertexSchema}. */
    @Nullable
    Object propertyAt(int index);

    /** A vertex of the same type with these values, which are in schema order and have the properties' Java types. */
    Vertex withProperties(@Nullable Object[] values);

    /** The type's name in the manifest. */
    default String vertexType() {
        return vertexSchema().name();
    }

    /** The identity properties, null ones included. */
    default Map<String, @Nullable Object> keyMap() {
        return keyMap(vertexSchema().identity().fields());
    }

    /** The named properties, null ones included. */
    default Map<String, @Nullable Object> keyMap(List<String> names) {
        Map<String, @Nullable Object> key = new LinkedHashMap<>();
        for (String name : names) {
            key.put(name, propertyAt(vertexSchema().indexOf(name)));
        }
        return key;
    }

    /** The properties that are not null. */
    default Map<String, Object> propertyMap() {
        return Property.toMap(vertexSchema().properties(), this::propertyAt);
    }
}

package io.graflo.spark.internal;

import io.graflo.runtime.schema.Property;
import io.graflo.runtime.store.EdgeDeclarations;
import java.io.Serializable;
import java.util.List;

/** How many bytes the packed lines of a type take, and which properties they can have. */
record TypeVolume(long bytes, List<Property> properties) implements Serializable {
    TypeVolume and(TypeVolume later) {
        return new TypeVolume(bytes + later.bytes, EdgeDeclarations.union(properties, later.properties));
    }
}

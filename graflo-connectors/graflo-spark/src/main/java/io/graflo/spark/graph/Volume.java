package io.graflo.spark.graph;

import io.graflo.runtime.schema.Property;
import io.graflo.runtime.store.EdgeDeclarations;
import java.io.Serializable;
import java.util.List;

/** How many bytes the packed lines of a type take, and which properties they can have. */
record Volume(long bytes, List<Property> properties) implements Serializable {
    Volume and(Volume later) {
        return new Volume(bytes + later.bytes, EdgeDeclarations.union(properties, later.properties));
    }
}

package io.graflo.runtime.store;

import io.graflo.runtime.Vertex;
import io.graflo.runtime.schema.VertexType;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A vertex of a type that has no generated class. Its values are in schema order. */
public record ListVertex(VertexType vertexSchema, List<@Nullable Object> values) implements Vertex {
    @Override
    public VertexAccess<ListVertex> vertexAccess() {
        return new VertexAccess<>(ListVertex.class, vertexSchema) {
            @Override
            protected @Nullable Object get(ListVertex vertex, int index) {
                return vertex.values.get(index);
            }

            @Override
            protected ListVertex create(@Nullable Object[] others) {
                return new ListVertex(type(), Arrays.asList(others));
            }
        };
    }

    @Override
    public String toString() {
        return vertexType() + propertyMap();
    }
}

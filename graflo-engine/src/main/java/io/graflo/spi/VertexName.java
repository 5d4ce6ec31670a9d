package io.graflo.spi;

import org.jspecify.annotations.Nullable;

/** A vertex type as a graph knows it. */
public record VertexName(String name) implements TypeName {
    // Written out for the same reason as those of EdgeName.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof VertexName vertex && name.equals(vertex.name);
    }

    @Override
    public int hashCode() {
        return name.hashCode();
    }

    @Override
    public String toString() {
        return name;
    }
}

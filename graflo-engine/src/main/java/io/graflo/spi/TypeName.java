package io.graflo.spi;

import java.io.Serializable;

/** A vertex or edge type as a graph knows it. */
public sealed interface TypeName extends Serializable permits VertexName, EdgeName {

    /** As messages name it, such as {@code vertex van}. */
    default String describe() {
        return (this instanceof EdgeName ? "edge " : "vertex ") + this;
    }
}

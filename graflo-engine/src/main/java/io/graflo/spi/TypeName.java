package io.graflo.spi;

import java.io.Serializable;

/** A vertex or edge type as a graph knows it. */
public sealed interface TypeName extends Serializable permits VertexName, EdgeName {}

package io.graflo.runtime;

/**
 * An edge of a generated type, whose ends the compiler knows.
 *
 * @param <S> the type of vertex where it starts
 * @param <T> the type of vertex where it ends
 */
public interface DirectedEdge<S extends Vertex, T extends Vertex> extends Edge {
    @Override
    S sourceVertex();

    @Override
    T targetVertex();
}

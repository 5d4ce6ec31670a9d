package io.graflo.runtime;

/** Receives what records are cast into. */
public interface GraphSink {
    /** The default of {@link #maxEdgesPerStep}. */
    long MAX_EDGES_PER_STEP = 1_000_000;

    /** Receives a vertex. One record can give the same identity twice. */
    void vertex(Vertex vertex);

    /** Receives an edge, after all the vertices of its record. */
    void edge(Edge edge);

    /** Receives a failure that the record survived. */
    void failure(Failure failure);

    /** Hears of something that the manifest's rules left out, which is no failure. */
    default void dropped(Drop drop) {}

    /** A record is rejected if one edge step, or one inferred edge, would give it more edges than this. */
    default long maxEdgesPerStep() {
        return MAX_EDGES_PER_STEP;
    }
}

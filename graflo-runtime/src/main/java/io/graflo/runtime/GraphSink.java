package io.graflo.runtime;

import io.graflo.runtime.input.FieldCoverage;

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

    /** Where to note which of its fields each record has. */
    default FieldCoverage coverage() {
        return FieldCoverage.IGNORED;
    }

    /**
     * Whether the digests of that vertex type are taken of the fields as the source spells them, and not of the typed
     * properties. A store that holds such digests says so, in order to keep its ids.
     */
    default boolean hashesUnconverted(String vertexType) {
        return false;
    }
}

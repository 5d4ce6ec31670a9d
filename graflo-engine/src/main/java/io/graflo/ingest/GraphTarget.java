package io.graflo.ingest;

import io.graflo.ingest.keys.KeySpellings;
import io.graflo.ingest.lines.LineBuffer;
import io.graflo.runtime.Vertex;
import io.graflo.runtime.schema.VertexType;
import io.graflo.spi.VertexQuery;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** Where a load, or a part of one, puts its batches and looks for the ends of edges. */
public interface GraphTarget {

    /** Whether it stores typed values, so that lines should keep the vertices and edges that they were made of. */
    default boolean takesValues() {
        return false;
    }

    /**
     * Does all that any thread can do to store a batch. What it returns is run on the run's own thread, in the order of
     * the batches, and stores it. The lines are not used after that.
     */
    Runnable prepare(List<LineBuffer> batch);

    /**
     * Hears of the types and spellings of a batch, on the run's own thread and before the batch is stored.
     *
     * @see io.graflo.ingest.keys.GraphKeyGuard#admit
     */
    void admit(KeySpellings spellings, String where);

    /** As {@link io.graflo.ingest.keys.GraphKeyGuard#unconverted}. */
    Set<String> unconverted();

    /** Gives each vertex of the type that is stored by now, with at least the named properties. */
    void scan(VertexType type, List<String> fields, Consumer<Vertex> each);

    /** Gives those that match, and possibly others. */
    default void find(VertexQuery query, Consumer<Vertex> each) {
        scan(query.type(), query.fields(), each);
    }
}

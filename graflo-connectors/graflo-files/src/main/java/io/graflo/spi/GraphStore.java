package io.graflo.spi;

import io.graflo.runtime.schema.Schema;
import io.graflo.runtime.schema.VertexType;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * A database that holds a graph. The engine calls it from one thread, and decides all that stores have in common: which
 * edges are written, what their ends are, and when two vertices or edges are the same.
 */
public interface GraphStore extends AutoCloseable {
    /**
     * Stores the batch's vertices and then its edges, best in one transaction. Batches come in record order, and writing
     * one twice must change nothing.
     *
     * <p>A vertex whose key is stored already is updated: each of its values replaces the stored one, except that empty
     * text only takes the place of an absent value. An edge whose ends and key are stored already is left alone, or
     * updated in the same way if {@link Schema#edgesOnDuplicate} says so. The values that make a key are never updated,
     * so 12.50 stays when 12.5 arrives. Both ends of every edge are in this batch or were stored before.
     */
    void write(Batch batch);

    /** Stores the batches that {@link #write} has held back. It is called before a scan, and at the end of a run. */
    default void flush() {}

    /**
     * Gives each stored vertex of the type, in any order, so that the engine can find the ends of edges. A map needs
     * only the named fields. Values are as they were written; a decimal, date, instant or UUID may come back as text.
     */
    void scan(VertexType type, List<String> fields, Consumer<Map<String, Object>> each);

    /** How many vertices of the type are stored. It is asked once the run has written everything. */
    long count(VertexType type);

    /** How many edges of the type are stored. It is asked once the run has written everything. */
    long count(EdgeName type);

    /** What the summary should say about where things were stored. It is asked once the run has written everything. */
    default List<String> notes() {
        return List.of();
    }

    /** Disconnects. */
    @Override
    void close();
}

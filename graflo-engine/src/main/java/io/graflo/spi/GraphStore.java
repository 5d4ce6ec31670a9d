package io.graflo.spi;

import io.graflo.runtime.schema.Schema;
import io.graflo.runtime.schema.VertexType;
import java.util.List;

/**
 * A database that holds a graph. The engine calls it from one thread, and decides all that stores have in common: which
 * edges are written, what their ends are, and when two vertices or edges are the same.
 */
public interface GraphStore extends KeyCatalog, AutoCloseable {
    /**
     * Creates what the schema's types need, under the names and with the indexes of {@link Schema#storage}. A type or
     * property that is stored already keeps its name. It is called once the {@link #keys} are found to fit the
     * manifest, and before any other method.
     */
    default void start() {}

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

package io.graflo.ingest.lines;

import io.graflo.runtime.Vertex;
import io.graflo.runtime.schema.VertexType;
import io.graflo.spi.TypeName;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** Where the lines of a run go. Closing it without a commit gives up what can still be given up. */
public interface GraphTarget extends AutoCloseable {
    /**
     * Does all that any thread can do to store a batch. What it returns is run on the run's own thread, in the order of
     * the batches, and stores it. The lines are not used after that.
     */
    Runnable prepare(List<LineBuffer> batch);

    /**
     * Hears of the types and spellings of a batch, on the run's own thread and before the batch is stored.
     *
     * @see GraphKeyGuard#admit
     */
    void admit(KeySpellings spellings, String where);

    /** As {@link GraphKeyGuard#unconverted}. */
    Set<String> unconverted();

    /** Gives each vertex of the type that is stored by now, with at least the named properties. */
    void scan(VertexType type, List<String> fields, Consumer<Vertex> each);

    /** Ends a run that went through. */
    void commit();

    /** After the commit, how many of that type the target holds. */
    long count(TypeName type);

    /** After the commit, adds the conflicts that merging has found. */
    default void addConflicts(ValueConflicts all) {}

    /** After the commit, what the summary should say about where things were stored. */
    default List<String> notes() {
        return List.of();
    }

    @Override
    void close();
}

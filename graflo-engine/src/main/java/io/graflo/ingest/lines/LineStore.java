package io.graflo.ingest.lines;

import io.graflo.run.WorkerPool;
import io.graflo.spi.GraphStore;
import io.graflo.spi.GraphStoreProvider;
import io.graflo.spi.GraphTypes;
import io.graflo.spi.TypeName;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A store that offers to take encoded lines in the place of typed batches, as the graph directory does. */
public interface LineStore extends GraphStore {

    /** A provider of such stores in the file system. */
    interface Provider extends GraphStoreProvider {

        /**
         * Opens the store in that directory.
         *
         * @param merge whether it holds each vertex and edge once, or appends all that it receives
         */
        LineStore open(Path directory, GraphTypes types, boolean merge, boolean gzip, WorkerPool workers);
    }

    /**
     * Does all that any thread can do to store the lines. What it returns is run in the place of {@link #write}, and
     * the lines are not used after that.
     */
    Runnable prepare(List<LineBuffer> batch);

    /** How many lines of any type are stored. */
    long count(TypeName type);

    /** Gives at least the lines of a type that have those hashes, as they are by now, each key once. */
    void forEach(TypeName type, KeyHashSet hashes, Consumer<LineBuffer> each);

    /** After the commit, what the lines of that type did to the stored ones; or null if they were not compared. */
    default @Nullable EffectCounts effects(TypeName type) {
        return null;
    }

    /** After the commit, adds the conflicts that merging has found. */
    default void addConflicts(ValueConflicts all) {}
}

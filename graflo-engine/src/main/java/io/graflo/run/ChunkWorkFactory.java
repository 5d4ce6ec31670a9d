package io.graflo.run;

import io.graflo.spi.source.NumberStyle;
import io.graflo.spi.source.ValueTyping;
import org.jspecify.annotations.Nullable;

/** Makes the work for each chunk of one source. The chunks of a replayed error file differ in what it is told. */
public interface ChunkWorkFactory {
    /**
     * The work for one chunk. It is called on the thread that will do it.
     *
     * @param numbers how the chunk's text writes numbers, or null if plainly
     */
    ChunkWork create(ValueTyping typing, @Nullable NumberStyle numbers);

    /** Whether the work on a chunk depends on that on the one before, so that one thread does it all. */
    default boolean isSequential() {
        return false;
    }
}

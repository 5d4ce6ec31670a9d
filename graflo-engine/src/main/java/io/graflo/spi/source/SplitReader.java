package io.graflo.spi.source;

import io.graflo.runtime.binding.Format.Setting;
import io.graflo.spi.Column;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One file or query, read once by one thread. Where it cuts its chunks depends on the input alone. */
public interface SplitReader extends AutoCloseable {
    /**
     * The next chunk, or null at the end.
     *
     * @throws BadInputException if the input cannot be read on; its line counts from the start of that chunk
     */
    @Nullable
    InputChunk next();

    /** How much its values say of their types. */
    default ValueTyping typing() {
        return ValueTyping.JSON;
    }

    /** How its text writes numbers, or null if plainly. */
    default @Nullable NumberStyle numbers() {
        return null;
    }

    /** The columns as a table's own metadata has them, or none. Ask before the first chunk. */
    default List<Column> describe() {
        return List.of();
    }

    /** How many lines precede the first chunk. */
    default long linesBefore() {
        return 0;
    }

    /** How much of the input is cut into chunks, from 0 to 1, or a negative number if that is not known. */
    default double progress() {
        return -1;
    }

    /** What the summary should say of this input. It is asked after the last chunk was read. */
    default List<String> notes() {
        return List.of();
    }

    /** For each note and record fault so far that a key of {@code format} would settle, {@link BadInputException#advice that key}. */
    default Map<String, Setting> advice() {
        return Map.of();
    }

    /** The fields that steps read and that the input lacks, by its list of columns or else as {@link #unseen}. */
    default Set<String> absent() {
        return unseen();
    }

    /** The fields that steps read and that no record so far had, where the input does not list its fields. */
    default Set<String> unseen() {
        return Set.of();
    }

    /**
     * Looks at the input as a whole, after the last chunk was read.
     *
     * @throws BadInputException if it was of no use
     */
    default void finish(long records) {}

    /**
     * Instead of being read, finds parts of about that many bytes which can be read apart. A source that cannot start
     * in its middle is one part.
     */
    default List<SplitRange> parts(long bytes) {
        return List.of(SplitRange.WHOLE);
    }

    /** Before the first chunk, leaves out all but one of its {@link #parts}. Lines keep their numbers. */
    default void confine(SplitRange part) {}

    @Override
    default void close() {}
}

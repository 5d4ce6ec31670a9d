package io.graflo.read;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** One file or query, read once by one thread. Where it cuts its chunks depends on the input alone. */
public interface RecordSource extends AutoCloseable {
    /** The file or table, as messages name it. */
    String name();

    /**
     * The next chunk, or null at the end.
     *
     * @throws BadInputException if the input cannot be read on; its line counts from the start of that chunk
     */
    @Nullable
    Chunk next();

    /** How many lines precede the first chunk. */
    default long linesBefore() {
        return 0;
    }

    /** How much of the input is cut into chunks, from 0 to 1, or a negative number if that is not known. */
    double progress();

    /** What the summary should say of this input. It is asked after the last chunk was read. */
    List<String> notes();

    @Override
    void close();
}

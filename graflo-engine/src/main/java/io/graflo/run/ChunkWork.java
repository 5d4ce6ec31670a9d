package io.graflo.run;

import io.graflo.spi.source.RecordCursor;

/** What a command does with the records of one chunk. One thread at a time uses it. */
public interface ChunkWork {
    /** Takes all the records, on a worker thread, and ends each in {@code failures}. */
    void take(RecordCursor records, ChunkFailures failures);

    /** Hears how many records and lines precede the chunk, on the run's own thread and before its result is run. */
    default void startsAt(long records, long lines) {}

    /** Ends the chunk, on the same thread. What it returns is run on the run's own thread, in the order of the chunks. */
    Runnable finish();
}

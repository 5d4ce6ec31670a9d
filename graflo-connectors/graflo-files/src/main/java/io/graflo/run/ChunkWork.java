package io.graflo.run;

import io.graflo.read.Records;
import io.graflo.runtime.Failure;
import io.graflo.runtime.RecordRejectedException;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What a command does with the records of one chunk. One thread at a time uses it. */
public interface ChunkWork {
    /**
     * Takes a record, on a worker thread.
     *
     * @param exact what {@link io.graflo.read.Records#withWideFloatsAsText} gives
     * @param failures receives the failures that the record survives
     * @throws RecordRejectedException if the record yields nothing
     */
    void accept(Map<String, ?> record, @Nullable Map<String, ?> exact, Consumer<Failure> failures);

    /** Sees each record first, also a malformed one. If it says no, the record is neither offered nor reported. */
    default boolean wants(Records records) {
        return true;
    }

    /** What the error file may keep of the current record, which has failed. */
    default @Nullable Object shown(@Nullable Object whole) {
        return whole;
    }

    /** What may be said of a malformed record. */
    default String fault(String fault) {
        return fault;
    }

    /** Hears how many records and lines precede the chunk, on the run's own thread and before its result is run. */
    default void startsAt(long records, long lines) {}

    /** Ends the chunk, on the same thread. What it returns is run on the run's own thread, in the order of the chunks. */
    Runnable finish();
}

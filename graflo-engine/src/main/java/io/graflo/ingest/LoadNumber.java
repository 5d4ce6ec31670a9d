package io.graflo.ingest;

import java.util.function.LongConsumer;

/**
 * Tells whether a target was loaded again since a record failed. A load with failures takes the next odd number, which its
 * error file has too, and the load after it makes that even. A mirror after any of these goes on from the next billion.
 * Other loads change nothing, so most targets have no number.
 */
public record LoadNumber(long stored) {
    private static final long MIRROR_STEP = 1_000_000_000;

    private long start(IngestMode mode) {
        return mode.mirror() && stored > ofLastMirror() ? ofLastMirror() + MIRROR_STEP : stored;
    }

    /** The least number that a failure of the last mirror, or of a later load, has. */
    long ofLastMirror() {
        return stored - stored % MIRROR_STEP;
    }

    /** The number that the failures of the next load have. */
    public long next(IngestMode mode) {
        long from = start(mode);
        return from + 1 + from % 2;
    }

    /** Records the number that the target has after that load, if it is another. */
    public void advance(IngestMode mode, boolean failed, LongConsumer record) {
        long from = start(mode);
        long number = failed ? next(mode) : from + from % 2;
        if (number != stored) {
            record.accept(number);
        }
    }
}

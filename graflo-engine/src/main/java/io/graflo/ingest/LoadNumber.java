package io.graflo.ingest;

import io.graflo.errorfile.ReplaySplit;
import java.util.function.LongConsumer;

/**
 * Tells whether a target was loaded again since a record failed. A load with failures takes the next odd number, which its
 * error file has too, and the load after it makes that even. A mirror with failures goes on from the next billion, and the
 * first without any from the billion after that, so it is not taken for one that stopped. Other loads change nothing, so
 * most targets have no number.
 */
public record LoadNumber(long stored) {
    private static final long MIRROR_STEP = 1_000_000_000;

    private long ofLastMirror() {
        return stored - stored % MIRROR_STEP;
    }

    /** @param shared whether the mirrors may have been another manifest's, and so outdate nothing */
    ReplaySplit.Loads loads(boolean shared) {
        return shared
                ? new ReplaySplit.Loads(0, Long.MAX_VALUE, stored)
                : new ReplaySplit.Loads(ofLastMirror(), ofLastMirror() + MIRROR_STEP, stored);
    }

    /** The number that the failures of the next load have. */
    public long next(IngestMode mode) {
        return mode.mirror() ? ofLastMirror() + MIRROR_STEP + 1 : stored + 1 + stored % 2;
    }

    /** Records the number that the target has after that load, if it is another. */
    public void advance(IngestMode mode, boolean failed, LongConsumer record) {
        long clean = mode.mirror() && stored > ofLastMirror() ? ofLastMirror() + 2 * MIRROR_STEP : stored + stored % 2;
        long number = failed ? next(mode) : clean;
        if (number != stored) {
            record.accept(number);
        }
    }
}

package io.graflo.ingest;

import java.util.function.LongConsumer;

/**
 * Tells whether a target was loaded again since a record failed. A load with failures takes the next odd number, which its
 * error file has too, and the load after it makes that even. Other loads change nothing, so most targets have no number.
 */
public record LoadNumber(long stored) {
    /** The number that the failures of the next load have. */
    public long next() {
        return stored + 1 + stored % 2;
    }

    /** Records the number that the target has after that load, if it is another. */
    public void advance(boolean failed, LongConsumer record) {
        long number = failed ? next() : stored + stored % 2;
        if (number != stored) {
            record.accept(number);
        }
    }
}

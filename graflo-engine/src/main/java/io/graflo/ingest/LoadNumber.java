package io.graflo.ingest;

import java.util.Map;

/**
 * Tells whether a target was loaded again since a record failed. A load with failures takes the next odd number, which its
 * error file has too, and the load after it makes that even. Other loads change nothing, so most targets have no number.
 */
public record LoadNumber(long stored) {
    /** The checkpoint that holds it. */
    static final String CHECKPOINT = "load";

    /** That of a target with these checkpoints. */
    public static LoadNumber of(Map<String, String> checkpoints) {
        return new LoadNumber(Long.parseLong(checkpoints.getOrDefault(CHECKPOINT, "0")));
    }

    /** The number that the failures of the next load have. */
    public long next() {
        return stored + 1 + stored % 2;
    }

    /** The checkpoint to commit with that load, if it needs one. */
    public Map<String, String> after(boolean failed) {
        long number = failed ? next() : stored + stored % 2;
        return number == stored ? Map.of() : Map.of(CHECKPOINT, Long.toString(number));
    }
}

package io.graflo.run;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * What a finished run did.
 *
 * @param records how many records each resource read
 * @param dropped how many things were left out by rule, by what they were and why
 * @param errorFile where the failed records are, if there are any
 */
public record Summary(
        Map<String, Long> records,
        List<Stored> stored,
        Map<String, Long> dropped,
        List<Failures> failures,
        List<String> notes,
        Path errorFile) {

    /**
     * One type of what the target holds.
     *
     * @param kind such as {@code vertex} or {@code edge}
     * @param written how many this run gave the target, repeats included
     * @param total how many the target holds now
     */
    public record Stored(String kind, String name, long written, long total) {}

    /**
     * The failures of one step.
     *
     * @param what the resource, the kind of failure and the step's label
     * @param first the place and message of the first
     */
    public record Failures(String what, long count, String first) {}

    /** How many failures were recorded. */
    public long failureCount() {
        long count = 0;
        for (Failures group : failures) {
            count += group.count();
        }
        return count;
    }
}

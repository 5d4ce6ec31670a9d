package io.graflo.build;

import io.graflo.build.stage.BatchCounter;
import io.graflo.build.write.RowCounts;
import io.graflo.run.Summary;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a build did.
 *
 * @param outcomes one for each dataset that was to run or was read as stored, in order
 */
public record BuildResult(Summary summary, List<Outcome> outcomes) {
    /** What became of a dataset. */
    public enum Status {
        /** Its tables were committed. */
        BUILT,
        /** It ran, but its table was not replaced, because records were rejected or quarantined. */
        HELD_BACK,
        /** It did not run, and its stored tables were read. */
        STORED,
        /** It stopped. */
        FAILED,
        /** It did not run, because an input failed. */
        BLOCKED
    }

    /**
     * What became of a dataset.
     *
     * @param reason why it ran or did not, or why it failed
     * @param batches what its batch functions took and gave, if it has any
     * @param quarantined how many rows this run leaves in the quarantine
     * @param rows what became of the rows of each table that it committed
     */
    public record Outcome(
            String dataset,
            Status status,
            String reason,
            BatchCounter.@Nullable Counts batches,
            long quarantined,
            List<String> warnings,
            Map<String, RowCounts> rows) {
        Outcome(String dataset, Status status, String reason) {
            this(dataset, status, reason, null, 0, List.of(), Map.of());
        }

        Outcome failing(String failure) {
            return new Outcome(dataset, Status.FAILED, failure, batches, quarantined, warnings, rows);
        }

        /** This outcome after one more round of its stream, which took the quarantine and its warnings over. */
        Outcome then(Outcome later) {
            Map<String, RowCounts> all = new LinkedHashMap<>(rows);
            later.rows.forEach((table, counts) -> all.merge(table, counts, RowCounts::plus));
            BatchCounter.Counts more = later.batches;
            return new Outcome(
                    dataset,
                    later.status,
                    later.reason,
                    batches == null || more == null
                            ? batches
                            : new BatchCounter.Counts(
                                    batches.raw() + more.raw(),
                                    batches.transformed() + more.transformed(),
                                    batches.passedThrough() + more.passedThrough()),
                    later.quarantined,
                    later.warnings.isEmpty() && quarantined == 0 ? warnings : later.warnings,
                    all);
        }

        /** Whether it failed or was blocked. */
        public boolean stopped() {
            return status == Status.FAILED || status == Status.BLOCKED;
        }
    }

    /** Whether any dataset failed. */
    public boolean failed() {
        return outcomes.stream().anyMatch(Outcome::stopped);
    }

    /** The warnings and errors of all datasets, as lines that start with {@code warning:} or {@code error:}. */
    public List<String> problems() {
        List<String> problems = new ArrayList<>();
        for (Outcome outcome : outcomes) {
            outcome.warnings().forEach(warning -> problems.add("warning: " + outcome.dataset() + ": " + warning));
            if (outcome.stopped()) {
                problems.add("error: " + outcome.dataset() + ": " + outcome.reason());
            }
        }
        return problems;
    }

    /** Whether any record went to the error file or a quarantine. */
    public boolean setAside() {
        return !summary.failures().isEmpty() || outcomes.stream().anyMatch(outcome -> outcome.quarantined() > 0);
    }
}

package io.graflo.runtime.dataset;

import io.graflo.runtime.Failure;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** What a stage made of one row. Each thread has its own, and uses it again for the next row. */
public final class Yield {
    private final List<Map<String, ?>> rows = new ArrayList<>();
    private final List<Failure> failures = new ArrayList<>();
    private final List<Map<String, ?>> parents = new ArrayList<>();
    private final Trace trace;

    /** A yield for one thread of the run that has that trace. */
    public Yield(Trace trace) {
        this.trace = trace;
    }

    /**
     * Forgets the last row, and runs a stage on this one. If it throws, the row yields nothing: ignore the lists.
     *
     * @throws io.graflo.runtime.RecordRejectedException if the row is to be set aside
     * @throws NameClashException if the run is to stop
     */
    public void run(Stage.Rows stage, Map<String, ?> row) {
        rows.clear();
        failures.clear();
        parents.clear();
        stage.apply(row, this);
    }

    /** The rows that leave the stage. */
    public List<Map<String, ?>> rows() {
        return rows;
    }

    /** The failures that the row survived. */
    public List<Failure> failures() {
        return failures;
    }

    /**
     * With a {@link Write#parentKey}, the keys of the records that reached a {@code pluck}, also of those that gave no
     * row. Each holds the key's columns, none null and none converted to its column's type yet. A key may repeat.
     */
    public List<Map<String, ?>> parents() {
        return parents;
    }

    /** What the run has seen. */
    public Trace trace() {
        return trace;
    }
}

package io.graflo.runtime.dataset;

import io.graflo.runtime.Failure;
import io.graflo.runtime.RecordRejectedException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a stage made of one row. Each thread has its own, and uses it again for the next row. */
public final class StageResult {
    private final List<Map<String, ?>> rows = new ArrayList<>();
    private final List<Failure> failures = new ArrayList<>();
    private final List<Map<String, ?>> parents = new ArrayList<>();
    private final PipelineTrace trace;
    private final boolean cells;
    private @Nullable Set<String> withheld;
    private boolean deletion;

    /** A yield for one thread of the run that has that trace. */
    public StageResult(PipelineTrace trace) {
        this(trace, false);
    }

    /** As {@link #StageResult(PipelineTrace)}. If {@code cells}, the records are a text table's, which has no null but empty text. */
    public StageResult(PipelineTrace trace, boolean cells) {
        this.trace = trace;
        this.cells = cells;
    }

    /** A field's value as a filter sees it: an empty cell is null. */
    public @Nullable Object tested(@Nullable Object value) {
        return cells && "".equals(value) ? null : value;
    }

    /** Says whether the next rows are of a record that {@link Pipeline#isDeletion is a deletion}. */
    public void deletion(boolean deletes) {
        deletion = deletes;
    }

    /** Whether the row is of a record that is a deletion, and so may have nothing but its key. */
    public boolean isDeletion() {
        return deletion;
    }

    /**
     * Forgets the last row, and runs a stage on this one. If it throws, the row yields nothing: ignore the lists.
     *
     * @throws RecordRejectedException if the row is to be set aside
     * @throws NameClashException if the run is to stop
     */
    public void run(Stage.Rows stage, Map<String, ?> row) {
        rows.clear();
        failures.clear();
        parents.clear();
        withheld = null;
        try {
            stage.apply(row, this);
        } catch (RecordRejectedException rejection) {
            throw withheld == null ? rejection : new RecordRejectedException(shown(rejection.failure()));
        }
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
     * With a {@link Write#parentKey}, the keys of the records that reached a {@code pluck}, also of those whose list is
     * empty, but not of those that lack it. Each holds the key's columns, none null and none converted to its column's type yet. A key may repeat.
     * It also holds the {@link Write#cursor}, which is null unless the members give it.
     */
    public List<Map<String, ?>> parents() {
        return parents;
    }

    /** What the run has seen. */
    public PipelineTrace trace() {
        return trace;
    }

    /** Adds a row that leaves the stage. */
    public void add(Map<String, ?> row) {
        rows.add(row);
    }

    /** Says that a later step excludes these fields, so that the failures of the next transforms must not show them. */
    public void withhold(Set<String> fields) {
        withheld = fields;
    }

    /** Adds a failure that the row survived. */
    public void fail(Failure failure) {
        failures.add(shown(failure));
    }

    /** A call that names no field has seen them all. A cause and an exception may quote a value. */
    private Failure shown(Failure failure) {
        if (withheld == null || (!failure.fields().isEmpty() && Collections.disjoint(withheld, failure.fields()))) {
            return failure;
        }
        return failure.withDetails(List.of(), "the cause is not shown, since it may quote an excluded value", null);
    }
}

package io.graflo.build.write;

import io.graflo.runtime.dataset.Columns;
import io.graflo.runtime.dataset.Output;
import io.graflo.runtime.dataset.Write;
import io.graflo.runtime.schema.Property;
import io.graflo.spi.Column;
import io.graflo.spi.table.ResumePoint;
import io.graflo.spi.table.TableState;
import java.io.Serializable;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * One table that a run is about to write.
 *
 * @param previous what is stored now, which has no columns if there is nothing
 * @param lineage what the new rows are made from, with the revision that the table gets if its rows change
 * @param holdsNul what {@link io.graflo.spi.table.TableStore#holdsNul} says
 */
public record TableDestination(
        Output output, TableState previous, TableState.Lineage lineage, Mode mode, boolean holdsNul) {
    /** How messages recommend {@code --full}. */
    public static final String FULL = "--full, which discards every stored row and reads the source from its start";

    private static final int HISTORY = 100;

    /**
     * What the command asks of this run.
     *
     * @param full whether the table is rebuilt from the start
     * @param force whether the guards that stop a run are passed
     * @param replay whether the rows are those of an error file
     * @param derived whether the rows can be computed again from other datasets
     */
    public record Mode(boolean full, boolean force, boolean replay, boolean derived) implements Serializable {}

    /** How the manifest names and describes that output. */
    public static TableState.Label label(Output output) {
        return new TableState.Label(output.id(), output.name(), output.description(), output.tags());
    }

    /** How the manifest says to write. */
    public Write write() {
        return output.write();
    }

    /** This destination, as a source has completed its description. */
    public TableDestination with(Columns columns, Write write) {
        Output described = new Output(output.name(), output.id(), output.description(), output.tags(), columns, write);
        return new TableDestination(described, previous, lineage, mode, holdsNul);
    }

    /** Whether the new rows take the place of all stored ones. */
    public boolean replaces() {
        return mode.full() || (write().mode() == Write.Mode.REPLACE && !mode.replay());
    }

    /** Whether rows with one key become one. Records that are replayed into a table with a key are upserted. */
    public boolean upserts() {
        return write().mode() == Write.Mode.UPSERT
                || (write().mode() == Write.Mode.REPLACE
                        && mode.replay()
                        && !write().key().isEmpty());
    }

    /** Whether the run takes the quarantined rows through their batch function again. */
    public boolean retriesQuarantine() {
        return write().mode() != Write.Mode.REPLACE && !mode.replay() && !(mode.full() && mode.force());
    }

    /** Whether rows that are read again must be recognized, since nothing makes them replace themselves. */
    public boolean appendsFromCursor() {
        return write().mode() == Write.Mode.APPEND
                && write().cursor() != null
                && write().parentKey().isEmpty();
    }

    /** Whether a row may have to be known again without a key, by its record or else by its values. */
    public boolean comparesValues() {
        return appendsPlainly() && write().key().isEmpty() && (write().mode() == Write.Mode.APPEND || mode.replay());
    }

    /** The state after a commit at that time. */
    TableState next(Instant time, List<Column> columns, ResumePoint bookmark, RowCounts counts, long quarantined) {
        List<TableState.Entry> history = new ArrayList<>(previous.history());
        history.add(new TableState.Entry(time, output.name(), counts.written()));
        // What depends on the table stays fresh if its rows are the same.
        boolean same = previous.isBuilt() && !counts.changesRows() && Column.sameLayout(columns, previous.columns());
        return new TableState(
                label(output),
                columns,
                previous.rows() + counts.added() - counts.deleted(),
                quarantined,
                same ? lineage.withRevision(previous.lineage().revision()) : lineage,
                new TableState.Keys(write().key(), write().mode() == Write.Mode.UPSERT, write().parentKey()),
                previous.storage(),
                bookmark,
                List.copyOf(history.subList(Math.max(0, history.size() - HISTORY), history.size())));
    }

    /** Whether the pipeline excludes something that the stored or quarantined rows were not made without. */
    public boolean hasNewExcludes() {
        return !previous.lineage().excludes().containsAll(lineage.excludes());
    }

    /** Whether rows are added with no key or parent key to merge them by. */
    boolean appendsPlainly() {
        return !upserts() && write().parentKey().isEmpty();
    }

    /** Without a cursor, every run appends all that it reads, and so its quarantined rows are no copies of any. */
    boolean deduplicates() {
        return write().cursor() != null || mode.full() || mode.replay();
    }

    /** Whether no row gives way to another, or is passed over. */
    boolean keepsEveryRow() {
        return appendsPlainly() && write().cursor() == null;
    }

    /** The descriptions of the declared columns. */
    Map<String, String> descriptions() {
        Map<String, String> descriptions = new LinkedHashMap<>();
        for (Property column : output.columns().declared()) {
            if (column.description() != null) {
                descriptions.put(column.name(), column.description());
            }
        }
        return descriptions;
    }
}

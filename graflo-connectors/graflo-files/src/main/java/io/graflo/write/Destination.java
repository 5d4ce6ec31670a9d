package io.graflo.write;

import io.graflo.runtime.dataset.Output;
import io.graflo.runtime.dataset.Write;
import io.graflo.spi.RunStoppedException;
import io.graflo.table.Bookmark;
import io.graflo.table.Column;
import io.graflo.table.TableState;
import io.graflo.table.TableStore;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;

/**
 * One table that a run is about to write.
 *
 * @param previous what is stored, which has no columns if there is nothing
 * @param lineage what the new rows are made from, with the revision that the table gets if its rows change
 * @param full whether the table is rebuilt from the start
 */
public record Destination(
        TableStore store, Output output, TableState previous, TableState.Lineage lineage, boolean full, Clock clock) {
    private static final int HISTORY = 100;

    /** How the manifest names and describes that output. */
    public static TableState.Label label(Output output) {
        return new TableState.Label(output.id(), output.name(), output.description(), output.tags());
    }

    /** Whether the new rows take the place of all stored ones. */
    public boolean replaces() {
        return full || output.write().mode() == Write.Mode.REPLACE;
    }

    /**
     * Refuses to replace rows with none, unless the manifest allows it.
     *
     * @throws RunStoppedException if it does not
     */
    public void checkReplacement(long newRows) {
        if (replaces() && newRows == 0 && previous.rows() > 0 && !output.write().allowEmpty()) {
            throw new RunStoppedException("there are no rows to replace the " + previous.rows() + " of '"
                    + output.name() + "', which stay; set write.allow_empty: true if an empty table is right");
        }
    }

    /**
     * The state after a commit now, but for its counts.
     *
     * @param written how many rows the run gives the table
     * @param changed whether the table's rows change, so that what depends on it is no longer fresh
     */
    public TableState next(List<Column> columns, Bookmark bookmark, long written, boolean changed) {
        List<TableState.Entry> history = new ArrayList<>(previous.history());
        history.add(new TableState.Entry(clock.instant(), output.name(), written));
        String revision = changed || !previous.isBuilt()
                ? lineage.revision()
                : previous.lineage().revision();
        return new TableState(
                label(output),
                columns,
                previous.rows(),
                replaces() ? 0 : previous.quarantined(),
                new TableState.Lineage(lineage.digest(), revision, lineage.sources(), lineage.inputs()),
                bookmark,
                List.copyOf(history.subList(Math.max(0, history.size() - HISTORY), history.size())));
    }
}

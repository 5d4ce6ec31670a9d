package io.graflo.build.write;

import io.graflo.run.WorkerPool;
import io.graflo.spi.Column;
import io.graflo.spi.file.SpillFile;
import io.graflo.spi.table.TableState;
import java.util.BitSet;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The stored and the arriving rows of one table, side by side.
 *
 * @param stored the stored rows that were loaded, which may be only those that the arriving ones concern
 * @param compared the columns in which rows count as changed
 */
record RowComparison(
        SpillFile spool,
        WorkerPool workers,
        TableState previous,
        List<WorkingBlock> stored,
        List<WorkingBlock> arrived,
        List<Column> compared,
        @Nullable Column cursor,
        LooseColumns loose,
        CarriedValues carried) {

    List<WorkingBlock> all() {
        return Stream.concat(stored.stream(), arrived.stream()).toList();
    }

    RowIndex index(Function<WorkingBlock, BitSet> places, RowIndex.Spec spec) {
        return new RowIndex(spool, workers, all(), places, spec);
    }

    /** Entries by which rows with that key can be compared. Without stored rows, values need not be. */
    RowIndex.Spec versions(List<Column> key, boolean nullsMatch) {
        return new RowIndex.Spec(key, nullsMatch, stored.isEmpty() ? List.of() : loose.firm(compared), loose, cursor);
    }
}

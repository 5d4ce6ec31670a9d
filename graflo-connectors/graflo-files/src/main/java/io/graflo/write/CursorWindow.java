package io.graflo.write;

import io.graflo.spool.Block;
import io.graflo.spool.SpooledCells;
import io.graflo.table.Bookmark;
import io.graflo.table.Bookmark.WindowRow;
import io.graflo.table.Column;
import io.graflo.table.DataType;
import io.graflo.write.WorkingBlock.Flag;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/**
 * Knows by their fingerprints the appended rows at the highest cursor, or within its lookback, which the next run reads
 * again. Of many rows it keeps the lowest fingerprints, which are a fair sample.
 */
final class CursorWindow {
    private static final int MAX_ROWS = 4096;
    private static final DataType NUMBER = DataType.of(DataType.Kind.BIGINT);

    private final Column column;
    private final String basis;
    private final Bookmark.@Nullable Window stored;

    CursorWindow(Column column, String basis, Bookmark.@Nullable Window stored) {
        this.column = column;
        this.basis = basis;
        this.stored = stored != null && stored.basis().equals(basis) ? stored : null;
    }

    /** Flags as known or unknown those of the source's old rows that it can tell. */
    void recognize(List<WorkingBlock> arrived) {
        if (stored == null) {
            return;
        }
        Bookmark.Window window = stored;
        Cursor since = Cursor.of(window.since());
        Map<WindowRow, Integer> unmatched = new HashMap<>();
        window.rows().forEach(row -> unmatched.merge(row, 1, Integer::sum));
        for (WorkingBlock block : arrived) {
            BitSet old = block.rowsWith(Flag.OLD);
            long[] fingerprints = fingerprints(block, old);
            block.forEachCursor(column, old, (place, cursor) -> {
                long fingerprint = fingerprints[place];
                if (fingerprint != Fingerprints.NONE
                        && fingerprint <= window.limit()
                        && cursor.compareTo(since) >= (window.includesSince() ? 0 : 1)) {
                    boolean known =
                            unmatched.merge(new WindowRow(cursor.canonical(), fingerprint), -1, Integer::sum) >= 0;
                    block.flagged(known ? Flag.KNOWN : Flag.UNKNOWN).set(place);
                }
            });
        }
    }

    private static long[] fingerprints(WorkingBlock block, BitSet rows) {
        long[] fingerprints = new long[rows.length()];
        SpooledCells cells = block.block().cells(Block.FINGERPRINT, NUMBER);
        for (int place = 0; place < fingerprints.length; place++) {
            fingerprints[place] = cells.next() ? cells.number() : Fingerprints.NONE;
        }
        return fingerprints;
    }

    /**
     * The window after the arriving rows that are left have been added.
     *
     * @param before the highest cursor of the stored rows, if any stay
     * @param start the lowest cursor that the next run takes
     */
    Bookmark.Window advance(List<WorkingBlock> arrived, @Nullable Cursor before, Cursor start) {
        Sample sample = new Sample();
        Cursor since = start;
        boolean includesSince = true;
        if (before != null && before.compareTo(start) >= 0) {
            Cursor covered = stored == null ? before : Cursor.of(stored.since());
            if (covered.compareTo(start) >= 0) {
                since = covered;
                includesSince = stored != null && stored.includesSince();
            }
            if (stored != null) {
                sample.limit = stored.limit();
                stored.rows().stream()
                        .filter(row -> Cursor.of(row.cursor()).compareTo(start) >= 0)
                        .forEach(sample::add);
            }
        }
        for (WorkingBlock block : arrived) {
            BitSet rows = block.live(Block.Kind.ROW);
            long[] fingerprints = fingerprints(block, rows);
            block.forEachCursor(column, rows, (place, cursor) -> {
                if (fingerprints[place] <= sample.limit && cursor.compareTo(start) >= 0) {
                    sample.add(new WindowRow(cursor.canonical(), fingerprints[place]));
                }
                if (fingerprints[place] == Fingerprints.NONE && cursor.compareTo(start) >= 0) {
                    sample.limit = Long.MIN_VALUE;
                }
            });
        }
        return new Bookmark.Window(basis, since.text(), includesSince, sample.limit, sample.rows());
    }

    /** The rows with the lowest fingerprints. */
    private static final class Sample {
        private static final Comparator<WindowRow> ORDER =
                Comparator.comparingLong(WindowRow::fingerprint).thenComparing(WindowRow::cursor);

        private final PriorityQueue<WindowRow> highestFirst = new PriorityQueue<>(ORDER.reversed());
        long limit = Long.MAX_VALUE;

        void add(WindowRow row) {
            highestFirst.add(row);
            if (highestFirst.size() > MAX_ROWS) {
                limit = Math.min(limit, highestFirst.remove().fingerprint() - 1);
            }
        }

        List<WindowRow> rows() {
            return highestFirst.stream()
                    .filter(row -> row.fingerprint() <= limit)
                    .sorted(ORDER)
                    .toList();
        }
    }
}

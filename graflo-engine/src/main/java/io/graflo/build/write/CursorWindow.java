package io.graflo.build.write;

import io.graflo.build.spool.SpoolBlock;
import io.graflo.build.spool.SpooledCells;
import io.graflo.build.write.WorkingBlock.Flag;
import io.graflo.spi.Column;
import io.graflo.spi.DataType;
import io.graflo.spi.table.ResumePoint;
import io.graflo.spi.table.ResumePoint.WindowRow;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Knows by their fingerprints the appended rows at the highest cursor, or within its lookback, which the next run reads
 * again. Of many rows it keeps the lowest fingerprints, which are a fair sample.
 */
final class CursorWindow {
    static final Column FINGERPRINT = new Column(SpoolBlock.FINGERPRINT, DataType.of(DataType.Kind.BIGINT));

    private static final int MAX_ROWS = 4096;

    /** In the place of a fingerprint, says that a row at that cursor may come from its source with any. It sorts first. */
    private static final long UNSURE = Long.MIN_VALUE;

    private final Column column;
    private final String basis;
    private final ResumePoint.@Nullable Window stored;

    CursorWindow(Column column, String basis, ResumePoint.@Nullable Window stored) {
        this.column = column;
        this.basis = basis;
        this.stored = stored != null && stored.basis().equals(basis) ? stored : null;
    }

    /** Flags as known or unknown those of the source's old rows that it can tell, and as known those that are tried again. */
    void recognize(List<WorkingBlock> arrived, boolean keyed) {
        if (stored == null) {
            return;
        }
        ResumePoint.Window window = stored;
        CursorValue since = CursorValue.of(window.since());
        Map<WindowRow, Integer> unmatched = new HashMap<>();
        window.rows().forEach(row -> unmatched.merge(row, 1, Integer::sum));
        Map<WindowRow, Integer> unmatchedByCatchUp = new HashMap<>(unmatched);
        for (WorkingBlock block : arrived) {
            Map<WindowRow, Integer> left = block.isCatchUp() ? unmatchedByCatchUp : unmatched;
            BitSet old = block.isCatchUp() ? block.live(SpoolBlock.Kind.ROW) : block.rowsWith(Flag.OLD);
            long[] fingerprints = fingerprints(block, old);
            block.forEachCursor(column, old, (place, cursor) -> {
                long fingerprint = fingerprints[place];
                if (fingerprint != Fingerprints.NONE && fingerprint <= window.limit()) {
                    String at = cursor.canonical();
                    if (left.merge(new WindowRow(at, fingerprint), -1, Integer::sum) >= 0) {
                        block.flagged(Flag.KNOWN).set(place);
                    } else if (!block.isCatchUp()
                            && cursor.compareTo(since) >= (window.includesSince() ? 0 : 1)
                            && !left.containsKey(new WindowRow(at, UNSURE))) {
                        block.flagged(Flag.UNKNOWN).set(place);
                    }
                }
            });
        }
        Set<String> missed = new HashSet<>();
        unmatched.forEach((row, left) -> {
            if (left > 0 && row.fingerprint() != UNSURE) {
                missed.add(row.cursor());
            }
        });
        for (WorkingBlock block : missed.isEmpty() ? List.<WorkingBlock>of() : arrived) {
            block.forEachCursor(
                    column,
                    block.rowsWith(Flag.UNKNOWN),
                    (place, cursor) -> block.flagged(Flag.SUSPECT).set(place, missed.contains(cursor.canonical())));
            if (keyed) {
                // The comparison of their keys is certain.
                block.flagged(Flag.UNKNOWN).andNot(block.flagged(Flag.SUSPECT));
                block.flagged(Flag.SUSPECT).clear();
            }
        }
    }

    private static long[] fingerprints(WorkingBlock block, BitSet rows) {
        long[] fingerprints = new long[rows.length()];
        SpooledCells cells = block.block().cells(FINGERPRINT.name(), FINGERPRINT.type());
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
     * @param replayed whether the rows are of an error file, whose records may have been edited
     */
    ResumePoint.Window advance(
            List<WorkingBlock> arrived, @Nullable CursorValue before, CursorValue start, boolean replayed) {
        Sample sample = new Sample();
        CursorValue since = start;
        boolean includesSince = true;
        if (before != null && before.compareTo(start) >= 0) {
            CursorValue covered = stored == null ? before : CursorValue.of(stored.since());
            if (covered.compareTo(start) >= 0) {
                since = covered;
                includesSince = stored != null && stored.includesSince();
            }
            if (stored != null) {
                sample.limit = stored.limit();
                stored.rows().stream()
                        .filter(row -> CursorValue.of(row.cursor()).compareTo(start) >= 0)
                        .forEach(sample::add);
            }
        }
        for (WorkingBlock block : arrived) {
            // A row that mends a stored one has its fingerprint there already.
            BitSet rows = block.rowsWithout(Flag.MATCHED);
            rows.or(block.flagged(Flag.FOUND));
            if (before == null) {
                rows.or(block.live(SpoolBlock.Kind.ROW));
            }
            long[] fingerprints = fingerprints(block, rows);
            block.forEachCursor(column, rows, (place, cursor) -> {
                long fingerprint = fingerprints[place];
                if (cursor.compareTo(start) < 0) {
                    return;
                }
                if (fingerprint != Fingerprints.NONE && fingerprint <= sample.limit) {
                    sample.add(new WindowRow(cursor.canonical(), fingerprint));
                }
                if (fingerprint == Fingerprints.NONE || replayed) {
                    sample.add(new WindowRow(cursor.canonical(), UNSURE));
                }
            });
        }
        return new ResumePoint.Window(basis, since.text(), includesSince, sample.limit, sample.rows());
    }

    /** The rows with the lowest fingerprints. */
    private static final class Sample {
        private static final Comparator<WindowRow> ORDER =
                Comparator.comparingLong(WindowRow::fingerprint).thenComparing(WindowRow::cursor);

        private final PriorityQueue<WindowRow> highestFirst = new PriorityQueue<>(ORDER.reversed());
        private final Set<WindowRow> unsure = new HashSet<>();
        long limit = Long.MAX_VALUE;

        void add(WindowRow row) {
            if (limit == UNSURE || (row.fingerprint() == UNSURE && !unsure.add(row))) {
                return;
            }
            highestFirst.add(row);
            if (highestFirst.size() > MAX_ROWS) {
                limit = Math.min(limit, Math.max(highestFirst.remove().fingerprint(), UNSURE + 1) - 1);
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

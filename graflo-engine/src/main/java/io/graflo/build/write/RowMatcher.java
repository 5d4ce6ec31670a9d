package io.graflo.build.write;

import io.graflo.build.write.RowEntry.Digest;
import io.graflo.build.write.WorkingBlock.Flag;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.function.IntPredicate;
import java.util.function.Predicate;

/** Pairs new rows with old ones where several may have one identity. Each row is matched at most once. */
final class RowMatcher {
    /** Bounds the search among rows that differ only in their loose cells. */
    private static final int MAX_CANDIDATES = 1000;

    private final RowIndex.Partition entries;
    private final Predicate<RowEntry> isOld;
    private final Map<Digest, int[]> unmatched = new HashMap<>();

    RowMatcher(RowIndex.Partition entries, Predicate<RowEntry> isOld) {
        this.entries = entries;
        this.isOld = isOld;
        entries.forEach(entry -> {
            if (isOld.test(entry)) {
                unmatched.computeIfAbsent(entry.whole(), whole -> new int[1])[0]++;
            }
        });
    }

    /** Flags both as matched, and as the same if they are. */
    static void match(RowEntry old, RowEntry row) {
        old.set(Flag.MATCHED);
        row.set(Flag.MATCHED);
        if (old.whole().equals(row.whole())) {
            old.set(Flag.SAME);
            row.set(Flag.SAME);
        }
    }

    /** Flags as the same each new row that passes the test, and whose values an old row has that is still free. */
    void matchEqual(Predicate<RowEntry> isNew) {
        entries.forEach(entry -> {
            int[] left = isNew.test(entry) ? unmatched.get(entry.whole()) : null;
            if (left != null && left[0] > 0) {
                left[0]--;
                entry.set(Flag.MATCHED);
                entry.set(Flag.SAME);
            }
        });
    }

    /**
     * After {@link #matchEqual}, flags the old rows that it used, and pairs the new rows that are left with the others.
     *
     * @param areVersions tells of an old and a new row with one identity whether they are versions of each other
     */
    void matchVersions(Predicate<RowEntry> isNew, BiPredicate<RowEntry, RowEntry> areVersions, CarriedValues carried) {
        Map<Digest, List<RowEntry>> free = new HashMap<>();
        entries.forEach(entry -> {
            int[] left = isOld.test(entry) ? unmatched.get(entry.whole()) : null;
            if (left != null && left[0]-- <= 0) {
                entry.set(Flag.MATCHED);
                entry.set(Flag.SAME);
            } else if (left != null) {
                List<RowEntry> candidates = free.computeIfAbsent(entry.identity(), identity -> new ArrayList<>(1));
                if (candidates.size() < MAX_CANDIDATES) {
                    candidates.add(entry);
                }
            }
        });
        if (free.isEmpty()) {
            return;
        }
        entries.forEach(entry -> {
            List<RowEntry> candidates =
                    isNew.test(entry) && !entry.is(Flag.MATCHED) ? free.get(entry.identity()) : null;
            for (int i = 0; candidates != null && i < candidates.size(); i++) {
                if (areVersions.test(candidates.get(i), entry)) {
                    RowEntry old = candidates.remove(i);
                    match(old, carried.fill(entry, column -> old));
                    return;
                }
            }
        });
    }

    /** Whether they do in the loose cells at the positions that count. */
    static boolean differOnlyByFailures(RowEntry old, RowEntry row, IntPredicate counts) {
        for (int i = 0; i < row.loose().size(); i++) {
            RowEntry.LooseCell cell = row.loose().get(i);
            long before = old.loose().get(i).digest();
            if (cell.digest() != before && !cell.failed() && !(cell.mended() && before == 0) && counts.test(i)) {
                return false;
            }
        }
        return true;
    }
}

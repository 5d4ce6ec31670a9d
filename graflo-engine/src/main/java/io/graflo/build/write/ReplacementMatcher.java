package io.graflo.build.write;

import io.graflo.build.write.WorkingBlock.Flag;
import io.graflo.spi.Column;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Predicate;

/** Finds which of the stored rows that go are among those that come, so that they count as changed or unchanged. */
final class ReplacementMatcher {
    private ReplacementMatcher() {}

    /** Flags the matches, and says whether arriving rows repeat the table's primary key. */
    static boolean match(RowComparison rows, WriteRequest request) {
        if (WorkingBlock.count(rows.stored(), block -> block.rowsWith(Flag.EXPENDABLE)) == 0) {
            return false;
        }
        boolean hasPrimaryKey = !request.primaryKey().isEmpty();
        List<Column> identity = hasPrimaryKey ? request.primaryKey() : request.key();
        RowIndex.Spec spec = identity.isEmpty()
                ? RowIndex.Spec.ofValues(rows.loose().firm(rows.compared()), rows.loose())
                : rows.versions(identity, true);
        Predicate<RowEntry> arrives = entry -> !entry.isStored();
        AtomicBoolean keysRepeat = new AtomicBoolean();
        rows.index(block -> block.stored ? block.rowsWith(Flag.EXPENDABLE) : block.rowsWithout(Flag.MATCHED), spec)
                .forEachPartition(entries -> {
                    RowMatcher matcher = new RowMatcher(entries, RowEntry::isStored);
                    matcher.matchEqual(arrives);
                    matcher.matchVersions(
                            arrives,
                            (old, row) ->
                                    !identity.isEmpty() || RowMatcher.differOnlyByFailures(old, row, cell -> true),
                            rows.carried());
                    if (hasPrimaryKey) {
                        Set<RowEntry.Digest> keys = new HashSet<>();
                        entries.forEach(entry -> {
                            if (arrives.test(entry) && !keys.add(entry.identity())) {
                                keysRepeat.set(true);
                            }
                        });
                    }
                });
        return keysRepeat.get();
    }
}

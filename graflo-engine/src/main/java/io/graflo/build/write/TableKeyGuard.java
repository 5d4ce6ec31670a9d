package io.graflo.build.write;

import io.graflo.build.spool.SpoolBlock;
import io.graflo.runtime.dataset.Write;
import io.graflo.spi.Column;
import io.graflo.spi.RunStoppedException;
import io.graflo.spi.table.TableState;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;

/** A table remembers how it was keyed. Under another key, rows that differ would be merged, so a change is refused. */
final class TableKeyGuard {
    private TableKeyGuard() {}

    /**
     * Refuses a changed key, unless the run is forced.
     *
     * @return whether the run upserts by a key that the stored rows are not known to differ in
     */
    static boolean checkChange(TableDestination destination) {
        TableState.Keys stored = destination.previous().keys();
        Write write = destination.write();
        if (destination.replaces() || destination.previous().rows() == 0) {
            return false;
        }
        refuseChange(destination, "key", stored.key(), write.key());
        refuseChange(destination, "parent_key", stored.parentKey(), write.parentKey());
        return destination.upserts() && !(stored.unique() && isSame(stored.key(), write.key()));
    }

    private static boolean isSame(List<String> one, List<String> other) {
        return Set.copyOf(one).equals(Set.copyOf(other));
    }

    private static void refuseChange(TableDestination destination, String name, List<String> before, List<String> now) {
        if (!before.isEmpty()
                && !now.isEmpty()
                && !isSame(before, now)
                && !destination.mode().force()) {
            throw new RunStoppedException("'" + destination.output().name() + "' is stored with the " + name + " "
                    + before
                    + ", and write." + name + " is now " + now + "; write the old one again, or build with --force to"
                    + " keep the rows under the new one if no two of them would merge, or with "
                    + TableDestination.FULL);
        }
    }

    /** Refuses a key that some stored rows lack or share. All of them are loaded. */
    static void checkUnique(TableDestination destination, RowComparison rows, List<Column> key) {
        AtomicLong distinct = new AtomicLong();
        rows.index(
                        block -> block.stored ? block.live(SpoolBlock.Kind.ROW) : new BitSet(),
                        RowIndex.Spec.ofKey(key, null))
                .forEachPartition(entries -> {
                    Set<RowEntry.Digest> keys = new HashSet<>();
                    entries.forEach(entry -> keys.add(entry.identity()));
                    distinct.addAndGet(keys.size());
                });
        long others = destination.previous().rows() - (key.isEmpty() ? 0 : distinct.get());
        if (others > 0) {
            throw new RunStoppedException("the key " + destination.write().key() + " does not tell the stored rows of '"
                    + destination.output().name() + "' apart: " + others + " of them lack it or repeat another's;"
                    + " choose another key, or build with " + TableDestination.FULL);
        }
    }
}

package io.graflo.build.write;

import io.graflo.build.spool.SpoolBlock.Kind;
import io.graflo.build.write.RowEntry.Digest;
import io.graflo.build.write.WorkingBlock.Flag;
import io.graflo.runtime.dataset.Write;
import io.graflo.spi.Column;
import io.graflo.spi.RunStoppedException;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Keeps a quarantine that is tried in every run from gathering copies of a row, and versions that are out of date. */
final class QuarantinePruner {
    /** A row's fingerprint, or what a quarantined row's mark holds in its place. */
    private static final RowIndex.Spec BY_RECORD = RowIndex.Spec.ofKey(List.of(CursorWindow.FINGERPRINT), null);

    private QuarantinePruner() {}

    static void prune(RowComparison rows, WriteRequest request, PassedOver passed) {
        TableDestination destination = request.destination();
        if (destination.write().mode() == Write.Mode.REPLACE
                || WorkingBlock.count(rows.arrived(), block -> block.live(Kind.QUARANTINED)) == 0) {
            return;
        }
        if (destination.deduplicates() || !destination.appendsPlainly()) {
            dropCopies(rows);
        }
        if (!request.parentKey().isEmpty()) {
            dropSuperseded(rows, request.parentKey(), passed, Kind.PARENT, Kind.PARENT_DELETION);
        } else if (destination.upserts() && !request.key().isEmpty()) {
            dropSuperseded(rows, request.key(), passed, Kind.ROW, Kind.DELETION);
        }
    }

    /**
     * Stops a run without a key that would append one of two identical records and quarantine the other, whose retry
     * would find its twin stored. A record that comes from both its source and the quarantine is no twin of itself.
     */
    static void checkTwins(RowComparison rows) {
        if (WorkingBlock.count(rows.arrived(), block -> block.live(Kind.QUARANTINED)) == 0) {
            return;
        }
        Function<WorkingBlock, BitSet> places = block -> {
            BitSet live = block.stored ? new BitSet() : block.rowsWithout(Flag.BEHIND);
            live.or(block.live(Kind.QUARANTINED));
            return live;
        };
        rows.index(places, BY_RECORD).forEachPartition(entries -> {
            Map<List<?>, Kind> kinds = new HashMap<>();
            entries.forEach(entry -> {
                Kind other = kinds.put(List.of(entry.identity(), entry.block().isCatchUp()), entry.kind());
                if (other != null && other != entry.kind()) {
                    throw new RunStoppedException("a batch function failed on one of two identical records, and a later"
                            + " run could not tell which of them is stored; build again when the function works, or name"
                            + " the columns that identify a row in write.key");
                }
            });
        });
    }

    /** Drops the rows of the last quarantine that the source has just given again. */
    private static void dropCopies(RowComparison rows) {
        rows.index(block -> block.live(Kind.QUARANTINED), BY_RECORD)
                .forEachPartition(entries -> new RowMatcher(
                                entries, entry -> !entry.block().isCatchUp())
                        .matchEqual(entry -> entry.block().isCatchUp()));
        for (WorkingBlock block : rows.arrived()) {
            BitSet copies = block.live(Kind.QUARANTINED);
            copies.and(block.flagged(Flag.SAME));
            block.flagged(Flag.DROPPED).or(copies);
        }
    }

    /** Drops the rows whose key this run stores or deletes in a later version, which their retry would undo. */
    private static void dropSuperseded(RowComparison rows, List<Column> key, PassedOver passed, Kind... versions) {
        Function<WorkingBlock, BitSet> places = block -> {
            BitSet live = block.stored ? new BitSet() : block.live(versions);
            live.or(block.live(Kind.QUARANTINED));
            return live;
        };
        rows.index(places, RowIndex.Spec.ofKey(key, rows.cursor())).forEachPartition(entries -> {
            Map<Digest, RowEntry> kept = new HashMap<>();
            entries.forEach(entry -> {
                if (entry.kind() != Kind.QUARANTINED) {
                    kept.put(entry.identity(), entry);
                }
            });
            entries.forEach(entry -> {
                RowEntry version = kept.get(entry.identity());
                if (entry.kind() == Kind.QUARANTINED && version != null && isLater(version, entry, rows)) {
                    passed.supersede(entry);
                }
            });
        });
    }

    /** The batch function may be what gives a row its cursor, and then nothing says which version is the later. */
    private static boolean isLater(RowEntry version, RowEntry quarantined, RowComparison rows) {
        CursorValue own = quarantined.cursor();
        CursorValue other = version.cursor();
        boolean ordered = rows.cursor() == null || (own != null && (other == null || own.isLike(other)));
        return ordered && version.beats(quarantined);
    }
}

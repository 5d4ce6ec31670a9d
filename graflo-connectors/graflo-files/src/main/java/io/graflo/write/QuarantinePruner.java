package io.graflo.write;

import io.graflo.spool.Block;
import io.graflo.table.Column;
import io.graflo.table.DataType;
import io.graflo.write.RowEntry.Digest;
import io.graflo.write.WorkingBlock.Flag;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Keeps a quarantine that is tried in every run from gathering copies of a row, and versions that are out of date. */
final class QuarantinePruner {
    /** The column under which a quarantined row's mark holds what tells it from other rows. */
    static final Column COPY = new Column("\0copy", DataType.of(DataType.Kind.BIGINT));

    private QuarantinePruner() {}

    /** Drops the rows of the last quarantine that the source has just given again. */
    static void dropCopies(Comparison rows) {
        rows.index(block -> block.live(Block.Kind.QUARANTINED), RowIndex.Spec.ofKey(List.of(COPY), null))
                .forEachPartition(entries -> new RowMatcher(
                                entries, entry -> !entry.block().isCatchUp())
                        .matchEqual(entry -> entry.block().isCatchUp()));
        for (WorkingBlock block : rows.arrived()) {
            BitSet copies = block.live(Block.Kind.QUARANTINED);
            copies.and(block.flagged(Flag.SAME));
            block.flagged(Flag.DROPPED).or(copies);
        }
    }

    /** Drops the rows whose key this run stores or deletes in a later version, which their retry would undo. */
    static void dropSuperseded(Comparison rows, List<Column> key, Block.Kind[] versions, PassedOver passed) {
        Function<WorkingBlock, BitSet> places = block -> {
            BitSet live = block.stored ? new BitSet() : block.live(versions);
            live.or(block.live(Block.Kind.QUARANTINED));
            return live;
        };
        rows.index(places, RowIndex.Spec.ofKey(key, rows.cursor())).forEachPartition(entries -> {
            Map<Digest, RowEntry> kept = new HashMap<>();
            entries.forEach(entry -> {
                if (entry.kind() != Block.Kind.QUARANTINED) {
                    kept.put(entry.identity(), entry);
                }
            });
            entries.forEach(entry -> {
                RowEntry version = kept.get(entry.identity());
                if (entry.kind() == Block.Kind.QUARANTINED && version != null && isLater(version, entry, rows)) {
                    passed.supersede(entry);
                }
            });
        });
    }

    /** The batch function may be what gives a row its cursor, and then nothing says which version is the later. */
    private static boolean isLater(RowEntry version, RowEntry quarantined, Comparison rows) {
        Cursor own = quarantined.cursor();
        Cursor other = version.cursor();
        boolean ordered = rows.cursor() == null || (own != null && (other == null || own.isLike(other)));
        return ordered && version.beats(quarantined);
    }
}

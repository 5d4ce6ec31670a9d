package io.graflo.build.write;

import io.graflo.build.spool.SpoolBlock;
import io.graflo.build.spool.SpoolBlock.Kind;
import io.graflo.build.spool.SpooledCells;
import io.graflo.build.write.WorkingBlock.Flag;
import io.graflo.spi.RunStoppedException;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.LongConsumer;

/**
 * Stops a run without a key that would append one of two identical records and quarantine the other. The retry of that one
 * would find its twin among the stored rows, and be dropped as read again.
 */
final class TwinGuard {
    private TwinGuard() {}

    static void check(List<WorkingBlock> arrived) {
        // A record that comes from both its source and the quarantine is one record, and no twin of itself.
        checkAmong(arrived.stream().filter(WorkingBlock::isCatchUp).toList());
        checkAmong(arrived.stream().filter(block -> !block.isCatchUp()).toList());
    }

    private static void checkAmong(List<WorkingBlock> blocks) {
        Set<Long> quarantined = new HashSet<>();
        for (WorkingBlock block : blocks) {
            forEachFingerprint(block, TableWriter.COPY, block.live(Kind.QUARANTINED), quarantined::add);
        }
        if (quarantined.isEmpty()) {
            return;
        }
        for (WorkingBlock block : blocks) {
            forEachFingerprint(block, SpoolBlock.FINGERPRINT, block.rowsWithout(Flag.BEHIND), fingerprint -> {
                if (quarantined.contains(fingerprint)) {
                    throw new RunStoppedException("a batch function failed on one of two identical records, and a later"
                            + " run could not tell which of them is stored; build again when the function works, or name"
                            + " the columns that identify a row in write.key");
                }
            });
        }
    }

    private static void forEachFingerprint(WorkingBlock block, String column, BitSet places, LongConsumer action) {
        SpooledCells cells = block.block().cells(column, CursorWindow.FINGERPRINT.type());
        for (int place = 0, end = places.length(); place < end; place++) {
            if (cells.next() && places.get(place)) {
                action.accept(cells.number());
            }
        }
    }
}

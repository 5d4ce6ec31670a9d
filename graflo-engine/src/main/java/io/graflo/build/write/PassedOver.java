package io.graflo.build.write;

import java.util.BitSet;

/** Drops arriving rows, and counts why. Any thread may drop one. */
final class PassedOver {
    long readAgain;
    long late;
    long superseded;
    long idleDeletions;

    /** Drops a row that is behind the cursor. */
    synchronized void behind(RowEntry row, boolean storedAlready) {
        row.set(WorkingBlock.Flag.DROPPED);
        readAgain += storedAlready ? 1 : 0;
        late += storedAlready ? 0 : 1;
    }

    /** Drops those rows, which are stored already. */
    void readAgain(WorkingBlock block, BitSet rows) {
        block.flagged(WorkingBlock.Flag.DROPPED).or(rows);
        readAgain += rows.cardinality();
    }

    synchronized void idleDeletion() {
        idleDeletions++;
    }

    synchronized void supersede(RowEntry entry) {
        entry.set(WorkingBlock.Flag.DROPPED);
        entry.set(WorkingBlock.Flag.SUPERSEDED);
        superseded++;
    }
}

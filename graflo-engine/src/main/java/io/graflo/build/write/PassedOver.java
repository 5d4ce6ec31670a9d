package io.graflo.build.write;

/** Drops arriving rows, and counts why. */
final class PassedOver {
    long readAgain;
    long late;
    long superseded;
    long idleDeletions;

    /** Drops a row that is behind the cursor. */
    void behind(RowEntry row, boolean storedAlready) {
        row.set(WorkingBlock.Flag.DROPPED);
        readAgain += storedAlready ? 1 : 0;
        late += storedAlready ? 0 : 1;
    }

    void supersede(RowEntry entry) {
        entry.set(WorkingBlock.Flag.DROPPED);
        superseded++;
    }
}

package io.graflo.build.write;

/**
 * What a run did with the rows of one table.
 *
 * @param added rows that are new
 * @param changed stored rows that got other values
 * @param unchanged rows that came as they are stored
 * @param deleted stored rows that are gone
 * @param readAgain rows that were passed over, since they or later versions of them are stored
 * @param late rows that were passed over for being behind the cursor, though they were never stored
 * @param superseded rows that gave way to a later one of the same run
 * @param idleDeletions deletions of what is not stored
 */
public record RowCounts(
        long added,
        long changed,
        long unchanged,
        long deleted,
        long readAgain,
        long late,
        long superseded,
        long idleDeletions) {
    /** Nothing. */
    public static final RowCounts NONE = new RowCounts(0, 0, 0, 0, 0, 0, 0, 0);

    /** How many of the run's rows the table has. */
    public long written() {
        return added + changed + unchanged;
    }

    /** These counts with those of a later commit. */
    public RowCounts plus(RowCounts later) {
        return new RowCounts(
                added + later.added,
                changed + later.changed,
                unchanged + later.unchanged,
                deleted + later.deleted,
                readAgain + later.readAgain,
                late + later.late,
                superseded + later.superseded,
                idleDeletions + later.idleDeletions);
    }

    boolean changesRows() {
        return added + changed + deleted > 0;
    }
}

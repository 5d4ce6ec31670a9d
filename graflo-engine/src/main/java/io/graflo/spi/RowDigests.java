package io.graflo.spi;

import java.util.BitSet;

/**
 * The digests that a store has kept with the rows of one type, as {@link GraphChanges#digests} or {@link
 * MergedRows#digest} gave them. They let a mirror pass over the rows that are stored as its sources give them. So a
 * row that anything has changed since must have some other number.
 */
public interface RowDigests {
    /** A number that the rows do not exceed, if the store knows one without counting them. */
    default long mostRows() {
        return Long.MAX_VALUE;
    }

    /**
     * One for each row. Unlike all else of a store, this is called on another thread, while the run reads its sources and
     * may be using the store.
     */
    long[] all();

    /** A reader that gives, for all rows of the type, just those at these positions of {@link #all}. */
    GraphReader only(BitSet rows);

    /** How many rows have that property, with a value other than empty text. It need count no more than so many. */
    long filled(String property, long most);
}

package io.graflo.spi.source;

import java.io.Serializable;

/**
 * Whole records of a file or table, which can be read without the rest.
 *
 * @param start the offset of its first byte in a text, or else the number of its first row; 0 for the first part
 * @param lines how many lines the earlier parts have
 * @param inArray whether it starts inside a JSON array
 */
public record SplitRange(long start, long end, long lines, boolean inArray) implements Serializable {
    /** All of an input. */
    public static final SplitRange WHOLE = new SplitRange(0, Long.MAX_VALUE, 0, false);

    /** This range up to that offset. */
    public SplitRange endingAt(long offset) {
        return new SplitRange(start, offset, lines, inArray);
    }
}

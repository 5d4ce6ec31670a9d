package io.graflo.read;

import java.io.Serializable;

/**
 * Whole records of a file or table, which can be read without the rest.
 *
 * @param start the offset of its first byte in a text, or else the number of its first row; 0 for the first part
 * @param lines how many lines the earlier parts have
 * @param inArray whether it starts inside a JSON array
 */
public record FilePart(long start, long end, long lines, boolean inArray) implements Serializable {
    /** All of an input. */
    public static final FilePart WHOLE = new FilePart(0, Long.MAX_VALUE, 0, false);

    FilePart endingAt(long offset) {
        return new FilePart(start, offset, lines, inArray);
    }
}

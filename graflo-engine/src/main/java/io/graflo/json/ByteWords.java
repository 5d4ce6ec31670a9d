package io.graflo.json;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;

/** Looks at text eight bytes at a time. A word has the first byte lowest, and a byte is marked by its top bit. */
public final class ByteWords {
    /** A byte times this is a word of eight of them. */
    public static final long EACH = 0x0101010101010101L;

    /** All bytes marked. */
    public static final long MARKS = EACH << 7;

    /** So many bytes follow text that is read this way, since a word can start at its end or just beyond. */
    public static final int PADDING = 16;

    private static final VarHandle WORD = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    private ByteWords() {}

    /** The eight bytes from that offset. */
    public static long at(byte[] bytes, int offset) {
        return (long) WORD.get(bytes, offset);
    }

    /** Writes eight bytes. */
    public static void put(byte[] bytes, int offset, long word) {
        WORD.set(bytes, offset, word);
    }

    /** Marks the bytes of a word that are that ASCII character. */
    public static long mark(long word, int character) {
        long same = word ^ (character * EACH);
        return ~(((same & ~MARKS) + ~MARKS) | same) & MARKS;
    }

    /** Marks the bytes of a word that are ASCII characters from the first to the last. */
    public static long mark(long word, int first, int last) {
        long low = word & ~MARKS;
        return (low + (0x80 - first) * EACH) & ~(low + (0x7f - last) * EACH) & ~word & MARKS;
    }

    /** The offset in a word of its first byte that is not zero, or 8. */
    public static int first(long word) {
        return Long.numberOfTrailingZeros(word) >>> 3;
    }

    /** The offset of the first such ASCII character in that range, or the range's end. */
    public static int indexOf(byte[] bytes, int character, int from, int to) {
        for (int at = from; at < to; at += Long.BYTES) {
            long found = mark(at(bytes, at), character);
            if (found != 0) {
                return Math.min(to, at + first(found));
            }
        }
        return to;
    }

    /** The offset of the first byte beyond ASCII in that range, or the range's end. */
    public static int asciiEnd(byte[] bytes, int from, int to) {
        int at = from;
        while (at < to && ((at(bytes, at) | at(bytes, at + Long.BYTES)) & MARKS) == 0) {
            at += 2 * Long.BYTES;
        }
        while (at < to && bytes[at] >= 0) {
            at++;
        }
        return Math.min(at, to);
    }

    /** Whether two ranges of that length have the same bytes. Unlike the other methods, it reads nothing beyond them. */
    public static boolean same(byte[] one, int from, byte[] other, int otherFrom, int length) {
        int last = length - Long.BYTES;
        if (last < 0) {
            return Arrays.equals(one, from, from + length, other, otherFrom, otherFrom + length);
        }
        int at = 0;
        while (at(one, from + at) == at(other, otherFrom + at)) {
            if (at == last) {
                return true;
            }
            at = Math.min(at + Long.BYTES, last);
        }
        return false;
    }

    /** The text of a range that is all ASCII. */
    @SuppressWarnings("deprecation") // It is exact for ASCII, and unlike the others does not look at the bytes again.
    public static String ascii(byte[] bytes, int from, int to) {
        return new String(bytes, 0, from, to - from);
    }
}

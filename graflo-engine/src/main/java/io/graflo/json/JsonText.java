package io.graflo.json;

import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/** The small pieces of JSON's text that reading and writing by hand need. */
final class JsonText {
    private static final boolean[] PLAIN = new boolean[256];
    private static final long[] POWERS_OF_TEN = new long[19];

    static {
        for (int c = ' '; c < 0x80; c++) {
            PLAIN[c] = c != '"' && c != '\\';
        }
        for (int i = 0; i < POWERS_OF_TEN.length; i++) {
            POWERS_OF_TEN[i] = i == 0 ? 1 : 10 * POWERS_OF_TEN[i - 1];
        }
    }

    private JsonText() {}

    /** Whether the character is ASCII and stands for itself in a string. */
    static boolean isPlain(char c) {
        return c < PLAIN.length && PLAIN[c];
    }

    /** The offset of the first byte from there on that is not plain, which the padding is not. */
    static int plainEnd(byte[] bytes, int from) {
        for (int at = from; ; at += Long.BYTES) {
            // Flipping one bit makes a quote the least byte from a space on. A subtraction then marks the first byte
            // that is a quote, a control character or a backslash, and one beyond ASCII is marked already.
            long word = ByteWords.at(bytes, at);
            long found = (((word ^ (2 * ByteWords.EACH)) - '!' * ByteWords.EACH)
                            | ((word ^ ('\\' * ByteWords.EACH)) - ByteWords.EACH)
                            | word)
                    & ByteWords.MARKS;
            if (found != 0) {
                return at + ByteWords.first(found);
            }
        }
    }

    /** Writes a number that is not negative, and gives the offset after it. */
    static int digits(long number, byte[] bytes, int from) {
        // 1233 / 4096 is just above the logarithm of 2.
        int estimate = ((Long.SIZE - Long.numberOfLeadingZeros(number | 1)) * 1233) >>> 12;
        int end = from + ((number | 1) >= POWERS_OF_TEN[estimate] ? estimate + 1 : estimate);
        int at = end;
        long rest = number;
        do {
            bytes[--at] = (byte) ('0' + rest % 10);
            rest /= 10;
        } while (rest > 0);
        return end;
    }

    /** What the inside of a string stands for, or null if one of its escapes is not valid. */
    static @Nullable String unescaped(String inside) {
        StringBuilder text = new StringBuilder();
        int from = 0;
        for (int at = inside.indexOf('\\'); at >= 0; at = inside.indexOf('\\', from)) {
            text.append(inside, from, at);
            int simple = "\"\\/bfnrt".indexOf(inside.charAt(at + 1));
            from = at + (simple >= 0 ? 2 : 6);
            if (simple >= 0) {
                text.append("\"\\/\b\f\n\r\t".charAt(simple));
            } else if (inside.charAt(at + 1) == 'u' && isHex(inside, at + 2, from)) {
                text.append((char) HexFormat.fromHexDigits(inside, at + 2, from));
            } else {
                return null;
            }
        }
        return from == 0 ? inside : text.append(inside, from, inside.length()).toString();
    }

    private static boolean isHex(String text, int from, int to) {
        int at = from;
        while (at < Math.min(to, text.length()) && HexFormat.isHexDigit(text.charAt(at))) {
            at++;
        }
        return at == to;
    }
}

package io.graflo.json;

import java.nio.ByteBuffer;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/** The small pieces of JSON's text that reading and writing by hand need. */
final class JsonText {
    private static final long EACH_BYTE = 0x0101010101010101L;
    private static final boolean[] PLAIN = new boolean[256];
    private static final double[] POWERS_OF_TEN = new double[JsonValues.SAFE_DIGITS];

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

    /** The offset of the first byte in that range that is not plain, or its end. {@code words} is little-endian. */
    static int plainEnd(ByteBuffer words, int from, int to) {
        int at = from;
        for (; at <= to - Long.BYTES; at += Long.BYTES) {
            // Eight bytes at a time. A subtraction sets the top bit of the first byte that is a quote, a backslash or
            // below a space, and a byte beyond ASCII has it set already.
            long word = words.getLong(at);
            long found = (((word ^ ('"' * EACH_BYTE)) - EACH_BYTE)
                            | ((word ^ ('\\' * EACH_BYTE)) - EACH_BYTE)
                            | (word - ' ' * EACH_BYTE)
                            | word)
                    & (EACH_BYTE << 7);
            if (found != 0) {
                return at + (Long.numberOfTrailingZeros(found) >>> 3);
            }
        }
        while (at < to && PLAIN[words.get(at) & 0xff]) {
            at++;
        }
        return at;
    }

    @SuppressWarnings("deprecation") // It is exact for ASCII, and unlike the others small enough to be inlined.
    static String ascii(byte[] bytes, int from, int to) {
        return new String(bytes, 0, from, to - from);
    }

    static double powerOfTen(int exponent) {
        return POWERS_OF_TEN[exponent];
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

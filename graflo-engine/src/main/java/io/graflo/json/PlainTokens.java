package io.graflo.json;

import io.graflo.runtime.value.DecimalText;
import java.io.Serial;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** The white space, punctuation and single values of {@link PlainJson}. */
public abstract class PlainTokens {
    private static final int MAX_LONG_DIGITS = 18;
    private static final int MAX_NUMBER_LENGTH = 40;

    final byte[] bytes;
    int at;
    int breaks;
    private final boolean acrossLines;
    private final WideFloats wide;

    PlainTokens(byte[] bytes, boolean acrossLines, WideFloats wide) {
        this.bytes = bytes;
        this.acrossLines = acrossLines;
        this.wide = wide;
    }

    /** Goes on from that offset. */
    public final void moveTo(int offset) {
        at = offset;
    }

    /** The offset of the next byte. */
    public final int position() {
        return at;
    }

    /** How many line breaks it has passed. */
    public final int breaks() {
        return breaks;
    }

    /** The next byte that is no white space, which it moves to but not past. */
    public final byte peek() {
        return bytes[at] > ' ' ? bytes[at] : afterSpace();
    }

    /** Moves past that character if it comes next. */
    public final boolean take(char c) {
        boolean there = peek() == c;
        at += there ? 1 : 0;
        return there;
    }

    private byte afterSpace() {
        for (; ; at++) {
            // Indentation is passed over eight bytes at a time.
            at += ByteWords.first(ByteWords.at(bytes, at) ^ (' ' * ByteWords.EACH));
            byte b = bytes[at];
            if (acrossLines && (b == '\n' || b == '\r')) {
                breaks += b == '\n' && bytes[at - 1] == '\r' ? 0 : 1;
            } else if (b != ' ' && b != '\t') {
                return b;
            }
        }
    }

    /** The value that starts at the next byte, and is no object or array. One that is not wanted may come as null. */
    final @Nullable Object scalar(boolean wanted) {
        return switch (bytes[at]) {
            case '"' -> string(wanted);
            case 't' -> word("true", true);
            case 'f' -> word("false", false);
            case 'n' -> word("null", null);
            default -> number(wanted);
        };
    }

    /** The string whose quote is the next byte, or null if it is not wanted. */
    final @Nullable String string(boolean wanted) {
        int from = at + 1;
        int to = JsonText.plainEnd(bytes, from);
        if (bytes[to] == '"') {
            at = to + 1;
            return wanted ? ByteWords.ascii(bytes, from, to) : null;
        }
        while (bytes[to] != '"' && (bytes[to] < 0 || bytes[to] >= ' ')) {
            to += bytes[to] == '\\' ? 2 : 1;
        }
        String text = bytes[to] == '"'
                ? JsonText.unescaped(new String(bytes, from, to - from, StandardCharsets.UTF_8))
                : null;
        // That character also stands for bytes that are not valid.
        if (text == null || text.indexOf('\uFFFD') >= 0) {
            throw new NotPlain();
        }
        at = to + 1;
        return wanted ? text : null;
    }

    private @Nullable Object word(String word, @Nullable Object value) {
        for (int i = 0; i < word.length(); i++) {
            if (bytes[at++] != word.charAt(i)) {
                throw new NotPlain();
            }
        }
        return value;
    }

    private @Nullable Object number(boolean wanted) {
        int from = at;
        boolean negative = skip('-');
        int first = at;
        long digits = digits(0);
        int point = at;
        if (point - first > MAX_LONG_DIGITS || (bytes[first] == '0' && point - first > 1)) {
            throw new NotPlain();
        }
        digits = skip('.') ? digits(digits) : digits;
        boolean exponent = skip('e') || skip('E');
        if (exponent) {
            at += bytes[at] == '+' || bytes[at] == '-' ? 1 : 0;
            digits(0);
        }
        if (at == point) {
            return negative ? -digits : digits;
        } else if (!exponent && at - from <= JsonValues.SAFE_DIGITS) {
            // Both numbers are exact doubles, so their quotient is the nearest double to the decimal.
            double size = digits / DecimalText.powerOfTen(at - point - 1);
            return negative ? -size : size;
        } else if (at - from > MAX_NUMBER_LENGTH) {
            throw new NotPlain();
        }
        return wanted ? JsonValues.floating(ByteWords.ascii(bytes, from, at), wide) : null;
    }

    /** Appends one digit or more to a number, which is of use only if they are few. */
    private long digits(long before) {
        int from = at;
        long value = before;
        for (; bytes[at] >= '0' && bytes[at] <= '9'; at++) {
            value = value * 10 + (bytes[at] - '0');
        }
        if (at == from) {
            throw new NotPlain();
        }
        return value;
    }

    private boolean skip(char c) {
        boolean there = bytes[at] == c;
        at += there ? 1 : 0;
        return there;
    }

    /** Says that the text is for the parser to read. */
    static final class NotPlain extends RuntimeException {
        @Serial
        private static final long serialVersionUID = 1L;

        NotPlain() {
            super(null, null, false, false);
        }
    }
}

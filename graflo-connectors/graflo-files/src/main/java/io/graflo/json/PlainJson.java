package io.graflo.json;

import io.graflo.runtime.input.Projection;
import java.io.Serial;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A shortcut through everyday JSON, straight from bytes that are known to be valid UTF-8. It gives what {@link
 * JsonValues#read} gives, or else gives up: the parser alone judges what is malformed, and reads all that is rare. Being
 * small, this code also reaches full speed much sooner in a short run.
 */
public final class PlainJson {
    private static final int MAX_DEPTH = 64;
    private static final int MAX_LONG_DIGITS = 18;
    private static final int MAX_NUMBER_LENGTH = 40;
    private static final int NAMES = 128;

    private final byte[] bytes;
    private final ByteBuffer words;
    private final int end;
    private final boolean acrossLines;
    private final WideFloats wide;
    private final @Nullable String[] names = new String[NAMES];
    private final int[] nameOffsets = new int[NAMES];
    private int at;
    private long breaks;

    /** Reads the bytes before {@code end}. Unless {@code acrossLines}, a line break ends all reading. */
    public PlainJson(byte[] bytes, int end, boolean acrossLines, WideFloats wide) {
        this.bytes = bytes;
        words = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        this.end = end;
        this.acrossLines = acrossLines;
        this.wide = wide;
    }

    /** Goes on from that offset. */
    public void moveTo(int offset) {
        at = offset;
    }

    /** The offset of the next byte. */
    public int position() {
        return at;
    }

    /** How many line breaks it has passed. */
    public long breaks() {
        return breaks;
    }

    /** The next byte that is no white space, which it moves to but not past; -1 at the end. */
    public int peek() {
        return at < end && bytes[at] > ' ' ? bytes[at] : afterSpace();
    }

    /** Moves past that character if it comes next. */
    public boolean take(char c) {
        boolean there = peek() == c;
        at += there ? 1 : 0;
        return there;
    }

    /** Moves past that character, or gives up. */
    public void expect(char c) {
        if (!take(c)) {
            throw new NotPlain();
        }
    }

    /** Moves past a name and its colon if the name is that one. */
    public boolean takeName(Name name) {
        long[] expected = name.words;
        int last = expected.length - 1;
        if (peek() != '"' || end - at < Long.BYTES * expected.length) {
            return false;
        }
        long difference = (words.getLong(at + Long.BYTES * last) & name.lastMask) ^ expected[last];
        for (int i = 0; i < last; i++) {
            difference |= words.getLong(at + Long.BYTES * i) ^ expected[i];
        }
        if (difference != 0) {
            return false;
        }
        at += name.length;
        expect(':');
        return true;
    }

    /** Moves past a name and its colon. Names repeat, so the latest ones are kept. */
    public String name() {
        expect('"');
        int from = at;
        int to = JsonText.plainEnd(words, from, end);
        String name = to < end && bytes[to] == '"' ? keptName(from, to) : restOfString(from, to);
        expect(':');
        return name;
    }

    /** The next value, or null if the projection is null and it was skipped. */
    public @Nullable Object value(@Nullable Projection projection) {
        return value(projection, 0);
    }

    private @Nullable Object value(@Nullable Projection projection, int depth) {
        if (peek() != '"') {
            return other(projection, depth);
        }
        int from = at + 1;
        int to = JsonText.plainEnd(words, from, end);
        if (to < end && bytes[to] == '"') {
            at = to + 1;
            return projection == null ? null : JsonText.ascii(bytes, from, to);
        }
        String text = restOfString(from, to);
        return projection == null ? null : text;
    }

    private @Nullable Object other(@Nullable Projection projection, int depth) {
        if (depth > MAX_DEPTH) {
            throw new NotPlain();
        }
        Object value = switch (peek()) {
            case '{' -> object(projection, depth + 1);
            case '[' -> array(projection, depth + 1);
            case 't' -> word("true", true);
            case 'f' -> word("false", false);
            case 'n' -> word("null", null);
            default -> number(projection != null);
        };
        return projection == null ? null : value;
    }

    private Map<String, @Nullable Object> object(@Nullable Projection projection, int depth) {
        at++;
        Map<String, @Nullable Object> object = new SmallObject();
        for (boolean first = true; !take('}'); first = false) {
            if (!first) {
                expect(',');
            }
            String name = name();
            object = SmallObject.with(object, name, value(projection == null ? null : projection.get(name), depth));
        }
        return object;
    }

    private List<@Nullable Object> array(@Nullable Projection projection, int depth) {
        at++;
        List<@Nullable Object> items = new ArrayList<>();
        while (!take(']')) {
            if (!items.isEmpty()) {
                expect(',');
            }
            items.add(value(projection, depth));
        }
        return items;
    }

    private @Nullable Object word(String word, @Nullable Object value) {
        for (int i = 0; i < word.length(); i++) {
            if (at == end || bytes[at++] != word.charAt(i)) {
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
            at += at < end && (bytes[at] == '+' || bytes[at] == '-') ? 1 : 0;
            digits(0);
        }
        if (at == point) {
            return negative ? -digits : digits;
        } else if (!exponent && at - from <= JsonValues.SAFE_DIGITS) {
            // Both numbers are exact doubles, so their quotient is the nearest double to the decimal.
            double size = digits / JsonText.powerOfTen(at - point - 1);
            return negative ? -size : size;
        } else if (at - from > MAX_NUMBER_LENGTH) {
            throw new NotPlain();
        }
        return wanted ? JsonValues.floating(JsonText.ascii(bytes, from, at), wide) : null;
    }

    /** Appends one digit or more to a number, which is of use only if they are few. */
    private long digits(long before) {
        int from = at;
        long value = before;
        for (; at < end && bytes[at] >= '0' && bytes[at] <= '9'; at++) {
            value = value * 10 + (bytes[at] - '0');
        }
        if (at == from) {
            throw new NotPlain();
        }
        return value;
    }

    private boolean skip(char c) {
        boolean there = at < end && bytes[at] == c;
        at += there ? 1 : 0;
        return there;
    }

    private String keptName(int from, int to) {
        at = to + 1;
        int slot = (31 * (31 * (to - from) + bytes[from]) + bytes[to - 1]) & (NAMES - 1);
        String name = names[slot];
        int kept = nameOffsets[slot];
        if (name == null || name.length() != to - from || !isRepeat(kept, from, to)) {
            name = JsonText.ascii(bytes, from, to);
            names[slot] = name;
            nameOffsets[slot] = from;
        }
        return name;
    }

    private boolean isRepeat(int earlier, int from, int to) {
        int same = 0;
        while (same < to - from && bytes[earlier + same] == bytes[from + same]) {
            same++;
        }
        return same == to - from;
    }

    /** A string that starts at {@code from} and has, at {@code first}, an escape or a letter beyond ASCII. */
    private String restOfString(int from, int first) {
        int to = first;
        while (to < end && bytes[to] != '"' && (bytes[to] < 0 || bytes[to] >= ' ')) {
            to += bytes[to] == '\\' ? 2 : 1;
        }
        String text = to < end && bytes[to] == '"'
                ? JsonText.unescaped(new String(bytes, from, to - from, StandardCharsets.UTF_8))
                : null;
        if (text == null) {
            throw new NotPlain();
        }
        at = to + 1;
        return text;
    }

    private int afterSpace() {
        for (; at < end; at++) {
            byte b = bytes[at];
            if (acrossLines && (b == '\n' || b == '\r')) {
                breaks += b == '\n' && bytes[at - 1] == '\r' ? 0 : 1;
            } else if (b != ' ' && b != '\t') {
                return b & 0xff;
            }
        }
        return -1;
    }

    /** A name with its quotes, ready to be compared eight bytes at a time. */
    public static final class Name {
        private final int length;
        private final long[] words;
        private final long lastMask;

        /** Prepares that name. */
        public Name(String name) {
            byte[] quoted = JsonBuffer.text(name).getBytes(StandardCharsets.UTF_8);
            length = quoted.length;
            words = new long[(length + Long.BYTES - 1) / Long.BYTES];
            for (int i = 0; i < length; i++) {
                words[i / Long.BYTES] |= (quoted[i] & 0xffL) << (Byte.SIZE * (i % Long.BYTES));
            }
            lastMask = -1L >>> (Byte.SIZE * (Long.BYTES * words.length - length));
        }
    }

    /** Says that the text is for the parser to read. */
    public static final class NotPlain extends RuntimeException {
        @Serial
        private static final long serialVersionUID = 1L;

        private NotPlain() {
            super(null, null, false, false);
        }
    }
}

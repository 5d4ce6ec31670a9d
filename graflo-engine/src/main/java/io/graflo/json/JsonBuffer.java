package io.graflo.json;

import io.graflo.runtime.value.Convert;
import io.graflo.runtime.value.FloatText;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.Collection;
import java.util.HexFormat;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A growing array of UTF-8 JSON. Decimals, dates, instants and UUIDs are written as text, and floats that are not finite
 * as Python writes them.
 */
public final class JsonBuffer {
    private static final int LONGEST_ESCAPE = 6;
    private static final int LONGEST_INTEGER = 20;

    private byte[] bytes;
    private int length;
    private boolean strict;

    /** An empty one. */
    public JsonBuffer() {
        this(256);
    }

    /** An empty one with room for that many bytes. */
    public JsonBuffer(int room) {
        bytes = new byte[room];
    }

    /** A buffer for JSON that any parser reads: decimals are numbers, and floats that are not finite are text. */
    public static JsonBuffer strict() {
        JsonBuffer buffer = new JsonBuffer();
        buffer.strict = true;
        return buffer;
    }

    /** The value as JSON text. */
    public static String text(@Nullable Object value) {
        JsonBuffer buffer = new JsonBuffer();
        buffer.value(value);
        return buffer.toString();
    }

    /** The array itself, which a later write may replace. Only the first {@link #length} bytes count. */
    public byte[] bytes() {
        return bytes;
    }

    /** How many bytes are written. */
    public int length() {
        return length;
    }

    /** A copy of what is written. */
    public byte[] toBytes() {
        return Arrays.copyOf(bytes, length);
    }

    /** Forgets what is written, and keeps the room. */
    public void clear() {
        length = 0;
    }

    /** Forgets what is written from that offset on. */
    public void truncate(int offset) {
        length = offset;
    }

    /** Writes eight bytes as they are, the lowest first. */
    public void word(long word) {
        reserve(Long.BYTES);
        ByteWords.put(bytes, length, word);
        length += Long.BYTES;
    }

    /** Writes one ASCII character as it is. */
    public void raw(char c) {
        reserve(1);
        bytes[length++] = (byte) c;
    }

    /** Writes two of them. */
    public void raw(char first, char second) {
        reserve(2);
        bytes[length] = (byte) first;
        bytes[length + 1] = (byte) second;
        length += 2;
    }

    /** Writes bytes as they are. */
    public void raw(byte[] source, int from, int to) {
        reserve(to - from);
        System.arraycopy(source, from, bytes, length, to - from);
        length += to - from;
    }

    /** Writes any value of a record or a property. */
    public void value(@Nullable Object value) {
        if (value instanceof String text) {
            string(text);
        } else if (value instanceof Double number) {
            floating(number);
        } else if (value instanceof Long number) {
            integer(number);
        } else {
            other(value);
        }
    }

    /**
     * Opens an object and writes the first members.
     *
     * @param nulls whether members that are null are written
     * @return the offset after the first {@code marked} members
     */
    public int members(MemberName[] names, @Nullable Object[] values, int count, int marked, boolean nulls) {
        int opened = length;
        int mark = opened + 1;
        for (int i = 0; i < count; i++) {
            if (values[i] != null || nulls) {
                name(names[i]);
                value(values[i]);
                mark = i < marked ? length : mark;
            }
        }
        if (length == opened) {
            raw('{');
        } else {
            // It takes the place of the first comma.
            bytes[opened] = '{';
        }
        return mark;
    }

    private void name(MemberName name) {
        if (name.bytes.length > MemberName.SHORT) {
            raw(name.bytes, 0, name.bytes.length);
            return;
        }
        reserve(MemberName.SHORT);
        ByteWords.put(bytes, length, name.first);
        ByteWords.put(bytes, length + Long.BYTES, name.second);
        length += name.bytes.length;
    }

    private void other(@Nullable Object value) {
        if (value instanceof Map<?, ?> map) {
            object(map);
        } else if (value instanceof LocalDate date && date.getYear() >= 1000 && date.getYear() <= 9999) {
            date(date);
        } else if (value instanceof Collection<?> items) {
            array(items);
        } else if (value == null
                || value instanceof JsonNull
                || value instanceof Boolean
                || (value instanceof Number && (strict || !(value instanceof BigDecimal)))) {
            ascii(String.valueOf(value));
        } else {
            string(Convert.toText(value) instanceof String text ? text : value.toString());
        }
    }

    private void date(LocalDate date) {
        raw('"');
        integer(date.getYear());
        datePart(date.getMonthValue());
        datePart(date.getDayOfMonth());
        raw('"');
    }

    private void datePart(int number) {
        raw('-');
        raw((char) ('0' + number / 10), (char) ('0' + number % 10));
    }

    private void object(Map<?, ?> map) {
        raw('{');
        int start = length;
        for (Map.Entry<?, ?> entry : map.entrySet()) {
            if (length > start) {
                raw(',');
            }
            string(String.valueOf(entry.getKey()));
            raw(':');
            value(entry.getValue());
        }
        raw('}');
    }

    private void array(Collection<?> items) {
        raw('[');
        int start = length;
        for (Object item : items) {
            if (length > start) {
                raw(',');
            }
            value(item);
        }
        raw(']');
    }

    private void string(String text) {
        int count = text.length();
        reserve(count + 2);
        byte[] out = bytes;
        int start = length + 1;
        out[length] = '"';
        int plain = 0;
        for (; plain < count; plain++) {
            char c = text.charAt(plain);
            if (!JsonText.isPlain(c)) {
                break;
            }
            out[start + plain] = (byte) c;
        }
        length = start + plain;
        if (plain < count) {
            escaped(text, plain);
        }
        bytes[length++] = '"';
    }

    private void escaped(String text, int from) {
        for (int i = from; i < text.length(); ) {
            int point = text.codePointAt(i);
            i += Character.charCount(point);
            reserve(LONGEST_ESCAPE + 1);
            int shortEscape = "\"\\\n\r\t".indexOf(point);
            if (shortEscape >= 0) {
                bytes[length++] = '\\';
                bytes[length++] = (byte) "\"\\nrt".charAt(shortEscape);
            } else if (point < ' ' || (point >= Character.MIN_SURROGATE && point <= Character.MAX_SURROGATE)) {
                // Half of a surrogate pair has no UTF-8 form.
                ascii("\\u" + HexFormat.of().toHexDigits((char) point));
            } else {
                utf8(point);
            }
        }
        reserve(1);
    }

    private void utf8(int point) {
        int more = point < 0x80 ? 0 : point < 0x800 ? 1 : point < 0x10000 ? 2 : 3;
        bytes[length++] = (byte) (more == 0 ? point : (0xff80 >> more) | (point >> (6 * more)));
        for (int shift = 6 * (more - 1); shift >= 0; shift -= 6) {
            bytes[length++] = (byte) (0x80 | ((point >> shift) & 0x3f));
        }
    }

    private void floating(double number) {
        if (Double.isFinite(number)) {
            reserve(FloatText.MAX_LENGTH);
            length = FloatText.write(number, bytes, length);
        } else if (strict) {
            string(Double.toString(number));
        } else {
            ascii(Double.toString(number));
        }
    }

    private void integer(long number) {
        if (number < 0) {
            ascii(Long.toString(number));
            return;
        }
        reserve(LONGEST_INTEGER);
        length = JsonText.digits(number, bytes, length);
    }

    private void ascii(String text) {
        raw(text.getBytes(StandardCharsets.US_ASCII), 0, text.length());
    }

    private void reserve(int more) {
        if (more > bytes.length - length) {
            grow(more);
        }
    }

    private void grow(int more) {
        // A size that no array can have ends as an OutOfMemoryError, like any other that does not fit.
        long wanted = Math.max((long) length + more, bytes.length * 3L / 2);
        bytes = Arrays.copyOf(bytes, (int) Math.min(wanted, Integer.MAX_VALUE));
    }

    @Override
    public String toString() {
        return new String(bytes, 0, length, StandardCharsets.UTF_8);
    }
}

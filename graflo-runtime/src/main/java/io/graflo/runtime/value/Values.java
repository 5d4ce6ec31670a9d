package io.graflo.runtime.value;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** What holds for every value. */
public final class Values {
    private static final int DESCRIBED_LENGTH = 80;

    private Values() {}

    /** Whether the value is null or empty text. */
    public static boolean isEmpty(@Nullable Object value) {
        return value == null || (value instanceof String text && text.isEmpty());
    }

    /**
     * The value with every integer in it a {@link Long} and every float a {@link Double}; copied only if need be. An
     * integer wider than 64 bits stays a {@link BigInteger}, and a {@link WideFloat} is rounded.
     */
    public static @Nullable Object normalize(@Nullable Object value) {
        if (value == null || value instanceof String || value instanceof Long || value instanceof Double) {
            return value;
        }
        return normalizeOther(value);
    }

    /** As {@link #normalize}, for a value that is passed on: a {@link WideFloat} keeps its digits. */
    public static @Nullable Object normalizeKeepingDigits(@Nullable Object value) {
        return value == null || value instanceof String || isNormal(value) ? value : copy(value, true);
    }

    private static @Nullable Object normalizeOther(Object value) {
        if (value instanceof Number number) {
            return normalizeNumber(number);
        }
        if (value instanceof Boolean || isNormal(value)) {
            return value;
        }
        return copy(value, false);
    }

    static Number normalizeNumber(Number number) {
        if (number instanceof Integer
                || number instanceof Short
                || number instanceof Byte
                || (number instanceof BigInteger big && big.bitLength() < Long.SIZE)) {
            return Long.valueOf(number.longValue());
        }
        if (number instanceof WideFloat wide) {
            return wide.normalized();
        }
        return number instanceof Float ? Double.valueOf(widen(number)) : number;
    }

    /** The number as a double. A {@link Float} is read as it is spelled, so that {@code 0.99f} is 0.99. */
    static double widen(Number number) {
        return number instanceof Float ? Double.parseDouble(number.toString()) : number.doubleValue();
    }

    private static boolean isNormal(@Nullable Object value) {
        if (value == null || value instanceof String) {
            return true;
        }
        if (value instanceof Number number) {
            return normalizeNumber(number).getClass() == number.getClass();
        }
        Collection<?> items =
                value instanceof List<?> list ? list : value instanceof Map<?, ?> map ? map.values() : List.of();
        for (Object item : items) {
            if (!isNormal(item)) {
                return false;
            }
        }
        return true;
    }

    /** Copies all the way down, since asking again at each depth whether a copy is needed would be quadratic. */
    private static @Nullable Object copy(Object value, boolean keepsDigits) {
        return mapLeaves(
                value,
                leaf -> leaf instanceof Number number && !(keepsDigits && leaf instanceof WideFloat)
                        ? normalizeNumber(number)
                        : leaf);
    }

    /**
     * An unmodifiable copy of the lists and maps in a value, at any depth, with the function applied to all else
     * but null.
     */
    public static @Nullable Object mapLeaves(@Nullable Object value, UnaryOperator<Object> leaf) {
        if (value instanceof List<?> list) {
            List<@Nullable Object> items = new ArrayList<>(list.size());
            for (Object item : list) {
                items.add(mapLeaves(item, leaf));
            }
            return Collections.unmodifiableList(items);
        }
        if (value instanceof Map<?, ?> map) {
            Map<Object, @Nullable Object> entries = new LinkedHashMap<>();
            map.forEach((key, item) -> entries.put(key, mapLeaves(item, leaf)));
            return Collections.unmodifiableMap(entries);
        }
        return value == null ? null : leaf.apply(value);
    }

    /** An unmodifiable map of these keys and values, which alternate, in their order. Values may be null. */
    public static Map<String, @Nullable Object> mapOf(@Nullable Object... keysAndValues) {
        Map<String, @Nullable Object> map = new LinkedHashMap<>();
        for (int i = 0; i < keysAndValues.length; i += 2) {
            map.put(String.valueOf(keysAndValues[i]), keysAndValues[i + 1]);
        }
        return Collections.unmodifiableMap(map);
    }

    /** A short rendering of the value for a message, on one line. Text is quoted, and {@code ...} marks a cut. */
    public static String describe(@Nullable Object value) {
        StringBuilder out = new StringBuilder();
        describe(value, out);
        return out.toString();
    }

    private static void describe(@Nullable Object value, StringBuilder out) {
        if (value instanceof String text) {
            appendCut(text, out.append('"'));
            out.append('"');
        } else if (value instanceof Double || value instanceof Float) {
            out.append(FloatText.of(widen((Number) value)));
        } else if (value instanceof List<?> list) {
            describeItems(list, out.append('['));
            out.append(']');
        } else if (value instanceof Map<?, ?> map) {
            describeItems(map.entrySet(), out.append('{'));
            out.append('}');
        } else if (value instanceof Map.Entry<?, ?> entry) {
            describe(entry.getKey(), out);
            describe(entry.getValue(), out.append(": "));
        } else {
            appendCut(String.valueOf(value), out);
        }
    }

    private static void describeItems(Collection<?> items, StringBuilder out) {
        String separator = "";
        for (Object item : items) {
            out.append(separator);
            if (out.length() >= DESCRIBED_LENGTH) {
                out.append("...");
                return;
            }
            describe(item, out);
            separator = ", ";
        }
    }

    private static void appendCut(String text, StringBuilder out) {
        int limit = out.length() + DESCRIBED_LENGTH;
        int at = 0;
        while (at < text.length() && out.length() < limit) {
            int point = text.codePointAt(at);
            at += Character.charCount(point);
            if (point < 0x80 || isHidden(point)) {
                for (char unit : Character.toChars(point)) {
                    Digest.appendEscaped(unit, out);
                }
            } else {
                out.appendCodePoint(point);
            }
        }
        if (at < text.length()) {
            out.append("...");
        }
    }

    /** Characters that would break the line, or that a reader could not see although they may be the fault. */
    private static boolean isHidden(int point) {
        int type = Character.getType(point);
        return type == Character.CONTROL
                || type == Character.FORMAT
                || type == Character.SURROGATE
                || Character.isSpaceChar(point);
    }
}

package io.graflo.runtime.store;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The ways in which a key can spell a number or a boolean, as bits. Where no type converts them, 123 and "123" are two
 * keys, although a JSON file and a CSV file mean one thing by them.
 */
public final class KeySpelling {
    /** As in 123. */
    public static final int INTEGER = 1;

    /** As in 123.0. */
    public static final int WHOLE_FLOAT = 2;

    /** As in "123". */
    public static final int DIGITS = 4;

    /** As in "123.0". */
    public static final int DIGITS_POINT_ZERO = 8;

    /** The four above. */
    public static final int WHOLE_NUMBERS = INTEGER | WHOLE_FLOAT | DIGITS | DIGITS_POINT_ZERO;

    private static final int FRACTION = 16;
    private static final int FRACTION_TEXT = 32;
    private static final int BOOLEAN = 64;
    private static final int BOOLEAN_TEXT = 128;
    private static final int OTHER = 256;

    /** One for each bit, in order. Stores record them, so they never change. */
    private static final List<String> EXAMPLES =
            List.of("123", "123.0", "\"123\"", "\"123.0\"", "1.5", "\"1.5\"", "true", "\"true\"", "other");

    /** Spellings as a value, each followed by those of the same values as text. */
    private static final int[] CLASHES = {
        INTEGER | WHOLE_FLOAT, DIGITS | DIGITS_POINT_ZERO, FRACTION, FRACTION_TEXT, BOOLEAN, BOOLEAN_TEXT
    };

    private KeySpelling() {}

    /** The value's bit, or 0 if it is null or empty. */
    public static int of(@Nullable Object value) {
        if (value instanceof String text) {
            return text.isEmpty() ? 0 : text.charAt(0) > '9' && text.length() > "false".length() ? OTHER : ofText(text);
        }
        return value instanceof Long ? INTEGER : value == null ? 0 : ofOther(value);
    }

    private static int ofOther(Object value) {
        if (value instanceof BigDecimal) {
            // Keys and digests have an untyped decimal as its text.
            return ofText(value.toString());
        }
        if (value instanceof Integer
                || value instanceof BigInteger
                || value instanceof Short
                || value instanceof Byte) {
            return INTEGER;
        }
        if (value instanceof Number number) {
            return number.doubleValue() == Math.rint(number.doubleValue()) ? WHOLE_FLOAT : FRACTION;
        }
        return value instanceof Boolean ? BOOLEAN : OTHER;
    }

    private static int ofText(String text) {
        if (text.charAt(0) > '9') {
            return text.equalsIgnoreCase("true") || text.equalsIgnoreCase("false") ? BOOLEAN_TEXT : OTHER;
        }
        int start = text.charAt(0) == '-' ? 1 : 0;
        int point = skip(text, start, '9');
        // No number is written as 007.
        if (point == start || (text.charAt(start) == '0' && point > start + 1)) {
            return OTHER;
        }
        if (point == text.length()) {
            return DIGITS;
        }
        if (text.charAt(point) != '.' || skip(text, point + 1, '9') < text.length()) {
            return OTHER;
        }
        return skip(text, point + 1, '0') == text.length() ? DIGITS_POINT_ZERO : FRACTION_TEXT;
    }

    private static int skip(String text, int from, char highest) {
        int at = from;
        while (at < text.length() && text.charAt(at) >= '0' && text.charAt(at) <= highest) {
            at++;
        }
        return at;
    }

    /** An example of each of those bits. */
    public static List<String> examples(int bits) {
        List<String> examples = new ArrayList<>();
        for (int i = 0; i < EXAMPLES.size(); i++) {
            if ((bits & 1 << i) != 0) {
                examples.add(EXAMPLES.get(i));
            }
        }
        return examples;
    }

    /** The bits of which these are the {@link #examples}. */
    public static int ofExamples(Collection<?> examples) {
        int bits = 0;
        for (int i = 0; i < EXAMPLES.size(); i++) {
            bits |= examples.contains(EXAMPLES.get(i)) ? 1 << i : 0;
        }
        return bits;
    }

    /** Two of the spellings in which one value would be two keys, as in {@code 123 and "123"}; or null. */
    public static @Nullable String clash(int bits) {
        for (int i = 0; i < CLASHES.length; i += 2) {
            if ((bits & CLASHES[i]) != 0 && (bits & CLASHES[i + 1]) != 0) {
                return examples(bits & CLASHES[i]).get(0) + " and "
                        + examples(bits & CLASHES[i + 1]).get(0);
            }
        }
        return null;
    }

    /**
     * Why a field of a key cannot take more spellings, or null if it can.
     *
     * @param type such as {@code vertex van}
     * @param hashed whether the key has the field's digest, and not its value
     * @param before the spellings that it has so far
     */
    public static @Nullable String refusal(String type, String field, boolean hashed, int before, int more) {
        // What an earlier release stored in both spellings does not stop every later run.
        String clash = null;
        for (int i = 0; i < CLASHES.length && clash == null; i += 2) {
            int pair = CLASHES[i] | CLASHES[i + 1];
            clash = clash(before & pair) == null ? clash((before | more) & pair) : null;
        }
        if (clash == null) {
            return null;
        }
        String kind = conversionTo(before == 0 ? more : before);
        return "the " + (hashed ? "digest" : "identity") + " of " + type + " would have '" + field + "' both like "
                + clash
                + ", and so store one thing twice; convert the field before the step reads it, with types: {" + field
                + ": " + kind + "} on the resource"
                + (hashed ? "" : ", or give the property a type and load with --mirror");
    }

    /** The entry of a resource's {@code types} that gives those spellings. */
    private static String conversionTo(int bits) {
        if ((bits & ~BOOLEAN_TEXT) == BOOLEAN) {
            return "bool";
        }
        if ((bits & (OTHER | BOOLEAN | BOOLEAN_TEXT)) != 0 || (bits & (INTEGER | WHOLE_FLOAT | FRACTION)) == 0) {
            return "str";
        }
        return (bits & (WHOLE_FLOAT | FRACTION)) != 0 ? "float" : "int";
    }
}

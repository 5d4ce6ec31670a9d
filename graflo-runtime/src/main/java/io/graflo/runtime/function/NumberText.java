package io.graflo.runtime.function;

import io.graflo.runtime.Invalid;
import io.graflo.runtime.value.DecimalText;

/** Reads numbers as {@code int} and {@code float} do. */
final class NumberText {
    private static final Invalid NOT_AN_INTEGER = new Invalid("not the digits of an integer");
    private static final Invalid NOT_A_FLOAT = new Invalid("not a number");
    private static final Invalid COMMA = new Invalid("not a plain number; for commas use parse_number of graflo.text");

    private static final int SAFE_DIGITS = 18;

    private NumberText() {}

    static Object toInt(String text) {
        int length = text.length();
        if (length == 0 || length > SAFE_DIGITS) {
            return toInt(text, 10);
        }
        long sum = 0;
        for (int i = text.charAt(0) == '-' && length > 1 ? 1 : 0; i < length; i++) {
            char digit = (char) (text.charAt(i) - '0');
            if (digit > 9) {
                return toInt(text, 10);
            }
            sum = 10 * sum + digit;
        }
        return text.charAt(0) == '-' ? -sum : sum;
    }

    static Object toInt(String original, int base) {
        String text = plain(original);
        boolean negative = text.startsWith("-");
        int start = negative || text.startsWith("+") ? 1 : 0;
        String prefix = base == 2 ? "0b" : base == 8 ? "0o" : base == 16 ? "0x" : null;
        if (prefix != null && text.startsWith(prefix, start)) {
            start += text.startsWith("_", start + 2) ? 3 : 2;
        }
        if (start == text.length()) {
            return NOT_AN_INTEGER;
        }
        // Summed below zero, where a long reaches one further.
        long sum = 0;
        for (int i = start; i < text.length(); i++) {
            int digit = Character.digit(text.charAt(i), base);
            if (digit >= 0) {
                if (sum < (Long.MIN_VALUE + digit) / base) {
                    return FailureCauses.TOO_WIDE;
                }
                sum = sum * base - digit;
            } else if (i == start || !joinsDigits(text, i, base)) {
                return text.indexOf(',') < 0 ? NOT_AN_INTEGER : COMMA;
            }
        }
        return negative ? (Object) sum : Arithmetic.negate(sum);
    }

    static Object toFloat(String text) {
        long packed = DecimalText.scan(text);
        return DecimalText.roundsOnce(packed) ? (Object) DecimalText.toDouble(packed) : anyToFloat(plain(text));
    }

    private static Object anyToFloat(String text) {
        for (int i = text.indexOf('_'); i >= 0; i = text.indexOf('_', i + 1)) {
            if (!joinsDigits(text, i, 10)) {
                return NOT_A_FLOAT;
            }
        }
        String decimal = text.replace("_", "");
        if (DecimalText.matches(decimal)) {
            double nearest = Double.parseDouble(decimal);
            // Overflow shows as an infinity, as in Python; underflow would pass for a real zero.
            return nearest == 0 ? Arithmetic.inRange(nearest, isZero(decimal)) : (Object) nearest;
        }
        String word = text.startsWith("-") || text.startsWith("+") ? text.substring(1) : text;
        if (word.equals("inf") || word.equals("infinity")) {
            return text.startsWith("-") ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY;
        }
        return word.equals("nan") ? (Object) Double.NaN : text.indexOf(',') < 0 ? NOT_A_FLOAT : COMMA;
    }

    private static boolean isZero(String decimal) {
        return decimal.chars().takeWhile(c -> c != 'e').noneMatch(c -> c >= '1' && c <= '9');
    }

    private static boolean joinsDigits(String text, int at, int base) {
        return text.charAt(at) == '_'
                && at > 0
                && at + 1 < text.length()
                && Character.digit(text.charAt(at - 1), base) >= 0
                && Character.digit(text.charAt(at + 1), base) >= 0;
    }

    /** Trimmed, in lower case and all ASCII: other scripts' digits are translated, and the rest become {@code ?}. */
    private static String plain(String text) {
        StringBuilder out = new StringBuilder(text.length());
        for (int at = 0; at < text.length(); ) {
            int point = text.codePointAt(at);
            at += Character.charCount(point);
            if (StringSplitting.isWhitespace(point) && (point < 0x1c || point > 0x1f)) {
                out.append(' ');
            } else if (point > ' ' && point < 0x80) {
                out.append(Character.toLowerCase((char) point));
            } else {
                out.append(Character.isDigit(point) ? Character.forDigit(Character.digit(point, 10), 10) : '?');
            }
        }
        return out.toString().trim();
    }
}

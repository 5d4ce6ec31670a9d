package io.graflo.codegen.yaml;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The meaning of unquoted text in YAML 1.1, except that a date stays text. SnakeYAML's own resolver departs from the
 * standard, and so from Python GraFlo: it takes {@code 65e13} for a number.
 */
final class PlainScalars {
    /** Longer text is not looked at, since reading a number takes quadratic time. */
    private static final int MAX_NUMBER = 1_000;

    private static final Set<String> NULLS = Set.of("", "~", "null", "Null", "NULL");
    private static final Set<String> TRUE = Set.of("true", "True", "TRUE", "yes", "Yes", "YES", "on", "On", "ON");
    private static final Set<String> FALSE = Set.of("false", "False", "FALSE", "no", "No", "NO", "off", "Off", "OFF");
    private static final Set<String> NAN = Set.of(".nan", ".NaN", ".NAN");
    private static final Pattern INFINITY = Pattern.compile("[-+]?\\.(?:inf|Inf|INF)");
    private static final Pattern INTEGER = Pattern.compile(
            "[-+]?(?:0b_*[01][01_]*|0x_*\\p{XDigit}[\\p{XDigit}_]*|0[0-7_]*|[1-9][0-9_]*(?::[0-5]?[0-9])*+)");
    private static final Pattern FLOAT =
            Pattern.compile("(?:[-+]?[0-9][0-9_]*\\.[0-9_]*|\\.[0-9][0-9_]*)(?:[eE][-+][0-9]+)?");
    private static final Pattern BASE_60_FLOAT = Pattern.compile("[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])++\\.[0-9_]*");

    private PlainScalars() {}

    static @Nullable Object resolve(String text) {
        if (NULLS.contains(text)) {
            return null;
        } else if (TRUE.contains(text) || FALSE.contains(text)) {
            return TRUE.contains(text);
        } else if (text.length() > MAX_NUMBER || Character.isLetter(text.charAt(0))) {
            return text;
        }
        boolean negative = text.startsWith("-");
        String digits = text.substring(negative || text.startsWith("+") ? 1 : 0).replace("_", "");
        if (INTEGER.matcher(text).matches()) {
            BigInteger value = negative ? integer(digits).negate() : integer(digits);
            return value.bitLength() < Long.SIZE ? (Object) value.longValue() : value;
        } else if (FLOAT.matcher(text).matches()) {
            return Double.parseDouble(text.replace("_", ""));
        } else if (BASE_60_FLOAT.matcher(text).matches()) {
            int point = digits.indexOf('.');
            return Double.parseDouble(
                    (negative ? "-" : "") + base60(digits.substring(0, point)) + digits.substring(point));
        } else if (INFINITY.matcher(text).matches()) {
            return negative ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY;
        }
        return NAN.contains(text) ? (Object) Double.NaN : text;
    }

    private static BigInteger integer(String digits) {
        if (digits.startsWith("0b") || digits.startsWith("0x")) {
            return new BigInteger(digits.substring(2), digits.charAt(1) == 'b' ? 2 : 16);
        }
        return digits.startsWith("0") ? new BigInteger(digits, 8) : base60(digits);
    }

    private static BigInteger base60(String digits) {
        return Arrays.stream(digits.split(":", -1))
                .map(BigInteger::new)
                .reduce(
                        BigInteger.ZERO,
                        (sum, part) -> sum.multiply(BigInteger.valueOf(60)).add(part));
    }
}

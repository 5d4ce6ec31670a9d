package io.graflo.runtime.value;

import java.math.BigDecimal;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** The order of numbers and of text, which filters and functions share. */
public final class Ordering {
    /** The result when a number is NaN, and so neither less, equal nor greater. */
    public static final int UNORDERED = 2;

    private Ordering() {}

    /** -1, 0 or 1, by code point. {@link String#compareTo} would put U+FFFF after an emoji. */
    public static int ofText(String a, String b) {
        int at = 0;
        while (at < a.length() && at < b.length()) {
            int left = a.codePointAt(at);
            int right = b.codePointAt(at);
            if (left != right) {
                return left < right ? -1 : 1;
            }
            at += Character.charCount(left);
        }
        return Integer.compare(a.length(), b.length());
    }

    /** -1, 0, 1 or {@link #UNORDERED}, by exact value, for numbers of any classes. Beside a decimal, a float is the number that its shortest text spells, so 0.1 equals the decimal 0.1. */
    public static int ofNumbers(Number a, Number b) {
        if (a instanceof Double x) {
            if (b instanceof Long y) {
                return ofMixed(x, y);
            }
            if (b instanceof Double y) {
                return ofFloats(x, y);
            }
        } else if (a instanceof Long x && b instanceof Long y) {
            return Long.compare(x, y);
        }
        return ofOthers(Values.normalizeNumber(a), Values.normalizeNumber(b));
    }

    private static int ofFloats(double a, double b) {
        return a > b ? 1 : a < b ? -1 : a == b ? 0 : UNORDERED;
    }

    private static int ofMixed(double a, long b) {
        // Rounding keeps order, so only a tie needs a closer look.
        int order = ofFloats(a, (double) b);
        return order != 0 ? order : a == 0x1p63 ? 1 : Long.compare((long) a, b);
    }

    private static int ofOthers(Number a, Number b) {
        if (a instanceof Long x && b instanceof Double y) {
            return y.isNaN() ? UNORDERED : -ofMixed(y, x);
        }
        if ((a instanceof Long || a instanceof Double) && (b instanceof Long || b instanceof Double)) {
            return ofNumbers(a, b);
        }
        BigDecimal x = exact(a, b instanceof BigDecimal);
        BigDecimal y = exact(b, a instanceof BigDecimal);
        if (x == null || y == null) {
            return ofFloats(x == null ? Values.widen(a) : 0, y == null ? Values.widen(b) : 0);
        }
        return x.compareTo(y);
    }

    /** Null for NaN and the infinities. */
    private static @Nullable BigDecimal exact(Number number, boolean asWritten) {
        if (number instanceof BigDecimal decimal) {
            return decimal;
        }
        if (number instanceof BigInteger wide) {
            return new BigDecimal(wide);
        }
        if (number instanceof Long integer) {
            return BigDecimal.valueOf(integer.longValue());
        }
        double real = Values.widen(number);
        return !Double.isFinite(real) ? null : asWritten ? new BigDecimal(FloatText.of(real)) : new BigDecimal(real);
    }
}

package io.graflo.runtime.value;

import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The comparisons of vertex filters and of identities. In a filter, null or a mix of kinds makes every one false. */
public final class ValueComparisons {
    private static final int OTHER_KIND = 3;

    private ValueComparisons() {}

    /** Whether the property equals the operand. */
    public static boolean eq(@Nullable Object property, @Nullable Object operand) {
        return property instanceof String text ? text.equals(operand) : order(property, operand) == 0;
    }

    /** Whether the property is of the operand's kind and differs from it. */
    public static boolean ne(@Nullable Object property, @Nullable Object operand) {
        int order = order(property, operand);
        return order != 0 && order != OTHER_KIND;
    }

    /** Whether the property is greater than the operand. */
    public static boolean gt(@Nullable Object property, @Nullable Object operand) {
        return order(property, operand) == 1;
    }

    /** Whether the property is at least the operand. */
    public static boolean ge(@Nullable Object property, @Nullable Object operand) {
        int order = order(property, operand);
        return order == 0 || order == 1;
    }

    /** Whether the property is less than the operand. */
    public static boolean lt(@Nullable Object property, @Nullable Object operand) {
        return order(property, operand) < 0;
    }

    /** Whether the property is at most the operand. */
    public static boolean le(@Nullable Object property, @Nullable Object operand) {
        return order(property, operand) <= 0;
    }

    /** Whether the property is text that starts with the operand. */
    public static boolean startsWith(@Nullable Object property, @Nullable Object operand) {
        return property instanceof String text && operand instanceof String part && text.startsWith(part);
    }

    /** Whether the property is text that ends with the operand. */
    public static boolean endsWith(@Nullable Object property, @Nullable Object operand) {
        return property instanceof String text && operand instanceof String part && text.endsWith(part);
    }

    /** Whether the property is text that contains the operand. */
    public static boolean contains(@Nullable Object property, @Nullable Object operand) {
        return property instanceof String text && operand instanceof String part && text.contains(part);
    }

    /** Whether the property equals one of the operands. */
    public static boolean in(@Nullable Object property, List<?> operands) {
        for (Object operand : operands) {
            if (eq(property, operand)) {
                return true;
            }
        }
        return false;
    }

    /** Decimal text as a number: an integer if it is only a sign and digits, else a float. Other values stay. */
    public static @Nullable Object asNumber(@Nullable Object property) {
        if (!(property instanceof String text)) {
            return property;
        }
        long packed = DecimalText.scan(text);
        if (DecimalText.isInteger(packed)) {
            return DecimalText.unscaled(packed);
        }
        return DecimalText.roundsOnce(packed) ? (Object) DecimalText.toDouble(packed) : anyTextAsNumber(text);
    }

    private static Object anyTextAsNumber(String untrimmed) {
        String text = Convert.trim(untrimmed);
        DecimalDigits numeral = DecimalDigits.of(text);
        if (numeral == null) {
            return untrimmed;
        }
        if (!numeral.integral()) {
            double nearest = Double.parseDouble(text);
            return numeral.digits().isEmpty() ? (Object) nearest : new WideFloat(text, nearest).normalized();
        }
        // Parsing is quadratic, and the leading digits alone already exceed every finite float and every decimal.
        String digits = numeral.digits();
        String leading = digits.substring(0, Math.min(digits.length(), NumberConversions.MAX_DIGITS + 1));
        return Values.normalizeNumber(new DecimalDigits(numeral.negative(), leading, 0, true)
                .toDecimal()
                .toBigInteger());
    }

    private static int order(@Nullable Object a, @Nullable Object b) {
        return a instanceof Number x && b instanceof Number y ? Ordering.ofNumbers(x, y) : orderOfOthers(a, b);
    }

    private static int orderOfOthers(@Nullable Object a, @Nullable Object b) {
        if (a instanceof String x && b instanceof String y) {
            return Ordering.ofText(x, y);
        }
        if (a instanceof Boolean x && b instanceof Boolean y) {
            return x.compareTo(y);
        }
        if (a instanceof LocalDate x && b instanceof LocalDate y) {
            return Integer.signum(x.compareTo(y));
        }
        if (a instanceof Instant x && b instanceof Instant y) {
            return Integer.signum(x.compareTo(y));
        }
        if (a instanceof UUID x && b instanceof UUID y) {
            // Unsigned, so that UUIDs are in the order of their text.
            int high = Long.compareUnsigned(x.getMostSignificantBits(), y.getMostSignificantBits());
            return high != 0 ? high : Long.compareUnsigned(x.getLeastSignificantBits(), y.getLeastSignificantBits());
        }
        return OTHER_KIND;
    }

    /**
     * Whether two identity values are the same. {@code 1}, {@code 1.0}, {@code true} and {@code "1"} all differ; decimals
     * and floats compare by value, with NaN the same as itself; lists and maps compare by content.
     */
    public static boolean sameIdentity(@Nullable Object a, @Nullable Object b) {
        return a instanceof String text ? text.equals(b) : Objects.deepEquals(canonical(a), canonical(b));
    }

    /** A hash code that agrees with {@link #sameIdentity}. */
    public static int identityHash(@Nullable Object value) {
        if (value instanceof String text) {
            return text.hashCode();
        }
        return value instanceof byte[] bytes ? Arrays.hashCode(bytes) : Objects.hashCode(canonical(value));
    }

    /** The one value that stands for all that are the same identity. */
    private static @Nullable Object canonical(@Nullable Object value) {
        if (value instanceof BigDecimal decimal) {
            return decimal.stripTrailingZeros();
        }
        if (value instanceof Number number) {
            Number normal = Values.normalizeNumber(number);
            return normal instanceof Double real && real == 0 ? Double.valueOf(0) : normal;
        }
        return value instanceof List || value instanceof Map
                ? Values.mapLeaves(value, ValueComparisons::canonical)
                : value;
    }
}

package io.graflo.runtime.value;

import io.graflo.runtime.Invalid;
import java.math.BigDecimal;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** The conversions to numbers, for all that is not already of the wanted class. */
final class NumberConversions {
    static final int MAX_DIGITS = 1000;
    static final Invalid TOO_LONG = new Invalid("a decimal has at most 1,000 digits");

    private static final Invalid NOT_A_NUMBER = new Invalid("not a number");
    private static final Invalid AMBIGUOUS = new Invalid("ambiguous: a comma may group digits or start the fraction;"
            + " read it with parse_number of graflo.text and a locale");
    private static final Invalid NOT_WHOLE = new Invalid("not a whole number; round it, or declare FLOAT or DECIMAL");
    private static final Invalid TOO_WIDE = new Invalid("does not fit 64 bits; declare DECIMAL or STRING");
    private static final Invalid INEXACT = new Invalid("a float cannot hold it exactly; declare DECIMAL or STRING");
    private static final Invalid NOT_FINITE = new Invalid("not a finite number");
    private static final Invalid TOO_LARGE = new Invalid("too large for a float");

    private NumberConversions() {}

    static @Nullable Object textToInt(String text) {
        long packed = DecimalText.scan(text);
        return DecimalText.isInteger(packed) ? (Object) DecimalText.unscaled(packed) : anyTextToInt(text);
    }

    private static @Nullable Object anyTextToInt(String untrimmed) {
        String text = Convert.trim(untrimmed);
        Numeral numeral = Numeral.of(text);
        if (numeral == null) {
            return refuse(text);
        }
        Numeral stripped = numeral.stripped();
        if (stripped.scale() > 0) {
            return NOT_WHOLE;
        }
        return stripped.plainLength() > 19
                ? TOO_WIDE
                : toInt(stripped.toDecimal().toBigInteger());
    }

    static @Nullable Object toInt(Object other) {
        Object value = Values.normalize(other);
        if (value instanceof Double boxed) {
            double number = boxed;
            if (number != Math.rint(number)) {
                return Double.isNaN(number) ? NOT_FINITE : NOT_WHOLE;
            }
            return number >= -0x1p63 && number < 0x1p63 ? (Object) (long) number : TOO_WIDE;
        }
        if (value instanceof BigDecimal decimal) {
            return textToInt(decimal.toString());
        }
        return value instanceof Long ? value : value instanceof BigInteger ? TOO_WIDE : NOT_A_NUMBER;
    }

    static @Nullable Object textToFloat(String text) {
        long packed = DecimalText.scan(text);
        return DecimalText.roundsOnce(packed) ? (Object) DecimalText.toDouble(packed) : anyTextToFloat(text);
    }

    private static @Nullable Object anyTextToFloat(String untrimmed) {
        String text = Convert.trim(untrimmed);
        Numeral numeral = Numeral.of(text);
        if (numeral == null) {
            return refuse(text);
        }
        double nearest = Double.parseDouble(text);
        if (Double.isInfinite(nearest)) {
            return TOO_LARGE;
        }
        return numeral.integral() && new BigDecimal(nearest).compareTo(numeral.toDecimal()) != 0 ? INEXACT : nearest;
    }

    static Object longToFloat(long number) {
        double nearest = (double) number;
        // The cast saturates, so the greatest long would seem to survive it.
        return (long) nearest == number && number != Long.MAX_VALUE ? (Object) nearest : INEXACT;
    }

    static Object toFloat(Object other) {
        Object value = Values.normalize(other);
        if (value instanceof Long number) {
            return longToFloat(number);
        }
        if (value instanceof BigInteger || value instanceof BigDecimal) {
            double nearest = ((Number) value).doubleValue();
            if (Double.isInfinite(nearest)) {
                return TOO_LARGE;
            }
            Number back = value instanceof BigDecimal ? new BigDecimal(FloatText.of(nearest)) : (Number) nearest;
            return Ordering.ofNumbers((Number) value, back) == 0 ? (Object) nearest : INEXACT;
        }
        return value instanceof Double ? value : NOT_A_NUMBER;
    }

    static @Nullable Object textToDecimal(String untrimmed) {
        String text = Convert.trim(untrimmed);
        long packed = DecimalText.scan(text);
        if (packed != DecimalText.OTHER) {
            return BigDecimal.valueOf(DecimalText.unscaled(packed), DecimalText.scale(packed));
        }
        Numeral numeral = Numeral.of(text);
        if (numeral == null) {
            return refuse(text);
        }
        return numeral.plainLength() > MAX_DIGITS ? TOO_LONG : numeral.toDecimal();
    }

    static @Nullable Object toDecimal(Object other) {
        Object value = Values.normalize(other);
        if (value instanceof BigDecimal decimal) {
            return plainLength(decimal) > MAX_DIGITS ? TOO_LONG : decimal;
        }
        if (value instanceof Long number) {
            return BigDecimal.valueOf(number.longValue());
        }
        if (value instanceof Double number) {
            return Double.isFinite(number) ? textToDecimal(FloatText.of(number)) : NOT_FINITE;
        }
        return value instanceof BigInteger wide ? toDecimal(new BigDecimal(wide)) : NOT_A_NUMBER;
    }

    static long plainLength(BigDecimal decimal) {
        return Numeral.plainLength(decimal.signum() == 0 ? 0 : decimal.precision(), decimal.scale());
    }

    /** The result for trimmed text that is no number. */
    private static @Nullable Invalid refuse(String text) {
        if (text.isEmpty()) {
            return null;
        }
        boolean commas = text.indexOf(',') >= 0
                && Numeral.of(text.replace(",", "").replace(".", "").replace(" ", "")) != null;
        return commas ? AMBIGUOUS : NOT_A_NUMBER;
    }
}

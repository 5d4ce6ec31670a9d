package io.graflo.runtime.value;

import io.graflo.runtime.Invalid;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The conversions to numbers, for all that is not already of the wanted class. */
final class NumberConversions {
    static final int MAX_DIGITS = 1000;
    static final Invalid TOO_LONG = new Invalid("a decimal has at most 1,000 digits");

    private static final String BY_LOCALE =
            " for a file, name its locale, as in format: {locale: de}, or else use parse_number of graflo.text";
    private static final Invalid NOT_A_NUMBER = new Invalid("not a number");
    private static final Invalid AMBIGUOUS =
            new Invalid("ambiguous: a comma may group digits or start the fraction;" + BY_LOCALE);
    private static final Invalid SPACED =
            new Invalid("not a plain number: it has spaces between its digits;" + BY_LOCALE);
    private static final Invalid NOT_WHOLE = new Invalid("not a whole number; round it, or declare FLOAT or DECIMAL");
    private static final Invalid TOO_WIDE = new Invalid("does not fit 64 bits; declare DECIMAL or STRING");
    private static final Invalid INEXACT = new Invalid("a float cannot hold it exactly; declare DECIMAL or STRING");
    private static final Invalid NOT_FINITE = new Invalid("not a finite number");
    private static final Invalid TOO_LARGE = new Invalid("too large for a float");
    private static final Invalid TOO_SMALL = new Invalid("too close to zero for a float; declare DECIMAL or STRING");
    private static final Invalid DIGITS_GONE = new Invalid("its last digits are gone, as when a spreadsheet rounds a"
            + " long number; export it with all its digits, or declare FLOAT");

    /** Up to this size, a float holds every integer. */
    private static final double LARGEST_EXACT_FLOAT = 0x1p53;

    /** From this many digits on, spreadsheets round an integer and write it with an exponent. */
    private static final int SPREADSHEET_ROUNDS_FROM = 12;

    /** And from this many, the format {@code %g}. A lone digit before the exponent, as in 2e6, is taken as exact. */
    private static final int PRINTF_ROUNDS_FROM = 7;

    private NumberConversions() {}

    static @Nullable Object textToInt(String text) {
        long packed = DecimalText.scan(text);
        return DecimalText.isInteger(packed) ? (Object) DecimalText.unscaled(packed) : anyTextToInt(text);
    }

    private static @Nullable Object anyTextToInt(String untrimmed) {
        String text = Convert.trim(untrimmed);
        DecimalDigits numeral = DecimalDigits.of(text);
        if (numeral == null) {
            return refuse(text);
        }
        DecimalDigits stripped = numeral.stripped();
        if (stripped.scale() > 0) {
            return NOT_WHOLE;
        }
        if (stripped.plainLength() > 19) {
            return TOO_WIDE;
        }
        Object integer = toInt(stripped.toDecimal().toBigInteger());
        int roundedFrom = numeral.digits().length() == 1 ? SPREADSHEET_ROUNDS_FROM : PRINTF_ROUNDS_FROM;
        boolean rounded = numeral.scale() < 0 && numeral.plainLength() >= roundedFrom;
        return rounded && integer instanceof Long ? DIGITS_GONE : integer;
    }

    static @Nullable Object toInt(Object other) {
        if (other instanceof WideFloat) {
            return textToInt(other.toString());
        }
        Object value = Values.normalize(other);
        if (value instanceof Double boxed) {
            double number = boxed;
            if (number != Math.rint(number)) {
                return Double.isNaN(number) ? NOT_FINITE : NOT_WHOLE;
            }
            if (number < -0x1p63 || number >= 0x1p63) {
                return TOO_WIDE;
            }
            return Math.abs(number) > LARGEST_EXACT_FLOAT ? DIGITS_GONE : (Object) (long) number;
        }
        if (value instanceof BigDecimal decimal) {
            return textToInt(plainLength(decimal) > MAX_DIGITS ? decimal.toString() : decimal.toPlainString());
        }
        return value instanceof Long ? value : value instanceof BigInteger ? TOO_WIDE : NOT_A_NUMBER;
    }

    static @Nullable Object textToFloat(String text) {
        long packed = DecimalText.scan(text);
        return DecimalText.roundsOnce(packed) ? (Object) DecimalText.toDouble(packed) : anyTextToFloat(text);
    }

    private static @Nullable Object anyTextToFloat(String untrimmed) {
        String text = Convert.trim(untrimmed);
        DecimalDigits numeral = DecimalDigits.of(text);
        if (numeral == null) {
            return refuse(text);
        }
        double nearest = Double.parseDouble(text);
        if (inRange(nearest, numeral.digits().isEmpty()) instanceof Invalid invalid) {
            return invalid;
        }
        return numeral.integral() && new BigDecimal(nearest).compareTo(numeral.toDecimal()) != 0 ? INEXACT : nearest;
    }

    /** The double that is nearest to some finite number, or an {@link Invalid} if that number is beyond all doubles. */
    static Object inRange(double nearest, boolean numberIsZero) {
        return Double.isInfinite(nearest) ? TOO_LARGE : nearest == 0 && !numberIsZero ? TOO_SMALL : (Object) nearest;
    }

    static Object longToFloat(long number) {
        double nearest = (double) number;
        // The cast saturates, so the greatest long would seem to survive it.
        return (long) nearest == number && number != Long.MAX_VALUE ? (Object) nearest : INEXACT;
    }

    static Object toFloat(Object other) {
        if (other instanceof WideFloat wide) {
            return wide.toFloat();
        }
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
        DecimalDigits numeral = DecimalDigits.of(text);
        if (numeral == null) {
            return refuse(text);
        }
        return numeral.plainLength() > MAX_DIGITS ? TOO_LONG : numeral.toDecimal();
    }

    static @Nullable Object toDecimal(Object other) {
        if (other instanceof WideFloat) {
            return textToDecimal(other.toString());
        }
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
        return DecimalDigits.plainLength(decimal.signum() == 0 ? 0 : decimal.precision(), decimal.scale());
    }

    /** The result for trimmed text that is no number. */
    private static @Nullable Invalid refuse(String text) {
        if (text.isEmpty()) {
            return null;
        }
        String ungrouped = text;
        for (String mark : List.of(",", ".", " ", "\u00a0", "\u202f")) {
            ungrouped = ungrouped.replace(mark, "");
        }
        if (DecimalDigits.of(ungrouped) == null) {
            return NOT_A_NUMBER;
        }
        return text.indexOf(',') >= 0
                ? AMBIGUOUS
                : text.chars().anyMatch(Character::isSpaceChar) ? SPACED : NOT_A_NUMBER;
    }
}

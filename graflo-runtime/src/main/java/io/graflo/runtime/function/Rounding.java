package io.graflo.runtime.function;

import io.graflo.runtime.Invalid;
import io.graflo.runtime.value.DecimalText;
import java.math.BigDecimal;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;

/** Rounds the exact value of a number, which for a float is binary, ties to even. */
final class Rounding {
    /** More digits than this, either way, are beyond every double. */
    private static final int MAX_DIGITS = 400;

    private static final Invalid OVERFLOW = new Invalid("the rounded number is too large for a float");
    private static final Invalid BAD_DIGITS = new Invalid("expected an integer or null for ndigits");

    private Rounding() {}

    static Object round(@Nullable Object value, @Nullable Object ndigits) {
        Object number = Arithmetic.number(value);
        if (number instanceof Invalid) {
            return number;
        }
        if (ndigits == null) {
            if (number instanceof BigDecimal decimal) {
                return DecimalArithmetic.toInteger(decimal, RoundingMode.HALF_EVEN);
            }
            return number instanceof Double real ? Arithmetic.truncate(Math.rint(real)) : number;
        }
        Long count = Arithmetic.integer(ndigits);
        if (count == null) {
            return BAD_DIGITS;
        }
        int digits = (int) Math.max(-MAX_DIGITS, Math.min(count, MAX_DIGITS));
        if (number instanceof Double real) {
            return roundFloat(real, digits);
        }
        if (number instanceof BigDecimal decimal) {
            return DecimalArithmetic.round(decimal, digits);
        }
        return digits >= 0 ? number : roundInteger((Long) number, digits);
    }

    /** {@code round(float(text), digits)}. Away from a tie, a close estimate of the float decides as well. */
    static Object roundText(String text, long digits) {
        long packed = DecimalText.scan(text);
        if (packed != DecimalText.OTHER && digits >= 0 && digits <= DecimalText.MAX_EXACT_POWER) {
            double power = DecimalText.powerOfTen((int) digits);
            double scaled = DecimalText.estimate(packed) * power;
            double nearest = Math.rint(scaled);
            if (0.5 - Math.abs(scaled - nearest) > Math.abs(scaled) * 0x1p-49) {
                return nearest / power;
            }
        }
        return roundParsed(NumberText.toFloat(text), digits);
    }

    static Object roundParsed(Object parsed, @Nullable Object ndigits) {
        return parsed instanceof Invalid ? parsed : round(parsed, ndigits);
    }

    private static Object roundFloat(double value, int digits) {
        if (digits >= 0 && digits <= DecimalText.MAX_EXACT_POWER) {
            double power = DecimalText.powerOfTen(digits);
            double scaled = value * power;
            if (Math.abs(scaled) < 0x1p52) {
                double nearest = Math.rint(scaled);
                // Halves are doubles here, so the product was rounded onto one or stayed on its own side.
                double error = Math.abs(scaled - nearest) == 0.5 ? Math.fma(value, power, -scaled) : 0;
                return (error > 0 ? Math.ceil(scaled) : error < 0 ? Math.floor(scaled) : nearest) / power;
            }
        }
        if (!Double.isFinite(value)) {
            return value;
        }
        double rounded =
                new BigDecimal(value).setScale(digits, RoundingMode.HALF_EVEN).doubleValue();
        return Double.isFinite(rounded) ? (Object) Math.copySign(rounded, value) : OVERFLOW;
    }

    private static Object roundInteger(long value, int digits) {
        return Arithmetic.number(BigDecimal.valueOf(value)
                .setScale(digits, RoundingMode.HALF_EVEN)
                .toBigInteger());
    }
}

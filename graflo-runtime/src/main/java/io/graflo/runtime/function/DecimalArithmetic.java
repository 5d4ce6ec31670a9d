package io.graflo.runtime.function;

import io.graflo.runtime.Invalid;
import io.graflo.runtime.value.Convert;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Objects;

/**
 * Arithmetic where an operand is a decimal. The result is an exact decimal; or the float nearest to it, if the other
 * operand is a float or a quotient does not end.
 */
final class DecimalArithmetic {
    private DecimalArithmetic() {}

    /** Both operands are finite. A float is the number that its shortest text spells. */
    static Object apply(Arithmetic.Operation operation, Number left, Number right) {
        Object x = Objects.requireNonNull(Convert.toDecimal(left));
        Object y = Objects.requireNonNull(Convert.toDecimal(right));
        if (!(x instanceof BigDecimal a && y instanceof BigDecimal b)) {
            return x instanceof Invalid ? x : y;
        }
        Object result = switch (operation) {
            case ADD -> a.add(b);
            case SUBTRACT -> a.subtract(b);
            case MULTIPLY -> a.multiply(b);
            case DIVIDE -> b.signum() == 0 ? Arithmetic.ZERO_DIVISOR : quotient(a, b);
            case FLOOR_DIVIDE -> b.signum() == 0 ? Arithmetic.ZERO_DIVISOR : floorQuotient(a, b);
            case MODULO ->
                b.signum() == 0
                        ? Arithmetic.ZERO_DIVISOR
                        : a.subtract(floorQuotient(a, b).multiply(b));
            case AND, OR, XOR -> Arithmetic.NOT_BITS;
        };
        if (!(result instanceof BigDecimal exact)) {
            return result;
        }
        return left instanceof Double || right instanceof Double ? toFloat(exact) : checked(exact);
    }

    private static Object quotient(BigDecimal a, BigDecimal b) {
        // A quotient that ends has at most this many digits.
        int digits = a.precision() + 4 * b.precision() + MathContext.DECIMAL128.getPrecision();
        BigDecimal quotient = a.divide(b, new MathContext(digits));
        return quotient.multiply(b).compareTo(a) == 0 ? quotient : toFloat(quotient);
    }

    private static BigDecimal floorQuotient(BigDecimal a, BigDecimal b) {
        return a.divide(b, 0, RoundingMode.FLOOR);
    }

    /** With that many digits after the point, ties to even. */
    static Object round(BigDecimal value, int digits) {
        return checked(value.setScale(digits, RoundingMode.HALF_EVEN));
    }

    /** The integer that it is rounded to, or an {@link Invalid} beyond 64 bits. */
    static Object toInteger(BigDecimal value, RoundingMode mode) {
        return Arithmetic.number(value.setScale(0, mode).toBigInteger());
    }

    /** The nearest float, or an {@link Invalid} beyond their range. */
    static Object toFloat(BigDecimal value) {
        return Arithmetic.inRange(value.doubleValue(), value.signum() == 0);
    }

    /** Without an exponent, or an {@link Invalid} if it has too many digits. */
    private static Object checked(BigDecimal value) {
        return Objects.requireNonNull(Convert.toDecimal(value.scale() < 0 ? value.setScale(0) : value));
    }
}

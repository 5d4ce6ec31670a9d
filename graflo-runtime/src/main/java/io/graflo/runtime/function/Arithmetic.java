package io.graflo.runtime.function;

import io.graflo.runtime.Invalid;
import io.graflo.runtime.value.Convert;
import io.graflo.runtime.value.Values;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Arithmetic on integers that never wrap, on floats and on decimals. */
final class Arithmetic {
    static final Invalid ZERO_DIVISOR = new Invalid("division by zero");
    static final Invalid NOT_BITS = new Invalid("expected integers or booleans");
    private static final Invalid OUT_OF_RANGE = new Invalid("beyond the range of a float");

    /** Holds any quotient of two longs that lies halfway between two doubles, and tells all others from such a one. */
    private static final MathContext QUOTIENT = new MathContext(80);

    /** What to do with two numbers. */
    enum Operation {
        ADD,
        SUBTRACT,
        MULTIPLY,
        DIVIDE,
        FLOOR_DIVIDE,
        MODULO,
        AND,
        OR,
        XOR
    }

    private Arithmetic() {}

    /** The value as a {@link Long}, a {@link Double} or a {@link BigDecimal}, or else an {@link Invalid}. */
    static Object number(@Nullable Object value) {
        return value instanceof Long || value instanceof Double ? value : otherNumber(value);
    }

    private static Object otherNumber(@Nullable Object value) {
        if (value instanceof Boolean flag) {
            return flag ? 1L : 0L;
        }
        Object normal = value instanceof Number ? Values.normalize(value) : null;
        if (normal instanceof Long || normal instanceof Double) {
            return normal;
        }
        if (normal instanceof BigDecimal) {
            return Objects.requireNonNull(Convert.toDecimal(normal));
        }
        return normal instanceof BigInteger ? FailureCauses.TOO_WIDE : FailureCauses.NOT_A_NUMBER;
    }

    /** The value as a {@link Long} if it is an integer or a whole decimal; else null. */
    static @Nullable Long integer(@Nullable Object value) {
        Object normal = value instanceof BigDecimal ? Convert.toInt(value) : Values.normalize(value);
        return normal instanceof Long integer ? integer : null;
    }

    /** The float nearest to some finite number, or an {@link Invalid} if that number is beyond all floats. */
    static Object inRange(double nearest, boolean numberIsZero) {
        return Double.isInfinite(nearest) || (nearest == 0 && !numberIsZero) ? OUT_OF_RANGE : (Object) nearest;
    }

    static Object truncate(double value) {
        if (value >= -0x1p63 && value < 0x1p63) {
            return (long) value;
        }
        return Double.isFinite(value) ? FailureCauses.TOO_WIDE : FailureCauses.NOT_FINITE;
    }

    static Object negate(long value) {
        return value == Long.MIN_VALUE ? FailureCauses.TOO_WIDE : (Object) (-value);
    }

    static Object apply(Operation operation, @Nullable Object left, @Nullable Object right) {
        Object a = number(left);
        Object b = number(right);
        if (a instanceof Long x && b instanceof Long y) {
            return onIntegers(operation, x, y);
        }
        if (a instanceof Number x && b instanceof Number y) {
            return (x instanceof BigDecimal && isFinite(y)) || (y instanceof BigDecimal && isFinite(x))
                    ? DecimalArithmetic.apply(operation, x, y)
                    : onFloats(operation, x.doubleValue(), y.doubleValue());
        }
        return a instanceof Invalid ? a : b;
    }

    private static boolean isFinite(Number number) {
        return !(number instanceof Double real) || Double.isFinite(real);
    }

    private static Object onIntegers(Operation operation, long a, long b) {
        return switch (operation) {
            case ADD -> checked(a + b, ((a ^ (a + b)) & (b ^ (a + b))) >= 0);
            case SUBTRACT -> checked(a - b, ((a ^ b) & (a ^ (a - b))) >= 0);
            case MULTIPLY -> checked(a * b, Math.multiplyHigh(a, b) == (a * b) >> 63);
            case DIVIDE -> b == 0 ? ZERO_DIVISOR : (Object) quotient(a, b);
            case FLOOR_DIVIDE -> b == 0 ? ZERO_DIVISOR : b == -1 ? negate(a) : (Object) Math.floorDiv(a, b);
            case MODULO -> b == 0 ? ZERO_DIVISOR : (Object) Math.floorMod(a, b);
            case AND -> a & b;
            case OR -> a | b;
            case XOR -> a ^ b;
        };
    }

    private static Object checked(long result, boolean fits) {
        return fits ? (Object) result : FailureCauses.TOO_WIDE;
    }

    private static double quotient(long a, long b) {
        if (a == 0 || (Math.abs((double) a) < 0x1p53 && Math.abs((double) b) < 0x1p53)) {
            return (double) a / (double) b;
        }
        return BigDecimal.valueOf(a).divide(BigDecimal.valueOf(b), QUOTIENT).doubleValue();
    }

    private static Object onFloats(Operation operation, double a, double b) {
        return switch (operation) {
            case ADD -> a + b;
            case SUBTRACT -> a - b;
            case MULTIPLY -> a * b;
            case DIVIDE -> b == 0 ? ZERO_DIVISOR : (Object) (a / b);
            case FLOOR_DIVIDE -> b == 0 ? ZERO_DIVISOR : (Object) floorDivide(a, b);
            case MODULO -> b == 0 ? ZERO_DIVISOR : (Object) modulo(a, b);
            case AND, OR, XOR -> NOT_BITS;
        };
    }

    private static double modulo(double a, double b) {
        double rest = a % b;
        return rest == 0 ? Math.copySign(0, b) : (rest < 0) == (b < 0) ? rest : rest + b;
    }

    private static double floorDivide(double a, double b) {
        double rest = a % b;
        double quotient = (a - rest) / b - (rest != 0 && (rest < 0) != (b < 0) ? 1 : 0);
        if (quotient == 0) {
            return Math.copySign(0, a / b);
        }
        double floor = Math.floor(quotient);
        return quotient - floor > 0.5 ? floor + 1 : floor;
    }
}

package io.graflo.runtime.function;

import static io.graflo.runtime.function.Kind.BOOLEAN;
import static io.graflo.runtime.function.Kind.FLOAT;
import static io.graflo.runtime.function.Kind.INTEGER;
import static io.graflo.runtime.function.Kind.LIST;
import static io.graflo.runtime.function.Kind.MAP;
import static io.graflo.runtime.function.Kind.STRING;
import static io.graflo.runtime.function.Passed.By.POSITION;

import io.graflo.runtime.Invalid;
import io.graflo.runtime.Name;
import io.graflo.runtime.function.Arithmetic.Operation;
import io.graflo.runtime.value.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The module {@code operator}. Integers give an integer, a float among the operands gives a float, and else a decimal gives a decimal. A boolean counts
 * as the number 0 or 1. A function returns an {@link Invalid} to fail, also rather than wrap around.
 */
public final class Operator {
    private static final Invalid NOT_JOINABLE = new Invalid("expected two texts or two lists");
    private static final Invalid MIXED = new Invalid("expected two numbers, two texts or two lists");
    private static final Invalid NO_SUCH_KEY = new Invalid("the map has no such key");
    private static final Invalid NO_SUCH_INDEX = new Invalid("the index is out of range");

    private Operator() {}

    /** The sum of two numbers, or two texts or lists joined. */
    @Gives({INTEGER, FLOAT, STRING, LIST})
    public static @Nullable Object add(
            @Passed(POSITION) @Takes({BOOLEAN, INTEGER, FLOAT, STRING, LIST}) @Nullable Object a,
            @Passed(POSITION) @Takes({BOOLEAN, INTEGER, FLOAT, STRING, LIST}) @Nullable Object b) {
        if ((StringSplitting.asText(a) instanceof String && StringSplitting.asText(b) instanceof String)
                || (a instanceof List && b instanceof List)) {
            return concat(a, b);
        }
        Object sum = Arithmetic.apply(Operation.ADD, a, b);
        return sum.equals(FailureCauses.NOT_A_NUMBER) ? MIXED : sum;
    }

    /** The difference. */
    @Gives({INTEGER, FLOAT})
    public static Object sub(
            @Passed(POSITION) @Takes({BOOLEAN, INTEGER, FLOAT}) @Nullable Object a,
            @Passed(POSITION) @Takes({BOOLEAN, INTEGER, FLOAT}) @Nullable Object b) {
        return Arithmetic.apply(Operation.SUBTRACT, a, b);
    }

    /** The product. */
    @Gives({INTEGER, FLOAT})
    public static Object mul(
            @Passed(POSITION) @Takes({BOOLEAN, INTEGER, FLOAT}) @Nullable Object a,
            @Passed(POSITION) @Takes({BOOLEAN, INTEGER, FLOAT}) @Nullable Object b) {
        return Arithmetic.apply(Operation.MULTIPLY, a, b);
    }

    /** The float nearest to the quotient; of decimals, the exact quotient if it ends. */
    @Gives(FLOAT)
    public static Object truediv(
            @Passed(POSITION) @Takes({BOOLEAN, INTEGER, FLOAT}) @Nullable Object a,
            @Passed(POSITION) @Takes({BOOLEAN, INTEGER, FLOAT}) @Nullable Object b) {
        return Arithmetic.apply(Operation.DIVIDE, a, b);
    }

    /** The quotient, rounded down. */
    @Gives({INTEGER, FLOAT})
    public static Object floordiv(
            @Passed(POSITION) @Takes({BOOLEAN, INTEGER, FLOAT}) @Nullable Object a,
            @Passed(POSITION) @Takes({BOOLEAN, INTEGER, FLOAT}) @Nullable Object b) {
        return Arithmetic.apply(Operation.FLOOR_DIVIDE, a, b);
    }

    /** The remainder, with the sign of the divisor. */
    @Gives({INTEGER, FLOAT})
    public static Object mod(
            @Passed(POSITION) @Takes({BOOLEAN, INTEGER, FLOAT}) @Nullable Object a,
            @Passed(POSITION) @Takes({BOOLEAN, INTEGER, FLOAT}) @Nullable Object b) {
        return Arithmetic.apply(Operation.MODULO, a, b);
    }

    /** The number negated. */
    @Gives({INTEGER, FLOAT})
    public static Object neg(@Passed(POSITION) @Takes({BOOLEAN, INTEGER, FLOAT}) @Nullable Object a) {
        return Arithmetic.apply(Operation.MULTIPLY, a, -1L);
    }

    /** The number itself. */
    @Gives({INTEGER, FLOAT})
    public static Object pos(@Passed(POSITION) @Takes({BOOLEAN, INTEGER, FLOAT}) @Nullable Object a) {
        return Arithmetic.number(a);
    }

    /** The magnitude. */
    @Gives({INTEGER, FLOAT})
    public static Object abs(@Passed(POSITION) @Takes({BOOLEAN, INTEGER, FLOAT}) @Nullable Object a) {
        return Builtins.abs(a);
    }

    /** Two texts or two lists joined. */
    @Gives({STRING, LIST})
    public static @Nullable Object concat(
            @Passed(POSITION) @Takes({STRING, LIST}) @Nullable Object a,
            @Passed(POSITION) @Takes({STRING, LIST}) @Nullable Object b) {
        if (a instanceof List<?> first && b instanceof List<?> second) {
            List<@Nullable Object> both = new ArrayList<>(first);
            both.addAll(second);
            return ItemFunctions.result(both);
        }
        return StringSplitting.asText(a) instanceof String first && StringSplitting.asText(b) instanceof String second
                ? first.concat(second)
                : NOT_JOINABLE;
    }

    /** Whether the two are equal: numbers by value, lists and maps by content. */
    public static boolean eq(@Passed(POSITION) @Nullable Object a, @Passed(POSITION) @Nullable Object b) {
        return FunctionComparison.equal(a, b);
    }

    /** The opposite of {@link #eq}. */
    public static boolean ne(@Passed(POSITION) @Nullable Object a, @Passed(POSITION) @Nullable Object b) {
        return !FunctionComparison.equal(a, b);
    }

    /** Whether {@code a} is less than {@code b}. */
    @Gives(BOOLEAN)
    public static Object lt(
            @Passed(POSITION) @Takes({BOOLEAN, INTEGER, FLOAT, STRING, LIST}) @Nullable Object a,
            @Passed(POSITION) @Takes({BOOLEAN, INTEGER, FLOAT, STRING, LIST}) @Nullable Object b) {
        return FunctionComparison.within(a, b, -1, -1);
    }

    /** Whether {@code a} is at most {@code b}. */
    @Gives(BOOLEAN)
    public static Object le(
            @Passed(POSITION) @Takes({BOOLEAN, INTEGER, FLOAT, STRING, LIST}) @Nullable Object a,
            @Passed(POSITION) @Takes({BOOLEAN, INTEGER, FLOAT, STRING, LIST}) @Nullable Object b) {
        return FunctionComparison.within(a, b, -1, 0);
    }

    /** Whether {@code a} is greater than {@code b}. */
    @Gives(BOOLEAN)
    public static Object gt(
            @Passed(POSITION) @Takes({BOOLEAN, INTEGER, FLOAT, STRING, LIST}) @Nullable Object a,
            @Passed(POSITION) @Takes({BOOLEAN, INTEGER, FLOAT, STRING, LIST}) @Nullable Object b) {
        return FunctionComparison.within(a, b, 1, 1);
    }

    /** Whether {@code a} is at least {@code b}. */
    @Gives(BOOLEAN)
    public static Object ge(
            @Passed(POSITION) @Takes({BOOLEAN, INTEGER, FLOAT, STRING, LIST}) @Nullable Object a,
            @Passed(POSITION) @Takes({BOOLEAN, INTEGER, FLOAT, STRING, LIST}) @Nullable Object b) {
        return FunctionComparison.within(a, b, 0, 1);
    }

    /** The same as {@link Builtins#bool}. */
    public static boolean truth(@Passed(POSITION) @Nullable Object a) {
        return Builtins.bool(a);
    }

    /** The opposite of {@link #truth}. */
    @Name("not_")
    public static boolean not(@Passed(POSITION) @Nullable Object a) {
        return !Builtins.bool(a);
    }

    /** Both booleans, or the bits that both integers have. */
    @Name("and_")
    @Gives({BOOLEAN, INTEGER})
    public static Object and(
            @Passed(POSITION) @Takes({BOOLEAN, INTEGER}) @Nullable Object a,
            @Passed(POSITION) @Takes({BOOLEAN, INTEGER}) @Nullable Object b) {
        return bitwise(Operation.AND, a, b);
    }

    /** Either boolean, or the bits that either integer has. */
    @Name("or_")
    @Gives({BOOLEAN, INTEGER})
    public static Object or(
            @Passed(POSITION) @Takes({BOOLEAN, INTEGER}) @Nullable Object a,
            @Passed(POSITION) @Takes({BOOLEAN, INTEGER}) @Nullable Object b) {
        return bitwise(Operation.OR, a, b);
    }

    /** Just one of the booleans, or the bits that just one integer has. */
    @Gives({BOOLEAN, INTEGER})
    public static Object xor(
            @Passed(POSITION) @Takes({BOOLEAN, INTEGER}) @Nullable Object a,
            @Passed(POSITION) @Takes({BOOLEAN, INTEGER}) @Nullable Object b) {
        return bitwise(Operation.XOR, a, b);
    }

    private static Object bitwise(Operation operation, @Nullable Object a, @Nullable Object b) {
        Object bits = Arithmetic.apply(operation, a, b);
        return a instanceof Boolean && b instanceof Boolean ? (Object) bits.equals(1L) : bits;
    }

    /** Whether a list has the item, text the substring, or a map the key. */
    @Gives(BOOLEAN)
    public static Object contains(
            @Passed(POSITION) @Takes({STRING, LIST, MAP}) @Nullable Object a, @Passed(POSITION) @Nullable Object b) {
        if (a instanceof List<?> list) {
            for (Object item : list) {
                if (FunctionComparison.equal(item, b)) {
                    return true;
                }
            }
            return false;
        }
        if (StringSplitting.asText(a) instanceof String text) {
            return StringSplitting.asText(b) instanceof String part
                    ? (Object) text.contains(part)
                    : FailureCauses.NOT_TEXT;
        }
        if (a instanceof Map<?, ?> map) {
            return StringSplitting.asText(b) instanceof String key
                    ? (Object) map.containsKey(key)
                    : FailureCauses.NOT_TEXT;
        }
        return FailureCauses.NO_ITEMS;
    }

    /** The item at an index, which counts from the end if negative, or a map's value for a key. */
    public static @Nullable Object getitem(
            @Passed(POSITION) @Takes({STRING, LIST, MAP}) @Nullable Object a,
            @Passed(POSITION) @Takes({INTEGER, STRING}) @Nullable Object b) {
        if (a instanceof Map<?, ?> map) {
            return StringSplitting.asText(b) instanceof String key && map.containsKey(key)
                    ? Values.normalizeKeepingDigits(map.get(key))
                    : NO_SUCH_KEY;
        }
        if (!(Builtins.len(a) instanceof Long size)) {
            return FailureCauses.NO_ITEMS;
        }
        Long index = Arithmetic.integer(b);
        if (index == null) {
            return FailureCauses.NOT_AN_INTEGER;
        }
        int position = ItemFunctions.position(index, size.intValue());
        if (position >= 0 && StringSplitting.asText(a) instanceof String text) {
            return Character.toString(text.codePointAt(text.offsetByCodePoints(0, position)));
        }
        return position >= 0 && a instanceof List<?> list
                ? Values.normalizeKeepingDigits(list.get(position))
                : NO_SUCH_INDEX;
    }
}

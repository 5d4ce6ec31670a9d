package io.graflo.runtime.function;

import static io.graflo.runtime.function.Kind.BOOLEAN;
import static io.graflo.runtime.function.Kind.FLOAT;
import static io.graflo.runtime.function.Kind.INTEGER;
import static io.graflo.runtime.function.Kind.LIST;
import static io.graflo.runtime.function.Kind.MAP;
import static io.graflo.runtime.function.Kind.NULL;
import static io.graflo.runtime.function.Kind.STRING;
import static io.graflo.runtime.function.Passed.By.NAME;
import static io.graflo.runtime.function.Passed.By.OTHER_NAMES;
import static io.graflo.runtime.function.Passed.By.POSITION;

import io.graflo.runtime.Default;
import io.graflo.runtime.Invalid;
import io.graflo.runtime.Name;
import io.graflo.runtime.value.Convert;
import io.graflo.runtime.value.Ordering;
import io.graflo.runtime.value.Values;
import io.graflo.runtime.value.WideFloat;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The module {@code builtins}. Its functions give what Python's do, within 64 bits, and return an {@link Invalid} to
 * fail. A boolean counts as the number 0 or 1. The items of text are its code points, and those of a map its keys.
 */
public final class Builtins {
    private static final Invalid NOT_NUMERIC = new Invalid("expected a number or text");
    private static final Invalid NOT_A_SCALAR = new Invalid("expected text, a number, a boolean, a date or a UUID");
    private static final Invalid BAD_BASE = new Invalid("expected a base from 2 to 36");
    private static final Invalid NOT_A_LIST = new Invalid("expected a list of numbers");
    private static final Invalid NOT_ENTRIES = new Invalid("expected a map, or a list of [text, value] lists");

    private Builtins() {}

    /** A number cut toward zero, or the integer that text spells. */
    @Name("int")
    @Gives(INTEGER)
    public static Object toInt(@Passed(POSITION) @Takes({BOOLEAN, INTEGER, FLOAT, STRING}) @Nullable Object x) {
        if (x instanceof String text) {
            return NumberText.toInt(text);
        }
        Object number = x instanceof Number || x instanceof Boolean
                ? Arithmetic.number(x instanceof WideFloat ? WideFloat.toDecimals(x) : x)
                : NOT_NUMERIC;
        if (number instanceof BigDecimal decimal) {
            return DecimalArithmetic.toInteger(decimal, RoundingMode.DOWN);
        }
        return number instanceof Double real ? Arithmetic.truncate(real) : number;
    }

    /** The integer that text spells in a base from 2 to 36. */
    @Name("int")
    @Gives(INTEGER)
    public static Object toInt(
            @Passed(POSITION) @Takes(STRING) @Nullable Object x, @Takes(INTEGER) @Nullable Object base) {
        Long radix = Arithmetic.integer(base);
        if (radix == null || radix < 2 || radix > 36) {
            return BAD_BASE;
        }
        return x instanceof String text ? NumberText.toInt(text, radix.intValue()) : FailureCauses.NOT_TEXT;
    }

    /** The float nearest to a number, or to the number that text spells. */
    @Name("float")
    @Gives(FLOAT)
    public static Object toFloat(@Passed(POSITION) @Takes({BOOLEAN, INTEGER, FLOAT, STRING}) @Nullable Object x) {
        if (x instanceof String text) {
            return NumberText.toFloat(text);
        }
        Object number = x instanceof Number || x instanceof Boolean ? Arithmetic.number(x) : NOT_NUMERIC;
        if (number instanceof BigDecimal decimal) {
            return DecimalArithmetic.toFloat(decimal);
        }
        return number instanceof Long integer ? (Object) integer.doubleValue() : number;
    }

    /** The text of a number or a boolean, as Python writes it, or of a date or a UUID. */
    @Gives(STRING)
    public static Object str(@Passed(POSITION) @Takes({BOOLEAN, INTEGER, FLOAT, STRING}) @Nullable Object x) {
        if (x instanceof String) {
            return x;
        }
        if (x instanceof Boolean flag) {
            return flag ? "True" : "False";
        }
        return Convert.toText(x) instanceof String text ? text : NOT_A_SCALAR;
    }

    /** False for null, false, zero and whatever has no items. */
    public static boolean bool(@Passed(POSITION) @Nullable Object x) {
        if (x instanceof Boolean flag) {
            return flag;
        }
        if (x instanceof Number number) {
            return Ordering.ofNumbers(number, 0L) != 0;
        }
        if (x instanceof List<?> list) {
            return !list.isEmpty();
        }
        return x instanceof Map<?, ?> map ? !map.isEmpty() : !Values.isEmpty(x);
    }

    /** Rounds to {@code ndigits} digits after the point, or without them to an integer. Ties go to the even digit. */
    @Gives({INTEGER, FLOAT})
    public static Object round(
            @Takes({BOOLEAN, INTEGER, FLOAT}) @Nullable Object number,
            @Default @Takes({NULL, INTEGER}) @Nullable Object ndigits) {
        return Rounding.round(number, ndigits);
    }

    /** The magnitude of a number. */
    @Gives({INTEGER, FLOAT})
    public static Object abs(@Passed(POSITION) @Takes({BOOLEAN, INTEGER, FLOAT}) @Nullable Object x) {
        Object number = Arithmetic.number(x);
        if (number instanceof Double real) {
            return Math.abs(real);
        }
        if (number instanceof BigDecimal decimal) {
            return decimal.abs();
        }
        return number instanceof Long integer && integer < 0 ? Arithmetic.negate(integer) : number;
    }

    /** The count of items. */
    @Gives(INTEGER)
    public static Object len(@Passed(POSITION) @Takes({STRING, LIST, MAP}) @Nullable Object x) {
        if (StringSplitting.asText(x) instanceof String text) {
            return (long) text.codePointCount(0, text.length());
        }
        Collection<?> items = ItemFunctions.of(x);
        return items == null ? FailureCauses.NO_ITEMS : (Object) (long) items.size();
    }

    /** The first least item. */
    public static @Nullable Object min(@Passed(POSITION) @Takes({STRING, LIST, MAP}) @Nullable Object x) {
        return ItemFunctions.extreme(x, -1, ItemFunctions.EMPTY);
    }

    /** The first least argument. */
    public static @Nullable Object min(
            @Passed(POSITION) @Takes({BOOLEAN, INTEGER, FLOAT, STRING, LIST}) @Nullable Object a,
            @Passed(POSITION) @Takes({BOOLEAN, INTEGER, FLOAT, STRING, LIST}) @Nullable Object b,
            @Passed(POSITION) @Nullable Object... more) {
        return ItemFunctions.extreme(a, b, more, -1);
    }

    /** The first least item, or the default. Under the same Java name it would capture calls with two arguments. */
    @Name("min")
    public static @Nullable Object minOrDefault(
            @Passed(POSITION) @Takes({STRING, LIST, MAP}) @Nullable Object x,
            @Passed(NAME) @Name("default") @Nullable Object fallback) {
        return ItemFunctions.extreme(x, -1, fallback);
    }

    /** The first greatest item. */
    public static @Nullable Object max(@Passed(POSITION) @Takes({STRING, LIST, MAP}) @Nullable Object x) {
        return ItemFunctions.extreme(x, 1, ItemFunctions.EMPTY);
    }

    /** The first greatest argument. */
    public static @Nullable Object max(
            @Passed(POSITION) @Takes({BOOLEAN, INTEGER, FLOAT, STRING, LIST}) @Nullable Object a,
            @Passed(POSITION) @Takes({BOOLEAN, INTEGER, FLOAT, STRING, LIST}) @Nullable Object b,
            @Passed(POSITION) @Nullable Object... more) {
        return ItemFunctions.extreme(a, b, more, 1);
    }

    /** The first greatest item, or the default. */
    @Name("max")
    public static @Nullable Object maxOrDefault(
            @Passed(POSITION) @Takes({STRING, LIST, MAP}) @Nullable Object x,
            @Passed(NAME) @Name("default") @Nullable Object fallback) {
        return ItemFunctions.extreme(x, 1, fallback);
    }

    /** The numbers of a list added to {@code start}, from the left. */
    @Gives({INTEGER, FLOAT})
    public static Object sum(
            @Passed(POSITION) @Takes(LIST) @Nullable Object x,
            @Default("0") @Takes({BOOLEAN, INTEGER, FLOAT}) @Nullable Object start) {
        if (!(x instanceof List<?> list)) {
            return NOT_A_LIST;
        }
        Object sum = Arithmetic.number(start);
        for (Iterator<?> rest = list.iterator(); rest.hasNext() && !(sum instanceof Invalid); ) {
            sum = Arithmetic.apply(Arithmetic.Operation.ADD, sum, rest.next());
        }
        return sum;
    }

    /** The quotient, rounded down, and the remainder. */
    @Gives(value = LIST, items = 2)
    public static Object divmod(
            @Passed(POSITION) @Takes({BOOLEAN, INTEGER, FLOAT}) @Nullable Object a,
            @Passed(POSITION) @Takes({BOOLEAN, INTEGER, FLOAT}) @Nullable Object b) {
        Object quotient = Operator.floordiv(a, b);
        return quotient instanceof Invalid ? quotient : List.of(quotient, Operator.mod(a, b));
    }

    /** The items as a list. */
    @Gives(LIST)
    public static @Nullable Object list(@Passed(POSITION) @Takes({STRING, LIST, MAP}) @Nullable Object x) {
        Collection<?> items = ItemFunctions.of(x);
        return items == null ? FailureCauses.NO_ITEMS : ItemFunctions.result(Arrays.asList(items.toArray()));
    }

    /** The same as {@link #list}. */
    @Gives(LIST)
    public static @Nullable Object tuple(@Passed(POSITION) @Takes({STRING, LIST, MAP}) @Nullable Object x) {
        return list(x);
    }

    /** The items in order. Equal ones keep theirs. */
    @Gives(LIST)
    public static @Nullable Object sorted(
            @Passed(POSITION) @Takes({STRING, LIST, MAP}) @Nullable Object x,
            @Default("false") @Takes(BOOLEAN) @Nullable Object reverse) {
        Collection<?> items = ItemFunctions.of(x);
        if (items == null) {
            return FailureCauses.NO_ITEMS;
        }
        return reverse instanceof Boolean descending
                ? ItemFunctions.sorted(items, descending)
                : FailureCauses.NOT_A_BOOLEAN;
    }

    /** Whether {@link #bool} holds for some item. */
    @Gives(BOOLEAN)
    public static Object any(@Passed(POSITION) @Takes({STRING, LIST, MAP}) @Nullable Object x) {
        Collection<?> items = ItemFunctions.of(x);
        return items == null ? FailureCauses.NO_ITEMS : (Object) ItemFunctions.hasTruth(items, true);
    }

    /** Whether {@link #bool} holds for every item. */
    @Gives(BOOLEAN)
    public static Object all(@Passed(POSITION) @Takes({STRING, LIST, MAP}) @Nullable Object x) {
        Collection<?> items = ItemFunctions.of(x);
        return items == null ? FailureCauses.NO_ITEMS : (Object) !ItemFunctions.hasTruth(items, false);
    }

    /** A map of the entries of a map or of a list of pairs, and then of all named arguments. */
    @Gives(MAP)
    public static @Nullable Object dict(
            @Passed(POSITION) @Takes({LIST, MAP}) @Nullable Object x, @Passed(OTHER_NAMES) Map<String, ?> entries) {
        Map<Object, @Nullable Object> result = new LinkedHashMap<>();
        if (x instanceof Map<?, ?> map) {
            result.putAll(map);
        } else if (x instanceof List<?> pairs) {
            for (Object item : pairs) {
                if (!(item instanceof List<?> pair && pair.size() == 2 && pair.get(0) instanceof String key)) {
                    return NOT_ENTRIES;
                }
                result.put(key, pair.get(1));
            }
        } else {
            return NOT_ENTRIES;
        }
        result.putAll(entries);
        return Values.normalizeKeepingDigits(Collections.unmodifiableMap(result));
    }
}

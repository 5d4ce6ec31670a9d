package io.graflo.runtime.function;

import io.graflo.runtime.Invalid;
import io.graflo.runtime.value.Values;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Works on the items of a value: a list's elements, a text's code points, a map's keys. */
final class ItemFunctions {
    static final Invalid EMPTY = new Invalid("there are no items; give a default");

    private ItemFunctions() {}

    /** The items, or null if the value is of a kind that has none. */
    static @Nullable Collection<?> of(@Nullable Object value) {
        if (StringSplitting.asText(value) instanceof String text) {
            List<String> points = new ArrayList<>(text.length());
            for (int at = 0; at < text.length(); at = text.offsetByCodePoints(at, 1)) {
                points.add(Character.toString(text.codePointAt(at)));
            }
            return points;
        }
        return value instanceof List<?> list ? list : value instanceof Map<?, ?> map ? map.keySet() : null;
    }

    /** The list as a function's result. */
    static @Nullable Object result(List<?> items) {
        return Values.normalizeKeepingDigits(Collections.unmodifiableList(items));
    }

    /** The position from the start for an index that may count from the end, or -1 if it is out of range. */
    static int position(long index, int size) {
        return index >= size || index < -size ? -1 : (int) (index < 0 ? index + size : index);
    }

    /** The first least (direction -1) or greatest (1) item. */
    static @Nullable Object extreme(@Nullable Object value, int direction, @Nullable Object whenEmpty) {
        Collection<?> items = of(value);
        if (items == null) {
            return FailureCauses.NO_ITEMS;
        }
        Iterator<?> rest = items.iterator();
        Object pick = rest.hasNext() ? rest.next() : whenEmpty;
        while (rest.hasNext() && !(pick instanceof Invalid)) {
            pick = better(pick, rest.next(), direction);
        }
        return Values.normalizeKeepingDigits(pick);
    }

    static @Nullable Object extreme(
            @Nullable Object first, @Nullable Object second, @Nullable Object[] rest, int direction) {
        Object pick = better(first, second, direction);
        for (Object item : rest) {
            pick = better(pick, item, direction);
        }
        return Values.normalizeKeepingDigits(pick);
    }

    private static @Nullable Object better(@Nullable Object pick, @Nullable Object item, int direction) {
        int order = FunctionComparison.order(item, pick);
        return order == FunctionComparison.INCOMPARABLE
                ? FunctionComparison.NO_ORDER
                : order == direction ? item : pick;
    }

    /** Whether some item's truth is the wanted one. */
    static boolean hasTruth(Collection<?> items, boolean wanted) {
        for (Object item : items) {
            if (Builtins.bool(item) == wanted) {
                return true;
            }
        }
        return false;
    }

    /** A stable merge sort, since the JDK's sort throws when NaN or a mix of kinds leaves the order inconsistent. */
    static @Nullable Object sorted(Collection<?> items, boolean descending) {
        @Nullable Object[] values = items.toArray();
        boolean sorted = sort(values, values.clone(), 0, values.length, descending ? 1 : -1);
        return sorted ? result(Arrays.asList(values)) : FunctionComparison.NO_ORDER;
    }

    private static boolean sort(@Nullable Object[] into, @Nullable Object[] spare, int from, int to, int direction) {
        if (to - from < 2) {
            return true;
        }
        int middle = (from + to) >>> 1;
        if (!sort(spare, into, from, middle, direction) || !sort(spare, into, middle, to, direction)) {
            return false;
        }
        int left = from;
        int right = middle;
        for (int i = from; i < to; i++) {
            int order =
                    left == middle ? direction : right == to ? 0 : FunctionComparison.order(spare[right], spare[left]);
            if (order == FunctionComparison.INCOMPARABLE) {
                return false;
            }
            into[i] = order == direction ? spare[right++] : spare[left++];
        }
        return true;
    }
}

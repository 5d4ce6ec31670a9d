package io.graflo.runtime.function;

import io.graflo.runtime.Invalid;
import io.graflo.runtime.value.Convert;
import io.graflo.runtime.value.Ordering;
import io.graflo.runtime.value.ValueComparisons;
import java.time.Instant;
import java.time.temporal.Temporal;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Equality and order as functions see them: unlike in filters, a boolean is a number, a date or a UUID is text, and lists have an order. */
final class FunctionComparison {
    /** The order of two values that have none. */
    static final int INCOMPARABLE = 3;

    static final Invalid NO_ORDER = new Invalid("only two numbers, two texts, two dates or two lists have an order");

    private FunctionComparison() {}

    static boolean equal(@Nullable Object a, @Nullable Object b) {
        if (a instanceof String x && b instanceof String y) {
            return x.equals(y);
        }
        if (StringSplitting.asText(a) instanceof String && StringSplitting.asText(b) instanceof String) {
            return order(a, b) == 0;
        }
        if (a instanceof List<?> x && b instanceof List<?> y) {
            return x.size() == y.size() && orderOfLists(x, y) == 0;
        }
        if (a instanceof Map<?, ?> x && b instanceof Map<?, ?> y) {
            return equalMaps(x, y);
        }
        Number x = number(a);
        Number y = number(b);
        return (x != null && y != null) ? Ordering.ofNumbers(x, y) == 0 : ValueComparisons.sameIdentity(a, b);
    }

    private static boolean equalMaps(Map<?, ?> a, Map<?, ?> b) {
        for (Map.Entry<?, ?> entry : a.entrySet()) {
            if (!b.containsKey(entry.getKey()) || !equal(entry.getValue(), b.get(entry.getKey()))) {
                return false;
            }
        }
        return a.size() == b.size();
    }

    /** -1, 0, 1, {@link Ordering#UNORDERED} or {@link #INCOMPARABLE}. */
    static int order(@Nullable Object a, @Nullable Object b) {
        // The text of a timestamp leaves out a fraction of zero, so it is not in the order of time.
        if ((a instanceof Temporal || b instanceof Temporal)
                && Convert.toDateTime(a) instanceof Instant x
                && Convert.toDateTime(b) instanceof Instant y) {
            return Integer.signum(x.compareTo(y));
        }
        if (StringSplitting.asText(a) instanceof String x && StringSplitting.asText(b) instanceof String y) {
            return Ordering.ofText(x, y);
        }
        Number left = number(a);
        Number right = number(b);
        if (left != null && right != null) {
            return Ordering.ofNumbers(left, right);
        }
        return a instanceof List<?> x && b instanceof List<?> y ? orderOfLists(x, y) : INCOMPARABLE;
    }

    private static int orderOfLists(List<?> a, List<?> b) {
        Iterator<?> left = a.iterator();
        Iterator<?> right = b.iterator();
        while (left.hasNext() && right.hasNext()) {
            Object x = left.next();
            Object y = right.next();
            int order = order(x, y);
            // Nulls and maps have no order, but equal ones are passed over.
            if (order != 0 && (order != INCOMPARABLE || x instanceof List || !equal(x, y))) {
                return order;
            }
        }
        return Integer.compare(a.size(), b.size());
    }

    /** Whether the order of the two is from {@code least} to {@code most}, or an {@link Invalid}. */
    static Object within(@Nullable Object a, @Nullable Object b, int least, int most) {
        int order = order(a, b);
        return order == INCOMPARABLE ? NO_ORDER : (Object) (order >= least && order <= most);
    }

    private static @Nullable Number number(@Nullable Object value) {
        if (value instanceof Boolean flag) {
            return flag ? 1L : 0L;
        }
        return value instanceof Number number ? number : null;
    }
}

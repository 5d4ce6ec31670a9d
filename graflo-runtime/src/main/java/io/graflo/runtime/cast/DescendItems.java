package io.graflo.runtime.cast;

import io.graflo.runtime.RecordRejectedException;
import java.util.AbstractMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.RandomAccess;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** For the loops of a descend, which visit each item of a list, or else the value itself, and fill one array. */
public final class DescendItems {
    private DescendItems() {}

    /** The value as a list that is quick to index, or null if it is no list. */
    public static @Nullable List<?> asList(@Nullable Object value) {
        // Tests for a class are much quicker than those for an interface.
        if (value instanceof ArrayList<?> items) {
            return items;
        }
        return value instanceof AbstractMap<?, ?> || !(value instanceof List<?> items) ? null : of(items);
    }

    /** The items in a list that is quick to index. Null has none. */
    public static <T> List<T> of(@Nullable List<T> items) {
        return items == null ? List.of() : items instanceof RandomAccess ? items : new ArrayList<>(items);
    }

    /** How many items there are under all these keys. */
    public static int count(Set<? extends Map.Entry<String, ?>> entries) {
        int count = 0;
        for (Map.Entry<String, ?> entry : entries) {
            List<?> items = asList(entry.getValue());
            count += items == null ? 1 : items.size();
        }
        return count;
    }

    /** The visits without the nulls that null items leave. */
    public static <T> @Nullable T[] withoutNulls(@Nullable T[] visits) {
        int count = 0;
        for (int i = 0; i < visits.length; i++) {
            if (visits[i] != null && count++ < i) {
                visits[count - 1] = visits[i];
            }
        }
        return count == visits.length ? visits : Arrays.copyOf(visits, count);
    }

    /** The parts that are not null, one after the other, in an array of the type of the empty one. */
    public static <T> T[] joined(T[] @Nullable [] parts, T[] empty) {
        List<T> all = new ArrayList<>();
        for (T[] part : parts) {
            if (part != null) {
                all.addAll(Arrays.asList(part));
            }
        }
        return all.toArray(empty);
    }

    /** The first thing that one of the visits has, or null. */
    public static <V, T> @Nullable T first(V[] visits, Function<V, @Nullable T> getter) {
        for (V visit : visits) {
            T found = getter.apply(visit);
            if (found != null) {
                return found;
            }
        }
        return null;
    }

    /** The rejection, with its place as {@link Cast#locate} gives it to failures. */
    public static RecordRejectedException locate(RecordRejectedException rejection, @Nullable String key, int index) {
        return new RecordRejectedException(Cast.under(key, index, rejection.failure()));
    }
}

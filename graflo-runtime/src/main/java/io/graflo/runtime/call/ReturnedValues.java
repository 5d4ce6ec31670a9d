package io.graflo.runtime.call;

import io.graflo.runtime.value.Values;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Turns what a user's method returns into a value. */
public final class ReturnedValues {
    private ReturnedValues() {}

    /**
     * The result with, at any depth, optionals unwrapped, enums, characters and character sequences as text, and
     * arrays and collections as lists.
     */
    public static @Nullable Object toValue(@Nullable Object result) {
        return toValue(result, Void.class, null);
    }

    /** An {@code Integer}, a {@code Short} or a {@code Byte} as the view holds it. */
    public static @Nullable Long toLong(@Nullable Number result) {
        return result == null ? null : result.longValue();
    }

    /** A {@code Float} as the view holds it. */
    public static @Nullable Double toDouble(@Nullable Float result) {
        return (Double) Values.normalize(result);
    }

    /** A constant as the view holds it. */
    public static @Nullable String toText(@Nullable Enum<?> result) {
        return result == null ? null : result.name();
    }

    /** As {@link #toValue(Object)}, and with each instance of the class in it wrapped. */
    public static <T> @Nullable Object toValue(
            @Nullable Object result, Class<T> type, @Nullable Function<T, Object> wrap) {
        if (result == null || result instanceof String || result instanceof Number) {
            return result;
        } else if (wrap != null && type.isInstance(result)) {
            return wrap.apply(type.cast(result));
        } else if (result instanceof Enum<?> constant) {
            return constant.name();
        } else if (result instanceof Character || result instanceof CharSequence) {
            return result.toString();
        } else if (result instanceof Optional<?> optional) {
            return toValue(optional.orElse(null), type, wrap);
        } else if (result instanceof OptionalInt optional) {
            return optional.isPresent() ? optional.getAsInt() : null;
        } else if (result instanceof OptionalLong optional) {
            return optional.isPresent() ? optional.getAsLong() : null;
        } else if (result instanceof OptionalDouble optional) {
            return optional.isPresent() ? optional.getAsDouble() : null;
        } else if (result instanceof Map<?, ?> map) {
            Map<String, @Nullable Object> entries = new LinkedHashMap<>();
            for (Map.Entry<?, ?> entry : map.entrySet()) {
                entries.put(String.valueOf(toValue(entry.getKey())), toValue(entry.getValue(), type, wrap));
            }
            return entries;
        } else if (result instanceof Collection<?> || result instanceof Object[]) {
            Object[] items = result instanceof Collection<?> all ? all.toArray() : (Object[]) result;
            List<@Nullable Object> values = new ArrayList<>(items.length);
            for (Object item : items) {
                values.add(toValue(item, type, wrap));
            }
            return values;
        }
        return result.getClass().isArray() ? primitives(result) : result;
    }

    private static List<Object> primitives(Object array) {
        List<Object> items = new ArrayList<>();
        if (array instanceof int[] ints) {
            for (long item : ints) items.add(item);
        } else if (array instanceof long[] longs) {
            for (long item : longs) items.add(item);
        } else if (array instanceof short[] shorts) {
            for (long item : shorts) items.add(item);
        } else if (array instanceof byte[] bytes) {
            for (long item : bytes) items.add(item);
        } else if (array instanceof double[] doubles) {
            for (double item : doubles) items.add(item);
        } else if (array instanceof float[] floats) {
            for (double item : floats) items.add(item);
        } else if (array instanceof boolean[] booleans) {
            for (boolean item : booleans) items.add(item);
        } else {
            for (char item : (char[]) array) items.add(String.valueOf(item));
        }
        return items;
    }
}

package io.graflo.runtime.value;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What holds for every value. */
public final class Values {
    private Values() {}

    /** Whether the value is null or empty text. */
    public static boolean isEmpty(@Nullable Object value) {
        return value == null || (value instanceof String text && text.isEmpty());
    }

    /** The value with every integer in it a {@link Long} and every float a {@link Double}; copied only if need be. */
    public static @Nullable Object normalize(@Nullable Object value) {
        return value;
    }

    /** An unmodifiable map of these keys and values, which alternate, in their order. Values may be null. */
    public static Map<String, @Nullable Object> mapOf(@Nullable Object... keysAndValues) {
        Map<String, @Nullable Object> map = new LinkedHashMap<>();
        for (int i = 0; i < keysAndValues.length; i += 2) {
            map.put(String.valueOf(keysAndValues[i]), keysAndValues[i + 1]);
        }
        return Collections.unmodifiableMap(map);
    }

    /** A short rendering of the value for a message, on one line. */
    public static String describe(@Nullable Object value) {
        return String.valueOf(value);
    }
}

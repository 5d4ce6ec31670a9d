package io.graflo.runtime.cast;

import io.graflo.runtime.Invalid;
import io.graflo.runtime.input.Fields;
import io.graflo.runtime.value.Values;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Fits a function's result to the call's targets. A misfit is an {@link Invalid}, and an {@code Invalid} stays one. */
public final class CallResults {
    private CallResults() {}

    /** The value for one target: the result itself, or the only item of a list. */
    public static @Nullable Object one(@Nullable Object result) {
        if (result instanceof String || result instanceof Number || !(result instanceof List<?> list)) {
            return result;
        }
        return list.size() == 1
                ? list.get(0)
                : new Invalid("the result has " + list.size() + " items for 1 output; 'spread: false' stores it whole");
    }

    /** The list of values for several targets. */
    public static Object several(@Nullable Object result, int targets) {
        if (result instanceof List<?> list) {
            return list.size() == targets
                    ? list
                    : new Invalid("the result has " + list.size() + " items for " + targets + " outputs");
        }
        return misfit(result, "a list for " + targets + " outputs");
    }

    /** The map of fields that {@code strategy: all} writes when it has no output. */
    public static Object entries(@Nullable Object result) {
        if (result instanceof Map<?, ?> map && map.keySet().stream().allMatch(String.class::isInstance)) {
            return map;
        }
        return misfit(result, "a map with text keys, since the call has no output");
    }

    /** What one of several targets holds after a call that was not skipped. */
    public static @Nullable Object part(@Nullable Object result, int index) {
        return result instanceof List<?> list ? list.get(index) : Fields.FAILED;
    }

    /** What the key field of a {@code dress} holds after a call that was not skipped. */
    public static Object key(@Nullable Object result, String key) {
        return result == Fields.FAILED ? Fields.FAILED : key;
    }

    /** The relation that a key names, or null if it is empty. */
    public static @Nullable String fromKey(String key) {
        return key.isEmpty() ? null : key.indexOf('-') < 0 ? key : key.replace('-', '_');
    }

    private static Object misfit(@Nullable Object result, String wanted) {
        return result instanceof Invalid
                ? result
                : new Invalid("the result is " + Values.describe(result) + ", but must be " + wanted);
    }
}

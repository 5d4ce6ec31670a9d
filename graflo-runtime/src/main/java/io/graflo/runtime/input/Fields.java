package io.graflo.runtime.input;

import io.graflo.runtime.value.Values;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The two states of a field that are no value, and how generated code gets past them. */
public final class Fields {
    /** The view has no such field. */
    public static final Object MISSING = State.MISSING;

    /** The field is null because the call that wrote it failed. */
    public static final Object FAILED = State.FAILED;

    private Fields() {}

    /** The record's field, or {@link #MISSING}. */
    @SuppressWarnings("unchecked") // getOrDefault only returns its second argument.
    public static @Nullable Object get(Map<String, ?> record, String name) {
        return ((Map<String, @Nullable Object>) record).getOrDefault(name, MISSING);
    }

    /** The field's value, which is null if it is missing or failed. */
    public static @Nullable Object valueOf(@Nullable Object field) {
        return field == MISSING || field == FAILED ? null : field;
    }

    /** The field, unless it is missing. */
    public static @Nullable Object orElse(@Nullable Object field, @Nullable Object other) {
        return field == MISSING ? other : field;
    }

    /** The field, which counts as missing if it holds null or empty text. */
    public static @Nullable Object unlessTrivial(@Nullable Object field) {
        return Values.isEmpty(field) ? MISSING : field;
    }

    private enum State {
        MISSING,
        FAILED
    }
}

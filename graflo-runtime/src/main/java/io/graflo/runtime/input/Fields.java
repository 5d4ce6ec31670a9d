package io.graflo.runtime.input;

import io.graflo.runtime.value.Values;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The two states of a field that are no value, and how generated code gets past them. */
public final class Fields {
    /** The view has no such field. */
    public static final Object MISSING = State.MISSING;

    /** The field is null because the call that wrote it failed. */
    public static final Object FAILED = State.FAILED;

    private Fields() {}

    /** The view's field, or {@link #MISSING}. */
    public static @Nullable Object get(Map<String, ?> view, String name) {
        return view instanceof Row row ? row.field(name) : entry(view, name);
    }

    @SuppressWarnings("unchecked") // getOrDefault only returns its second argument.
    static @Nullable Object entry(Map<String, ?> map, String name) {
        return ((Map<String, @Nullable Object>) map).getOrDefault(name, MISSING);
    }

    /** The field's value, which is null if it is missing or failed. */
    public static @Nullable Object valueOf(@Nullable Object field) {
        return field instanceof State ? null : field;
    }

    /** Whether the field is neither missing nor failed. */
    public static boolean hasValue(@Nullable Object field) {
        return !(field instanceof State);
    }

    /** Whether the two have different values, and neither is empty. */
    public static boolean conflict(@Nullable Object field, @Nullable Object other) {
        return !Values.isEmpty(valueOf(field)) && !Values.isEmpty(valueOf(other)) && !Objects.equals(field, other);
    }

    /** The field, unless it is missing. */
    public static @Nullable Object orElse(@Nullable Object field, @Nullable Object other) {
        return field == MISSING ? other : field;
    }

    /** The field; or, if it is missing and the item is no map, the item itself. */
    public static @Nullable Object orBare(@Nullable Object field, Object item) {
        return field == MISSING && !(item instanceof Map<?, ?>) ? item : field;
    }

    /** The field; or, if it is missing and the item is neither a map nor a list, the item itself. */
    public static @Nullable Object orScalar(@Nullable Object field, Object item) {
        return field == MISSING && !(item instanceof Map<?, ?> || item instanceof List<?>) ? item : field;
    }

    /** As {@link #orScalar(Object, Object)} for an item at that index of a list; one with a negative index is in none. */
    public static @Nullable Object orScalar(@Nullable Object field, Object item, int index) {
        return index < 0 ? field : orScalar(field, item);
    }

    /** The entry of the map that the field holds. It is missing if there is none, and failed if the field is. */
    public static @Nullable Object at(@Nullable Object field, String name) {
        if (field instanceof Map<?, ?>) {
            return get(Views.of(field), name);
        }
        return field == FAILED ? FAILED : MISSING;
    }

    /** The item of the list that the field holds. It is missing if there is none, and failed if the field is. */
    public static @Nullable Object at(@Nullable Object field, int index) {
        if (field instanceof List<?> list && index < list.size()) {
            return list.get(index);
        }
        return field == FAILED ? FAILED : MISSING;
    }

    /** The field, which counts as missing if it holds null or empty text. */
    public static @Nullable Object unlessTrivial(@Nullable Object field) {
        return Values.isEmpty(field) ? MISSING : field;
    }

    /** The field, which counts as missing if it holds null. */
    public static Object unlessNull(@Nullable Object field) {
        Object value = valueOf(field);
        return value == null ? MISSING : value;
    }

    /** The field's text, or the other text if it holds none. */
    public static String textOr(@Nullable Object field, String other) {
        return field instanceof String text ? text : other;
    }

    /** Whether the field holds one of the texts. */
    public static boolean isOneOf(@Nullable Object field, Set<String> texts) {
        return field instanceof String && texts.contains(field);
    }

    /** That many fields, all missing. */
    public static @Nullable Object[] missing(int count) {
        Object[] fields = new Object[count];
        Arrays.fill(fields, MISSING);
        return fields;
    }

    /** A copy of the fields with one replaced. */
    public static @Nullable Object[] with(@Nullable Object[] fields, int index, @Nullable Object field) {
        @Nullable Object[] copy = fields.clone();
        copy[index] = field;
        return copy;
    }

    private enum State {
        MISSING,
        FAILED
    }
}

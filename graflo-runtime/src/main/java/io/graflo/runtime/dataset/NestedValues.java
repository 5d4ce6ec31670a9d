package io.graflo.runtime.dataset;

import io.graflo.runtime.input.Fields;
import io.graflo.runtime.input.Views;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The steps of a path. Each takes any value, and finds nothing in one of another kind. An edit gives the value itself
 * if nothing changed, and else a copy; where its function returns {@link Fields#MISSING}, the part is removed.
 */
public final class NestedValues {
    private NestedValues() {}

    /** The entry of a map, or {@link Fields#MISSING}. */
    public static @Nullable Object field(@Nullable Object value, String name) {
        return value instanceof Map<?, ?> ? Fields.get(Views.of(value), name) : Fields.MISSING;
    }

    /** The item of a list, or {@link Fields#MISSING}. */
    public static @Nullable Object item(@Nullable Object value, int index) {
        return value instanceof List<?> list && index < list.size() ? list.get(index) : Fields.MISSING;
    }

    /** The items of a list, or the values of a map. */
    public static Collection<?> each(@Nullable Object value) {
        return value instanceof List<?> list ? list : value instanceof Map<?, ?> map ? map.values() : List.of();
    }

    /** Whether it is a list or a map, even an empty one. */
    public static boolean isContainer(@Nullable Object value) {
        return value instanceof List<?> || value instanceof Map<?, ?>;
    }

    /** The items of a list, or else the value alone. */
    public static List<?> elements(@Nullable Object value) {
        return value instanceof List<?> list ? list : Collections.singletonList(Fields.valueOf(value));
    }

    /** An element as a row. One that is no map becomes the field {@code value}. */
    public static Map<String, ?> row(Object element) {
        return element instanceof Map<?, ?> ? Views.of(element) : Map.of("value", element);
    }

    /** Edits the entry of a map. */
    public static @Nullable Object edit(@Nullable Object value, String name, UnaryOperator<@Nullable Object> edit) {
        return field(value, name) == Fields.MISSING ? value : edited(value, name, edit);
    }

    /** Edits the item of a list. */
    public static @Nullable Object edit(@Nullable Object value, int index, UnaryOperator<@Nullable Object> edit) {
        return item(value, index) == Fields.MISSING ? value : edited(value, index, edit);
    }

    /** Edits the items of a list, or the values of a map. */
    public static @Nullable Object editEach(@Nullable Object value, UnaryOperator<@Nullable Object> edit) {
        return edited(value, null, edit);
    }

    private static @Nullable Object edited(
            @Nullable Object value, @Nullable Object only, UnaryOperator<@Nullable Object> edit) {
        boolean changed = false;
        if (value instanceof Map<?, ?> map) {
            Map<Object, @Nullable Object> entries = new LinkedHashMap<>();
            for (Map.Entry<?, ?> entry : map.entrySet()) {
                Object part =
                        only == null || only.equals(entry.getKey()) ? edit.apply(entry.getValue()) : entry.getValue();
                changed |= part != entry.getValue();
                if (part != Fields.MISSING) {
                    entries.put(entry.getKey(), part);
                }
            }
            return changed ? entries : value;
        }
        List<@Nullable Object> items = new ArrayList<>();
        int index = 0;
        for (Object item : each(value)) {
            Object part = only == null || only.equals(index++) ? edit.apply(item) : item;
            changed |= part != item;
            if (part != Fields.MISSING) {
                items.add(part);
            }
        }
        return changed ? items : value;
    }
}

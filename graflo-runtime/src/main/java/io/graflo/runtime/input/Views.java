package io.graflo.runtime.input;

import io.graflo.runtime.value.Values;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** For the few steps that need a level's whole view, by name, at run time. */
public final class Views {
    private Views() {}

    /** The fields of an item; one that is no map has none. */
    @SuppressWarnings("unchecked") // Records have string keys.
    public static Map<String, ?> of(Object item) {
        return item instanceof Map<?, ?> map ? (Map<String, ?>) map : Map.of();
    }

    /** The view; or, if the item is no map, the item itself. */
    public static Object orBare(Map<String, ?> view, Object item) {
        return item instanceof Map<?, ?> ? view : item;
    }

    /** The record without the fields that hold null or empty text. */
    public static Map<String, ?> withoutTrivial(Map<String, ?> record) {
        return new Row() {
            @Override
            @Nullable
            Object field(String name) {
                return Fields.unlessTrivial(Fields.get(record, name));
            }

            @Override
            void forEachField(BiConsumer<String, @Nullable Object> action) {
                forEachField(record, (name, field) -> {
                    if (!Values.isEmpty(field)) {
                        action.accept(name, field);
                    }
                });
            }
        };
    }

    /** Says which of the fields that {@link Slots#over} laid over a view are computed. */
    public static Map<String, ?> withComputed(Map<String, ?> overlay, boolean... computed) {
        return ((OverlaidRow) overlay).withComputed(computed);
    }

    /** The view with the entries of a call's result written to it; a skipped or failed call writes nothing. */
    public static Map<String, ?> withEntries(Map<String, ?> view, @Nullable Object result) {
        if (!(result instanceof Map<?, ?>)) {
            return view;
        }
        Map<String, ?> entries = of(result);
        boolean[] computed = new boolean[entries.size()];
        Arrays.fill(computed, true);
        return new OverlaidRow(
                view, Slots.of(List.copyOf(entries.keySet())), entries.values().toArray(), computed);
    }

    /** Whether a rename or a call put the field into the view. */
    public static boolean isComputed(Map<String, ?> view, String name) {
        return view instanceof Row row && row.isComputed(name);
    }

    /** Passes each field of a view or of any other map, without copying it. Numbers may be of any boxed kind. */
    public static void forEach(Map<String, ?> view, BiConsumer<String, @Nullable Object> action) {
        Row.forEachField(view, (name, field) -> action.accept(name, Fields.valueOf(field)));
    }

    /** The view as a map of its own. */
    public static Map<String, @Nullable Object> copy(Map<String, ?> view) {
        Map<String, @Nullable Object> copy = new LinkedHashMap<>();
        Row.forEachField(view, (name, field) -> copy.put(name, Values.normalize(Fields.valueOf(field))));
        return copy;
    }
}

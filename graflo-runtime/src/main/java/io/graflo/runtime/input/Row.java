package io.graflo.runtime.input;

import java.util.AbstractMap;
import java.util.Collections;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * A read-only record that needs no hash map of its own. As a {@code Map} it shows a failed field as null; generated
 * code reads it through {@link Fields#get} or {@link Slots#get}, and sees the difference.
 */
abstract class Row extends AbstractMap<String, @Nullable Object> {
    /** The field's value, {@link Fields#FAILED} or {@link Fields#MISSING}. */
    abstract @Nullable Object field(String name);

    /** As {@link #field(String)}, for a field that has a number among {@code slots}. */
    @Nullable
    Object field(Slots slots, int slot, String name) {
        return field(name);
    }

    /** Passes each field that is not missing. */
    abstract void forEachField(BiConsumer<String, @Nullable Object> action);

    /** Whether a rename or a call put the field here. */
    boolean isComputed(String name) {
        return false;
    }

    static void forEachField(Map<String, ?> view, BiConsumer<String, @Nullable Object> action) {
        if (view instanceof Row row) {
            row.forEachField(action);
        } else {
            view.forEach(action);
        }
    }

    @Override
    public final @Nullable Object getOrDefault(Object name, @Nullable Object absent) {
        Object field = name instanceof String text ? field(text) : Fields.MISSING;
        return field == Fields.MISSING ? absent : Fields.valueOf(field);
    }

    @Override
    public final @Nullable Object get(Object name) {
        return getOrDefault(name, null);
    }

    @Override
    public final boolean containsKey(Object name) {
        return getOrDefault(name, Fields.MISSING) != Fields.MISSING;
    }

    @Override
    public final Set<Entry<String, @Nullable Object>> entrySet() {
        return Collections.unmodifiableMap(Views.copy(this)).entrySet();
    }
}

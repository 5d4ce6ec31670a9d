package io.graflo.runtime.input;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The fields that a stretch of steps reads or writes, numbered. A row that is bound to them is read without hashing. */
public final class Slots {
    private final List<String> names;
    private final Map<String, Integer> slots = new HashMap<>();

    private Slots(List<String> names) {
        this.names = names;
        for (String name : names) {
            slots.put(name, slots.size());
        }
    }

    /** Numbers these fields, which all differ, from 0. */
    public static Slots of(List<String> names) {
        return new Slots(List.copyOf(names));
    }

    /** The fields, in slot order. */
    public List<String> names() {
        return names;
    }

    /** The value of the field, which has that slot and that name, or {@link Fields#MISSING}. */
    public @Nullable Object get(Map<String, ?> record, int slot, String name) {
        return record instanceof Row row ? row.field(this, slot, name) : Fields.entry(record, name);
    }

    /** A view of {@code base} in which these fields have these values; a missing one is hidden. Nothing is copied. */
    public Map<String, ?> over(Map<String, ?> base, @Nullable Object... fields) {
        return new OverlaidRow(base, this, fields, null);
    }

    int slotOf(String name) {
        return slots.getOrDefault(name, -1);
    }
}

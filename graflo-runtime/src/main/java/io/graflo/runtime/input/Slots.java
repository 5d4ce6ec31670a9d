package io.graflo.runtime.input;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The fields that a stretch of steps reads, numbered. A row that is bound to them is read without hashing. */
public final class Slots {
    private final List<String> names;

    private Slots(List<String> names) {
        this.names = names;
    }

    /** Numbers these fields from 0. */
    public static Slots of(String... names) {
        return new Slots(List.of(names));
    }

    /** The fields, in slot order. */
    public List<String> names() {
        return names;
    }

    /** The value of the field, which has that slot and that name, or {@link Fields#MISSING}. */
    public @Nullable Object get(Map<String, ?> record, int slot, String name) {
        return record instanceof Row row && row.slots() == this ? row.slot(slot) : Fields.get(record, name);
    }
}

package io.graflo.runtime.input;

import java.util.Arrays;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** A row that is filled once and then only read, mostly from end to end, so it has no hash table. */
public final class FlatRow extends Row {
    /** Each name, then its value. */
    private @Nullable Object[] fields = new Object[32];

    private int end;

    /** A row without fields. */
    public FlatRow() {}

    /** Adds a field of a name that the row does not have yet. */
    public void add(String name, @Nullable Object value) {
        if (end == fields.length) {
            fields = Arrays.copyOf(fields, 2 * end);
        }
        fields[end++] = name;
        fields[end++] = value;
    }

    @Override
    @Nullable
    Object field(String name) {
        for (int i = 0; i < end; i += 2) {
            if (name.equals(fields[i])) {
                return fields[i + 1];
            }
        }
        return Fields.MISSING;
    }

    @Override
    void forEachField(BiConsumer<String, @Nullable Object> action) {
        for (int i = 0; i < end; i += 2) {
            action.accept((String) fields[i], fields[i + 1]);
        }
    }
}

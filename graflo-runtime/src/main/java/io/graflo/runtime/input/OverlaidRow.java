package io.graflo.runtime.input;

import java.util.Map;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** A view with some fields written over it. */
final class OverlaidRow extends Row {
    private final Map<String, ?> base;
    private final Slots written;
    private final @Nullable Object[] fields;
    private final boolean @Nullable [] computed;

    OverlaidRow(Map<String, ?> base, Slots written, @Nullable Object[] fields, boolean @Nullable [] computed) {
        this.base = base;
        this.written = written;
        this.fields = fields;
        this.computed = computed;
    }

    OverlaidRow withComputed(boolean[] flags) {
        return new OverlaidRow(base, written, fields, flags);
    }

    @Override
    @Nullable
    Object field(String name) {
        int slot = written.slotOf(name);
        return slot < 0 ? Fields.get(base, name) : fields[slot];
    }

    @Override
    boolean isComputed(String name) {
        int slot = written.slotOf(name);
        return slot < 0 ? Views.isComputed(base, name) : computed != null && computed[slot];
    }

    @Override
    void forEachField(BiConsumer<String, @Nullable Object> action) {
        boolean[] passed = new boolean[fields.length];
        forEachField(base, (name, field) -> {
            int slot = written.slotOf(name);
            if (slot < 0) {
                action.accept(name, field);
            } else if (fields[slot] != Fields.MISSING) {
                passed[slot] = true;
                action.accept(name, fields[slot]);
            }
        });
        for (int slot = 0; slot < fields.length; slot++) {
            if (!passed[slot] && fields[slot] != Fields.MISSING) {
                action.accept(written.names().get(slot), fields[slot]);
            }
        }
    }
}

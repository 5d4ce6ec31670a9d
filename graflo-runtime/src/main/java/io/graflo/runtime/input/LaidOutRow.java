package io.graflo.runtime.input;

import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** A row whose fields have the positions that a layout gives them. */
abstract class LaidOutRow extends Row {
    final Layout layout;

    LaidOutRow(Layout layout) {
        this.layout = layout;
    }

    abstract @Nullable Object column(int position);

    @Override
    final @Nullable Object field(String name) {
        return at(layout.positionOf(name));
    }

    @Override
    final @Nullable Object field(Slots slots, int slot, String name) {
        return slots == layout.slots() ? at(layout.positionOfSlot(slot)) : field(name);
    }

    @Override
    final void forEachField(BiConsumer<String, @Nullable Object> action) {
        List<String> columns = layout.columns();
        for (int i = 0; i < columns.size(); i++) {
            action.accept(columns.get(i), column(i));
        }
    }

    private @Nullable Object at(int position) {
        return position < 0 ? Fields.MISSING : column(position);
    }

    /** The values are in an array. */
    static final class OfArray extends LaidOutRow {
        final @Nullable Object[] values;
        final boolean @Nullable [] computed;

        OfArray(Layout layout, @Nullable Object[] values, boolean @Nullable [] computed) {
            super(layout);
            this.values = values;
            this.computed = computed;
        }

        @Override
        @Nullable
        Object column(int position) {
            return values[position];
        }

        @Override
        boolean isComputed(String name) {
            int position = layout.positionOf(name);
            return computed != null && position >= 0 && computed[position];
        }
    }

    /** The values stay in the caller's map, under other keys. */
    static final class OfMap extends LaidOutRow {
        private final Map<String, ?> map;
        private final String[] keys;

        OfMap(Layout layout, Map<String, ?> map, String[] keys) {
            super(layout);
            this.map = map;
            this.keys = keys;
        }

        @Override
        @Nullable
        Object column(int position) {
            return map.get(keys[position]);
        }
    }
}

package io.graflo.runtime.input;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Columns bound to a resource's slots. It is made once per file, and makes that file's rows. */
public final class Layout {
    private final Slots slots;
    private final List<String> columns;
    private final Map<String, Integer> positions = new HashMap<>();
    private final int[] slotPositions;

    /** What the key transform that last met this layout makes of it. Threads race on it without harm. */
    Map.@Nullable Entry<KeyTransform, Object> renamed;

    Layout(Slots slots, List<String> columns) {
        this.slots = slots;
        this.columns = List.copyOf(columns);
        slotPositions = new int[slots.names().size()];
        Arrays.fill(slotPositions, -1);
        for (int i = 0; i < columns.size(); i++) {
            if (positions.put(columns.get(i), i) != null) {
                throw new IllegalArgumentException("two fields are named '" + columns.get(i) + "'");
            }
            int slot = slots.slotOf(columns.get(i));
            if (slot >= 0) {
                slotPositions[slot] = i;
            }
        }
    }

    /** The names of the columns, in order. */
    public List<String> columns() {
        return columns;
    }

    /** A record of one value per column. The array is not copied; a column that no step reads may hold null. */
    public Map<String, @Nullable Object> row(@Nullable Object[] values) {
        return new LaidOutRow.OfArray(this, values, null);
    }

    Slots slots() {
        return slots;
    }

    int positionOfSlot(int slot) {
        return slotPositions[slot];
    }

    int positionOf(String name) {
        return positions.getOrDefault(name, -1);
    }
}

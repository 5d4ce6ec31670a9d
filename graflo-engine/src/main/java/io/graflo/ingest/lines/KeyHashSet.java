package io.graflo.ingest.lines;

/** Tells which {@link KeyHash}es were added. Past a million of them it gives up, and says yes to all. */
public final class KeyHashSet {
    private static final int MOST_SLOTS = 1 << 21;

    /** Open addressing. A slot is a hash plus one, or 0 if it is free. */
    private long[] slots = new long[1 << 12];

    private int size;
    private boolean full;

    /** An empty one. */
    public KeyHashSet() {}

    /** One that has every hash. */
    public static KeyHashSet all() {
        KeyHashSet all = new KeyHashSet();
        all.full = true;
        return all;
    }

    /** Whether it has every hash. */
    public boolean isFull() {
        return full;
    }

    /** Whether it has none. */
    public boolean isEmpty() {
        return size == 0 && !full;
    }

    /** Adds a hash. */
    public void add(long hash) {
        if (contains(hash)) {
            return;
        }
        slots[find(hash)] = hash + 1;
        // A small set is kept sparse, since nearly all that is asked of it is absent.
        if (++size > slots.length / (slots.length < MOST_SLOTS / 16 ? 16 : 2)) {
            full = slots.length == MOST_SLOTS;
            long[] taken = slots;
            slots = new long[full ? 0 : 2 * taken.length];
            for (int i = 0; !full && i < taken.length; i++) {
                if (taken[i] != 0) {
                    slots[find(taken[i] - 1)] = taken[i];
                }
            }
        }
    }

    /** Any thread may ask, once nothing more is added. */
    public boolean contains(long hash) {
        return full || slots[find(hash)] != 0;
    }

    private int find(long hash) {
        int slot = (int) hash & (slots.length - 1);
        while (slots[slot] != 0 && slots[slot] != hash + 1) {
            slot = (slot + 1) & (slots.length - 1);
        }
        return slot;
    }
}

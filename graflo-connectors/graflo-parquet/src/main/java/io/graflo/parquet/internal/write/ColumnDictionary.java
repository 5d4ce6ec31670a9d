package io.graflo.parquet.internal.write;

import io.graflo.spi.ByteBuilder;
import java.util.Arrays;

/** Numbers the different values of a column chunk, until there are too many for that to pay. */
final class ColumnDictionary {
    private static final int MAX_ENTRIES = 1 << 15;
    private static final int MAX_BYTES = 1 << 20;

    /** After this many values, it gives up if nearly all were different. */
    private static final int TRIAL = 4096;

    private static final long SPREAD = 0x9e3779b97f4a7c15L;

    /** Values that were made to collide cost no more than this many probes each. */
    private static final int MAX_PROBES = 64;

    /** Each holds an entry's number plus one, or 0. */
    private final int[] table = new int[2 * MAX_ENTRIES];

    private final int[] starts = new int[MAX_ENTRIES + 1];
    private final ByteBuilder values = new ByteBuilder(1024);
    private int size;
    private int seen;

    void clear() {
        Arrays.fill(table, 0);
        values.truncate(0);
        size = 0;
        seen = 0;
    }

    /** The number of the value that has these bytes in plain encoding, or -1 if the dictionary gives up. */
    int number(byte[] bytes, int from, int to) {
        if (++seen == TRIAL && size > TRIAL * 0.95) {
            return -1;
        }
        int slot = hash(bytes, from, to);
        for (int probe = 0; probe < MAX_PROBES; probe++, slot++) {
            int entry = table[slot & (table.length - 1)] - 1;
            if (entry < 0) {
                return add(slot & (table.length - 1), bytes, from, to);
            }
            if (Arrays.equals(values.array(), starts[entry], starts[entry + 1], bytes, from, to)) {
                return entry;
            }
        }
        return -1;
    }

    private int add(int slot, byte[] bytes, int from, int to) {
        if (size == MAX_ENTRIES || values.length() + (to - from) > MAX_BYTES) {
            return -1;
        }
        values.put(bytes, from, to - from);
        starts[++size] = values.length();
        table[slot] = size;
        return size - 1;
    }

    /** Every plain value has at least four bytes. */
    private static int hash(byte[] bytes, int from, int to) {
        long hash = 0;
        if (to - from < Long.BYTES) {
            hash = ((long) ByteBuilder.intAt(bytes, from) << 32) ^ ByteBuilder.intAt(bytes, to - Integer.BYTES);
        } else {
            for (int at = from; at < to - Long.BYTES; at += Long.BYTES) {
                hash = Long.rotateLeft((hash ^ ByteBuilder.longAt(bytes, at)) * SPREAD, 29);
            }
            hash ^= ByteBuilder.longAt(bytes, to - Long.BYTES);
        }
        return (int) (((hash ^ (hash >>> 32)) * SPREAD) >>> 40);
    }

    int size() {
        return size;
    }

    /** The entries in plain encoding. */
    ByteBuilder values() {
        return values;
    }
}

package io.graflo.parquet.internal.write;

import io.graflo.spi.ByteBuilder;

/** Parquet's hybrid of runs and bit packing, for levels and dictionary numbers. */
final class BitPacking {
    /** Some readers hold a whole packed run in memory. */
    private static final int VALUES_PER_RUN = 504;

    private BitPacking() {}

    /** Writes those values of that width as one run if they are all the same, and else packed. */
    static void hybrid(int[] values, int from, int to, int width, ByteBuilder out) {
        int same = from;
        while (same < to && values[same] == values[from]) {
            same++;
        }
        if (same == to && from < to) {
            varint((to - from) << 1, out);
            for (int shift = 0; shift < width; shift += Byte.SIZE) {
                out.put(values[from] >>> shift);
            }
            return;
        }
        for (int start = from; start < to; start += VALUES_PER_RUN) {
            int end = Math.min(to, start + VALUES_PER_RUN);
            varint((((end - start + 7) / 8) << 1) | 1, out);
            pack(values, start, end, width, out);
        }
    }

    /** Writes the values with their lowest bits first, and zeros up to a multiple of eight values. */
    static void pack(int[] values, int from, int to, int width, ByteBuilder out) {
        int length = (to - from + 7) / 8 * width;
        int at = out.extend(length);
        int end = at + length;
        byte[] bytes = out.array();
        long bits = 0;
        int count = 0;
        for (int i = from; i < to; i++) {
            bits |= (long) values[i] << count;
            for (count += width; count >= Byte.SIZE; count -= Byte.SIZE) {
                bytes[at++] = (byte) bits;
                bits >>>= Byte.SIZE;
            }
        }
        for (; at < end; bits >>>= Byte.SIZE) {
            bytes[at++] = (byte) bits;
        }
    }

    private static void varint(int value, ByteBuilder out) {
        int rest = value;
        for (; rest > 0x7f; rest >>>= 7) {
            out.put(rest | 0x80);
        }
        out.put(rest);
    }
}

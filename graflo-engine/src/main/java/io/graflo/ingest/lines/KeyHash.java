package io.graflo.ingest.lines;

import io.graflo.json.ByteWords;

/**
 * Hashes keys to 40 bits, sixteen bytes at a time. The hash decides the order of a directory's lines, and is stored in
 * its key index, so a change here is a new version of that index.
 */
public final class KeyHash {
    /** How many bits a hash has. */
    public static final int BITS = 40;

    private static final long SEED = 0x9e3779b97f4a7c15L;
    private static final long SALT = 0xbf58476d1ce4e5b9L;

    private KeyHash() {}

    /** The hash of that range. */
    public static long of(byte[] bytes, int from, int to) {
        return narrow(wide(bytes, from, to));
    }

    /** The hash that a wide one starts with. */
    public static long narrow(long wide) {
        return wide >>> (Long.SIZE - BITS);
    }

    /** A hash of 64 bits, which two keys of a run hardly ever share. */
    static long wide(byte[] bytes, int from, int to) {
        return wide(SEED, bytes, from, to);
    }

    static long wide(long seed, byte[] bytes, int from, int to) {
        long hash = seed + to - from;
        int last = to - Long.BYTES;
        if (last < from) {
            for (int at = from; at < to; at++) {
                hash = mix(SALT ^ bytes[at], hash);
            }
        } else {
            // The last words may overlap.
            for (int at = from; at < to; at += 2 * Long.BYTES) {
                hash = mix(
                        SALT ^ ByteWords.at(bytes, Math.min(at, last)),
                        hash ^ ByteWords.at(bytes, Math.min(at + Long.BYTES, last)));
            }
        }
        return mix(hash, SALT);
    }

    private static long mix(long one, long other) {
        return (one * other) ^ Math.multiplyHigh(one, other);
    }
}

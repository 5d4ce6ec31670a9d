package io.graflo.ingest.lines;

import io.graflo.json.ByteWords;

/** Hashes keys, sixteen bytes at a time. */
final class KeyHash {
    /** They differ from run to run, so that no input can be made to collide. They have no effect on a result. */
    private static final long SEED = mix(System.nanoTime(), 0x9e3779b97f4a7c15L);

    private static final long SALT = mix(SEED, 0xbf58476d1ce4e5b9L);

    private KeyHash() {}

    static int of(byte[] bytes, int from, int to) {
        long hash = SEED + to - from;
        int last = to - Long.BYTES;
        if (last < from) {
            for (int at = from; at < to; at++) {
                hash = mix(SALT ^ bytes[at], hash);
            }
        }
        // The last words may overlap.
        for (int at = from; at < to && last >= from; at += 2 * Long.BYTES) {
            hash = mix(
                    SALT ^ ByteWords.at(bytes, Math.min(at, last)),
                    hash ^ ByteWords.at(bytes, Math.min(at + Long.BYTES, last)));
        }
        return (int) mix(hash, SALT);
    }

    private static long mix(long one, long other) {
        return (one * other) ^ Math.multiplyHigh(one, other);
    }
}

package io.graflo.neo4j;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;

/**
 * What this run has stored. While a label or relationship type has just as many as the run created, all of them are the
 * run's own, and what the run has not met before cannot be among them.
 */
final class CreatedKeys {
    /** 8 MB, which tell nine in ten new keys from ten million old ones. */
    private static final int BITS = 26;

    /** By {@link NodeLabel}, by relationship type as Cypher, and by {@link io.graflo.spi.EdgeName}. */
    private final Map<Object, Long> counts = new HashMap<>();

    private final BitSet met = new BitSet();

    long count(Object type) {
        return counts.getOrDefault(type, 0L);
    }

    /** Adds what a transaction created, once it is committed. */
    void add(Map<Object, Long> committed) {
        committed.forEach((type, count) -> counts.merge(type, count, Long::sum));
    }

    /** Meets a key, and says whether that is the first time for certain. This is a Bloom filter. */
    boolean isNew(int hash) {
        long mixed = hash * 0x9e3779b97f4a7c15L;
        int one = (int) (mixed >>> (Long.SIZE - BITS));
        int other = (int) ((mixed << BITS) >>> (Long.SIZE - BITS));
        boolean known = met.get(one) && met.get(other);
        met.set(one);
        met.set(other);
        return !known;
    }
}

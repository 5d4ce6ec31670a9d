package io.graflo.errorfile;

import java.util.BitSet;
import java.util.List;
import java.util.UUID;
import java.util.stream.LongStream;

/**
 * Finds the entries of an error file whose record has another that counts. Of those that failed in the same way, the last
 * counts, since the record came again after those in between. The others are of one run, and the first counts; but one for a
 * missing end only if there is no other.
 */
final class RepeatedEntries {
    private static final int WORDS = 3;

    /** For each entry, its record's digest, and a hash of how it failed. */
    private final LongStream.Builder words = LongStream.builder();

    private final BitSet onlyEnds = new BitSet();
    private int count;

    void add(ReplayedEntry entry) {
        words.add(entry.digest().getMostSignificantBits())
                .add(entry.digest().getLeastSignificantBits())
                .add(List.of(entry.kinds(), entry.nulled()).hashCode());
        onlyEnds.set(count++, entry.lackedOnlyEnds());
    }

    /** Their positions among those that were added. */
    BitSet superseded() {
        long[] all = words.build().toArray();
        BitSet superseded = new BitSet();
        DigestSet failures = new DigestSet();
        for (int i = count - 1; i >= 0; i--) {
            superseded.set(i, !failures.add(new UUID(all[WORDS * i], all[WORDS * i + 1] ^ all[WORDS * i + 2])));
        }
        DigestSet records = new DigestSet();
        for (boolean ends : List.of(false, true)) {
            for (int i = superseded.nextClearBit(0); i < count; i = superseded.nextClearBit(i + 1)) {
                superseded.set(
                        i, onlyEnds.get(i) == ends && !records.add(new UUID(all[WORDS * i], all[WORDS * i + 1])));
            }
        }
        return superseded;
    }
}

package io.graflo.draft;

import io.graflo.build.write.Fingerprints;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A 64-bit hash for each row of a column, which is enough to tell whether values repeat, or occur in another column. */
final class HashColumn {
    /** Stands in a row that has no value. */
    static final long EMPTY = Fingerprints.NONE;

    private long[] hashes = new long[16];
    private int size;
    private long @Nullable [] distinct;

    /** The tuples of columns of that many rows. One with an empty part is empty. */
    static HashColumn of(List<HashColumn> parts, int rows) {
        if (parts.size() == 1) {
            return parts.get(0);
        }
        HashColumn tuples = new HashColumn();
        for (int row = 0; row < rows; row++) {
            long hash = 1;
            for (HashColumn part : parts) {
                hash = part.get(row) == EMPTY ? EMPTY : Fingerprints.combine(hash, part.get(row));
            }
            tuples.add(hash);
        }
        return tuples;
    }

    void add(long hash) {
        set(size, hash);
    }

    void set(int row, long hash) {
        if (row >= hashes.length) {
            hashes = Arrays.copyOf(hashes, row + row / 2);
        }
        hashes[row] = hash;
        size = row + 1;
    }

    long get(int row) {
        return row < size ? hashes[row] : EMPTY;
    }

    int distinctCount() {
        return distinct().length;
    }

    boolean contains(long hash) {
        return Arrays.binarySearch(distinct(), hash) >= 0;
    }

    /** For each nested row, the value of the row that it is nested in. */
    HashColumn inRowsOf(LevelProfile nested) {
        HashColumn values = new HashColumn();
        for (int row = 0; row < nested.rows; row++) {
            values.add(get((int) nested.parents.get(row) - 1));
        }
        return values;
    }

    /** How many of its distinct values the other column lacks, counting no further than one past {@code most}. */
    int missingFrom(HashColumn other, int most) {
        long[] own = distinct();
        int missing = 0;
        for (int i = 0; i < own.length && missing <= most; i++) {
            missing += other.contains(own[i]) ? 0 : 1;
        }
        return missing;
    }

    /** Whether most of its values are those that the other column has in the same row. */
    boolean mirrors(HashColumn other) {
        return IntStream.range(0, size)
                        .filter(row -> hashes[row] != EMPTY)
                        .map(row -> hashes[row] == other.get(row) ? 1 : -1)
                        .sum()
                > 0;
    }

    private long[] distinct() {
        if (distinct == null) {
            long[] sorted = Arrays.copyOf(hashes, size);
            Arrays.sort(sorted);
            distinct = IntStream.range(0, size)
                    .filter(i -> sorted[i] != EMPTY && (i == 0 || sorted[i] != sorted[i - 1]))
                    .mapToLong(i -> sorted[i])
                    .toArray();
        }
        return distinct;
    }
}

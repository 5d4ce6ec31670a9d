package io.graflo.build.write;

import io.graflo.build.spool.WrittenBlock;
import io.graflo.spi.Column;
import java.io.Serializable;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What a writer has learned of its rows, on its way to another writer of the same run.
 *
 * @param offered the columns of rows that were set aside
 * @param reflected the source's columns, if they are copied
 * @param unseen the names of those that count if no row comes
 */
public record LearnedColumns(
        long rows,
        List<WrittenBlock.Field> fields,
        List<String> leftOut,
        List<String> offered,
        List<Column> reflected,
        List<String> unseen,
        Losses losses)
        implements Serializable {

    /**
     * What of the input did not become whole rows.
     *
     * @param records how many of the source's records were rejected or quarantined
     * @param failedFields the fields that are null in some row because their value failed
     * @param batchFields the fields that batch functions have added or changed
     * @param batchArguments the fields that they were given
     */
    public record Losses(
            long records,
            boolean anyQuarantined,
            Set<String> failedFields,
            Set<String> batchFields,
            Set<String> batchArguments)
            implements Serializable {
        /** None. */
        public static final Losses NONE = new Losses(0, false, Set.of());

        /** Those of rows that no batch function has had. */
        public Losses(long records, boolean anyQuarantined, Set<String> failedFields) {
            this(records, anyQuarantined, failedFields, Set.of(), Set.of());
        }

        /** These and the other's. */
        public Losses and(Losses other) {
            return new Losses(
                    records + other.records,
                    anyQuarantined || other.anyQuarantined,
                    union(failedFields, other.failedFields),
                    union(batchFields, other.batchFields),
                    union(batchArguments, other.batchArguments));
        }

        private static Set<String> union(Set<String> some, Set<String> others) {
            return some.containsAll(others)
                    ? some
                    : Stream.concat(some.stream(), others.stream()).collect(Collectors.toUnmodifiableSet());
        }
    }
}

package io.graflo.spi;

import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/**
 * The difference between a stored graph and what a run makes of it. No vertex or edge is in it twice, and its batches can
 * be read more than once.
 *
 * @param rekeyed types whose stored rows all go before anything is written, since their keys are made otherwise now
 * @param retyped types that may hold properties which the manifest has dropped or given another type. Those go, and all
 *     rows that stay are among the {@code changed}
 * @param added rows whose keys are not stored; vertices come before edges
 * @param changed stored rows with all their values, so that each other property of their batch is to be removed
 * @param deleted stored rows that go; edges come before vertices
 * @param emptied types whose stored rows all go, and get no others. The manifest may no longer have them
 * @param keys to be recorded once the rows of their types fit them
 * @param adopts whether the rows that someone else made, of the manifest's types, count as its own from now on
 * @param forced whether what someone else added to the manifest's own rows and properties may go with them
 * @param digests gives one for each added or changed row, for a store that keeps {@link RowDigests}
 */
public record GraphChanges(
        Set<TypeName> rekeyed,
        Set<TypeName> retyped,
        Iterable<Batch> added,
        Iterable<Batch> changed,
        Iterable<Batch> deleted,
        Set<TypeName> emptied,
        Map<TypeName, TypeKey> keys,
        boolean adopts,
        boolean forced,
        Function<Batch.Part, long[]> digests) {}

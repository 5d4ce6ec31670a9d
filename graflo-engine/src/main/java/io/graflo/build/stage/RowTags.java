package io.graflo.build.stage;

import io.graflo.build.write.Fingerprints;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What is known of a row besides its values.
 *
 * @param fingerprint that of its source record and of its position among that record's rows
 * @param failed the fields that are null because a call failed
 * @param mended the fields that were stored as null when its record was first tried
 * @param deletion whether its record deletes; null if only the finished row can tell
 */
record RowTags(
        long fingerprint,
        List<String> failed,
        List<String> mended,
        @Nullable Boolean deletion) {
    static final RowTags NONE = new RowTags(Fingerprints.NONE, List.of(), List.of(), null);

    /** The tags of one of the rows that are made of this one. The first keeps the fingerprint, so a new step changes none. */
    RowTags part(int position) {
        return fingerprint == Fingerprints.NONE || position == 0
                ? this
                : new RowTags(Fingerprints.combine(fingerprint, position), failed, mended, deletion);
    }

    RowTags failing(Collection<String> fields) {
        return failed.containsAll(fields)
                ? this
                : new RowTags(
                        fingerprint,
                        Stream.concat(failed.stream(), fields.stream())
                                .distinct()
                                .toList(),
                        mended,
                        deletion);
    }

    boolean deletes() {
        return deletion != null && deletion;
    }
}

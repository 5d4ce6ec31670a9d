package io.graflo.stage;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What passes between stages.
 *
 * @param row a row or a mark; or, of a malformed record, nothing
 */
record Item(
        Kind kind,
        Map<String, ?> row,
        Place place,
        @Nullable Malformed malformed) {
    enum Kind {
        ROW,
        /** Says that a record with a parent key arrived. It is no row, and steps do not see it. */
        MARK,
        /** A record that could not be parsed, which a leading slice counts and may drop. */
        MALFORMED
    }

    record Malformed(String fault, @Nullable Object text) {}

    Item(Kind kind, Map<String, ?> row, Place place) {
        this(kind, row, place, null);
    }
}

package io.graflo.spi.source;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A cursor over the records of a chunk. Lines count from 1 at the chunk's start. */
public interface RecordCursor {
    /**
     * Moves to the next record, if there is one.
     *
     * @throws BadInputException if the fault is not confined to one record
     */
    boolean next();

    /** The record, in which fields that no step reads may hold null; or null if it is malformed. */
    @Nullable
    Map<String, ?> record();

    /** Whether the record may hold a number with more digits than its double has. */
    default boolean hasWideFloats() {
        return false;
    }

    /** What the summary calls that kind of fault. */
    default String faultLabel() {
        return "malformed";
    }

    /** The fields that the first attempt of a replayed record stored as null. */
    default List<String> nulledFields() {
        return List.of();
    }

    /** Whether the first attempt of a replayed record failed only because ends of its edges were not found. */
    default boolean lackedOnlyEnds() {
        return false;
    }

    /** In a {@link SourceSplit#isChangeLog log of changes}, whether the record is part of the same change as the one before. */
    default boolean continuesChange() {
        return false;
    }

    /** In such a log, whether nothing says when the record's change was made, as for a row without a cursor. */
    default boolean isUndated() {
        return false;
    }

    /** The version of its stream that the record is part of, which all records of a chunk share; or null. */
    default @Nullable Long version() {
        return null;
    }

    /** Why the record is malformed. */
    default String fault() {
        return "";
    }

    /** The record with all its fields, or its text if it has none. This is slow, and meant for records that failed. */
    default @Nullable Object whole() {
        return record();
    }

    /** {@link #whole} as one line of JSON in UTF-8, if the source has it so; or else null. */
    default byte @Nullable [] json() {
        return null;
    }

    /** The line on which the record starts, or 0 if the source has no lines. */
    long line();

    /** After the last record, how many lines the chunk has; 0 if its lines count from the start of the split. */
    default long lines() {
        return 0;
    }
}

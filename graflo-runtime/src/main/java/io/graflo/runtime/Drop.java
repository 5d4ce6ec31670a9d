package io.graflo.runtime;

import org.jspecify.annotations.Nullable;

/**
 * Something left out by rule, without a failure.
 *
 * @param subject the vertex type, or for a router or a relation the field that was read
 * @param value the value that no router or {@code relation_map} took, as a message shows it; null for other causes,
 *     and where the field is missing or null
 */
public record Drop(Cause cause, String subject, @Nullable String value) {
    /** A drop that names no value. */
    public Drop(Cause cause, String subject) {
        this(cause, subject, null);
    }

    /** What was left out and why, as a summary says it. */
    public String description() {
        return switch (cause) {
            case EMPTY_IDENTITY -> "vertex " + subject + ": empty identity";
            case BROKEN_IDENTITY -> "vertex " + subject + ": a part of its identity failed";
            case FILTERED -> "vertex " + subject + ": filtered";
            case UNKNOWN_TYPE -> "field " + subject + ": unknown type for its router";
            case UNMAPPED_RELATION -> "field " + subject + ": relation not in relation_map";
            case UNDECLARED_EDGE -> "edge of " + subject + ": not declared, under strict_edge_types";
            case BROKEN_EDGE_KEY -> "edge " + subject + ": left for a replay, since a value failed";
        };
    }

    /** Why it was left out. */
    public enum Cause {
        /** Every part of the vertex's identity was missing, null or empty text. */
        EMPTY_IDENTITY,
        /** A part of the vertex's identity failed, and that failure is recorded. */
        BROKEN_IDENTITY,
        /** A property that tells edges apart failed, and that failure is recorded. The subject is the edge type. */
        BROKEN_EDGE_KEY,
        /** The vertex did not pass its type's filters. */
        FILTERED,
        /** A router's field named no type that it can make. */
        UNKNOWN_TYPE,
        /** The relation has no entry under {@code relation_map_only}. */
        UNMAPPED_RELATION,
        /** The edge is not declared, and its step has {@code strict_edge_types}. */
        UNDECLARED_EDGE
    }
}

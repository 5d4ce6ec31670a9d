package io.graflo.runtime.schema;

import java.io.Serializable;
import java.util.List;

/**
 * How vertices of one type are told apart.
 *
 * @param fields the identity properties; unless the mode is natural, the first is generated when a record lacks it
 * @param branches what is hashed: the one list of {@link Mode#HASH}, or the alternatives of a {@link Mode#FUNNEL}
 * @param includeBranchId whether a funnel hashes the branch's id with its fields
 */
public record Identity(Mode mode, List<String> fields, List<Branch> branches, boolean includeBranchId)
        implements Serializable {

    /** An identity that hashes nothing. */
    public Identity(Mode mode, List<String> fields) {
        this(mode, fields, List.of(), false);
    }

    /** Whether the property is one of the identity's, or is hashed into it. */
    public boolean hasPart(String property) {
        return fields.contains(property)
                || branches.stream().anyMatch(branch -> branch.fields().contains(property));
    }

    /** Whether that property holds a digest or a blank id, which a record's field of its name does not replace. */
    public boolean generates(String property) {
        return (mode == Mode.HASH || mode == Mode.FUNNEL || mode == Mode.BLANK)
                && fields.get(0).equals(property);
    }

    /** Where the identity's values come from. */
    public enum Mode {
        NATURAL,
        HASH,
        FUNNEL,
        BLANK,
        ASSIGNED,
        /** The manifest has no schema, so a vertex has whatever fields its record had, and all are its key. */
        SCHEMALESS
    }

    /** Fields that are hashed together. In a funnel, the branch applies when none of {@code whenAllPresent} is empty. */
    public record Branch(String id, List<String> fields, List<String> whenAllPresent) implements Serializable {}
}

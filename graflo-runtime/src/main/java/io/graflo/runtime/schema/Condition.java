package io.graflo.runtime.schema;

import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A filter, whichever way it was spelled. */
public sealed interface Condition extends Serializable {
    /**
     * Tests one field.
     *
     * @param value a list for {@link Comparator#IN}, null for the null tests, and otherwise one value as written
     */
    record Comparison(
            String field, Comparator comparator, @Nullable Object value) implements Condition {}

    /** Joins conditions. {@link Connective#NOT} has one operand and {@link Connective#IF_THEN} two. */
    record Combination(Connective connective, List<Condition> operands) implements Condition {}

    /** A test of a field. */
    enum Comparator {
        EQ,
        NE,
        GT,
        GE,
        LT,
        LE,
        IN,
        IS_NULL,
        IS_NOT_NULL,
        STARTS_WITH,
        ENDS_WITH,
        CONTAINS
    }

    /** A way to join conditions. */
    enum Connective {
        AND,
        OR,
        NOT,
        IF_THEN
    }
}

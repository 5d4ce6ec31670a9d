package io.graflo.runtime.input;

import java.io.Serial;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the fields that one resource expects and that no record of a source has. A sink offers one through {@link
 * io.graflo.runtime.GraphSink#coverage}. It is not thread-safe: each thread fills its own, and {@link #addAll} joins them.
 */
public final class FieldCoverage implements Serializable {
    /** Notes nothing, so any thread may use it. */
    public static final FieldCoverage IGNORED = new FieldCoverage();

    @Serial
    private static final long serialVersionUID = 1L;

    // Both by index: the fields that some item had, and those that some item lacked.
    private @Nullable ExpectedField[] found = new ExpectedField[0];
    private @Nullable ExpectedField[] lacked = new ExpectedField[0];
    private boolean madeVertex;

    /** The coverage of no records. */
    public FieldCoverage() {}

    /** Notes whether one item has the field. */
    public void add(ExpectedField field, boolean present) {
        if (!equals(IGNORED)) {
            note(field, present);
        }
    }

    private void note(ExpectedField field, boolean present) {
        int index = field.index();
        if (index >= found.length) {
            found = Arrays.copyOf(found, 2 * index + 1);
            lacked = Arrays.copyOf(lacked, found.length);
        }
        @Nullable ExpectedField[] fields = present ? found : lacked;
        ExpectedField known = fields[index];
        if (known == null || (known.identity() == null && field.identity() != null)) {
            fields[index] = field;
        }
    }

    /** Notes that a record gave a vertex. */
    public void addVertex() {
        if (!equals(IGNORED)) {
            madeVertex = true;
        }
    }

    /** Adds what was seen in other records of the same source and resource. */
    public void addAll(FieldCoverage other) {
        for (int i = 0; i < other.found.length; i++) {
            ExpectedField field = other.found[i] != null ? other.found[i] : other.lacked[i];
            if (field != null) {
                add(field, other.found[i] != null);
            }
        }
        madeVertex |= other.madeVertex;
    }

    /**
     * Why these records must not be stored if they are a whole source, or else null: none has the field for a part of
     * an identity, or they gave no vertex and some level found none of its fields.
     */
    public @Nullable String refusal() {
        List<ExpectedField> absent = new ArrayList<>();
        for (ExpectedField field : lacked) {
            if (field != null && found[field.index()] == null) {
                absent.add(field);
            }
        }
        for (ExpectedField field : absent) {
            if (field.identity() != null) {
                return absence(field.level(), field.anyOf()) + ", which the identity " + field.identity() + " needs";
            }
        }
        for (ExpectedField field : absent) {
            String level = field.level();
            if (!madeVertex && fields(found).noneMatch(other -> other.level().equals(level))) {
                List<String> names = absent.stream()
                        .filter(other -> other.level().equals(level))
                        .flatMap(other -> other.anyOf().stream())
                        .distinct()
                        .toList();
                return "the records give nothing, since " + absence(level, names);
            }
        }
        return null;
    }

    private static String absence(String level, List<String> names) {
        return (level.isEmpty() ? "no record" : "no item of '" + level + "'") + " has the field '"
                + String.join("' or '", names) + "'";
    }

    private static Stream<ExpectedField> fields(@Nullable ExpectedField[] fields) {
        return Arrays.stream(fields).filter(Objects::nonNull);
    }
}

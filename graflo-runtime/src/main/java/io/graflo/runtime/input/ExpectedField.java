package io.graflo.runtime.input;

import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A field that a step cannot do without. Generated code tells a {@link FieldCoverage} whether each item has it.
 *
 * @param index its number in its resource, from 0
 * @param level the keys that lead to the items that should have it, such as {@code lines}; empty at the top
 * @param anyOf the field, then any others that would serve instead
 * @param identity the part of an identity that it fills, as {@code type.property}; null if it fills none, or if an
 *     item can do without it
 */
public record ExpectedField(
        int index,
        String level,
        List<String> anyOf,
        @Nullable String identity) implements Serializable {}

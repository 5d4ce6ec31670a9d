package io.graflo.codegen.bind;

import org.jspecify.annotations.Nullable;

/** What one parameter receives. */
public sealed interface Argument {
    /** The call's input at that position. */
    record Input(int index) implements Argument {}

    /** The inputs from one position up to another, which is left out, for a varargs parameter. */
    record Rest(int from, int to) implements Argument {}

    /**
     * A value of {@code params}, or a default.
     *
     * @param value a plain value that fits the parameter; an enum is its name, and it may be or hold a {@link Parsed}
     */
    record Constant(@Nullable Object value) implements Argument {}
}

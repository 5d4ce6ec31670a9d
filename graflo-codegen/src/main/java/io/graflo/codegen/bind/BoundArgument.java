package io.graflo.codegen.bind;

import org.jspecify.annotations.Nullable;

/** What one parameter receives. */
public sealed interface BoundArgument {
    /** The call's input at that position. */
    record Input(int index) implements BoundArgument {}

    /** The inputs from one position up to another, which is left out, for a varargs parameter. */
    record Rest(int from, int to) implements BoundArgument {}

    /**
     * A value of {@code params}, or a default.
     *
     * @param value a plain value that fits the parameter; an enum is its name, and it may be or hold a {@link ParsedConstant}
     */
    record Constant(@Nullable Object value) implements BoundArgument {}
}

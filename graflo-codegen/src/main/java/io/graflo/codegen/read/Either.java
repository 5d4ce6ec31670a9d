package io.graflo.codegen.read;

import org.jspecify.annotations.Nullable;

/** A value that may be written in two shapes. Exactly one component is null. */
public record Either<A, B>(@Nullable A first, @Nullable B second) {}

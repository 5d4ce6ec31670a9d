package io.graflo.codegen.read;

import io.graflo.codegen.diagnostic.Span;
import org.jspecify.annotations.Nullable;

/**
 * A value that is data.
 *
 * @param value a scalar's value, or lists and ordered maps of them
 */
public record Constant(Span span, @Nullable Object value) {}

package io.graflo.codegen.model;

import io.graflo.codegen.diagnostic.Span;

/** A name as written in a manifest. */
public record Token(String text, Span span) {}

package io.graflo.codegen.model;

import io.graflo.codegen.diagnostic.SourceSpan;

/** A name as written in a manifest. */
public record SourceToken(String text, SourceSpan span) {}

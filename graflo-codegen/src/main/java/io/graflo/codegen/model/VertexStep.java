package io.graflo.codegen.model;

import org.jspecify.annotations.Nullable;

/** Makes vertices of one type, which is declared unless the manifest has no schema. */
public record VertexStep(
        Place place, Token type, Reading reading, @Nullable String role, boolean lookupOnly) {}

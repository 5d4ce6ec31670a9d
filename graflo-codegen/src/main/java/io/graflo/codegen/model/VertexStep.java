package io.graflo.codegen.model;

import org.jspecify.annotations.Nullable;

/** Makes vertices of one type, which is declared unless the manifest has no schema. */
public record VertexStep(
        StepLocation place,
        SourceToken type,
        FieldMapping reading,
        @Nullable String role,
        boolean lookupOnly) {}

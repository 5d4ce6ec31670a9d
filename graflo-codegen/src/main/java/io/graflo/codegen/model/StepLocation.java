package io.graflo.codegen.model;

import io.graflo.codegen.diagnostic.SourceSpan;

/**
 * Where a step is written.
 *
 * @param number its position in its pipeline, from 1; 0 for a conversion of {@code types} or an implied step
 */
public record StepLocation(SourceSpan span, int number) {}

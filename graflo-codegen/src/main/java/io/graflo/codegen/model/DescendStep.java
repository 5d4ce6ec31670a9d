package io.graflo.codegen.model;

import org.jspecify.annotations.Nullable;

/** Runs a level on the value under {@code key}, under every key, or with neither on the current value. */
public record DescendStep(StepLocation place, @Nullable SourceToken key, boolean anyKey, PipelineLevel level) {}

package io.graflo.codegen.model;

import org.jspecify.annotations.Nullable;

/** Runs a level on the value under {@code key}, under every key, or with neither on the current value. */
public record Descend(Place place, @Nullable Token key, boolean anyKey, Level level) {}

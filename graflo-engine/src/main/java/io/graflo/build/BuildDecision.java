package io.graflo.build;

import io.graflo.runtime.dataset.Dataset;

/**
 * Whether a build runs a dataset or reads it as stored.
 *
 * @param reason such as {@code it was never built}
 */
public record BuildDecision(Dataset dataset, boolean runs, String reason) {}

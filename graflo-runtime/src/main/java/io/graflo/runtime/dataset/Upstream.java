package io.graflo.runtime.dataset;

import java.time.Duration;

/**
 * A table that a dataset reads.
 *
 * @param table the {@link Output#name}
 * @param runUpstream whether the dataset that stores it runs first, unless the table is fresh
 * @param freshness for how long after its commit the table is fresh
 */
public record Upstream(String table, boolean runUpstream, Duration freshness) {}

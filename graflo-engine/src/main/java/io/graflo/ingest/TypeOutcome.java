package io.graflo.ingest;

import io.graflo.run.Summary;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * What a load did to a vertex or edge type.
 *
 * @param total how many the target holds after it
 * @param changes null if its rows were not compared with the stored ones
 */
public record TypeOutcome(long total, Summary.@Nullable Changes changes) implements Serializable {}

/**
 * For {@code ingest}: loads a graph on Spark. Tasks cast their share of the records into lines with the local engine's own code. A shuffle
 * brings the lines of one key together, in record order, and the local engine's tables merge them.
 */
@NullMarked
package io.graflo.spark.graph;

import org.jspecify.annotations.NullMarked;

/** Runs a manifest on Spark: as {@code --engine spark}, or from a Spark program through {@link io.graflo.spark.SparkIngest} and {@link io.graflo.spark.SparkBuild}. */
@NullMarked
package io.graflo.spark;

import org.jspecify.annotations.NullMarked;

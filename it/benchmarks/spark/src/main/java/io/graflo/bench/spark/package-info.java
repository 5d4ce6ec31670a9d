/** The Spark engine, beside the same job in Spark SQL. */
@NullMarked
package io.graflo.bench.spark;

import org.jspecify.annotations.NullMarked;

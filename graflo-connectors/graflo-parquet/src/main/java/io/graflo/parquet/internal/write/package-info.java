/**
 * For {@code build}: writes Parquet files, each row group on its own thread and without an object per value. It uses
 * only what every reader knows: version 1 pages, plain and dictionary encoding, and Snappy.
 */
@NullMarked
package io.graflo.parquet.internal.write;

import org.jspecify.annotations.NullMarked;

/** Reads Parquet files as rows. Values are decoded by parquet-column; its file reader is not used, as it needs Hadoop. */
@NullMarked
package io.graflo.parquet.internal.read;

import org.jspecify.annotations.NullMarked;

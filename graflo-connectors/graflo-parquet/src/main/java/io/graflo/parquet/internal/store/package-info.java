/** For {@code build}: stores each dataset in a folder of its name, which holds its current Parquet files. */
@NullMarked
package io.graflo.parquet.internal.store;

import org.jspecify.annotations.NullMarked;

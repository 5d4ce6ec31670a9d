/** For {@code build}: stores each dataset in a folder of its name, which holds its current Parquet files. */
@NullMarked
package io.graflo.parquet.store;

import org.jspecify.annotations.NullMarked;

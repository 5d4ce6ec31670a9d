/** Stores datasets in a directory: each in a folder of its name, which holds its current Parquet files and nothing else. */
@NullMarked
package io.graflo.parquet.store;

import org.jspecify.annotations.NullMarked;

/**
 * Builds datasets on Spark. In a first pass, tasks take their share of the rows through the steps and learn its columns.
 * Once the driver has put together what they learned, a second writes the rows. Both run the local engine's code.
 */
@NullMarked
package io.graflo.spark.table;

import org.jspecify.annotations.NullMarked;

/**
 * For {@code build}: keeps a run's rows in a spill file, column by column and each value as it came, until all are
 * seen and the columns' types are settled. Memory stays bounded, and a late or widened column costs no rewriting.
 */
@NullMarked
package io.graflo.build.spool;

import org.jspecify.annotations.NullMarked;

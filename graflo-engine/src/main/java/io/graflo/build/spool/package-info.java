/**
 * Keeps a run's rows in a temporary file, column by column and each value as it came, until all have been seen and the
 * columns' types are settled. Memory stays bounded, and a late or widened column costs no rewriting.
 */
@NullMarked
package io.graflo.build.spool;

import org.jspecify.annotations.NullMarked;

/**
 * What all use of SQL shares: connecting, quoting, finding names, column types and reading values. Nothing here knows
 * of graphs.
 */
@NullMarked
package io.graflo.jdbc;

import org.jspecify.annotations.NullMarked;

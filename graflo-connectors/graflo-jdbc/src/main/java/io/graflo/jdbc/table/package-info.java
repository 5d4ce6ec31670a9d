/** Reads the tables that a manifest's bindings describe, for {@code ingest} and {@code build}. */
@NullMarked
package io.graflo.jdbc.table;

import org.jspecify.annotations.NullMarked;

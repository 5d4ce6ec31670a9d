/** What {@code ingest} and {@code build} share in SQL: connections, dialects, names, column types and values. */
@NullMarked
package io.graflo.jdbc;

import org.jspecify.annotations.NullMarked;

/** Stores the graph of {@code ingest} in SQL, as a table for each vertex and edge type. */
@NullMarked
package io.graflo.jdbc.graph;

import org.jspecify.annotations.NullMarked;

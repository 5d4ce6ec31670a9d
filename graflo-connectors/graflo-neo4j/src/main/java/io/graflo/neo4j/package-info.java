/** For {@code ingest}: stores a graph in Neo4j. */
@NullMarked
package io.graflo.neo4j;

import org.jspecify.annotations.NullMarked;

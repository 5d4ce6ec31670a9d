/** Loading Neo4j, beside {@code LOAD CSV}. */
@NullMarked
package io.graflo.bench.neo4j;

import org.jspecify.annotations.NullMarked;

/** Stores the datasets of {@code build} as tables of PostgreSQL or H2, with their states in a table of the same schema. */
@NullMarked
package io.graflo.jdbc.dataset;

import org.jspecify.annotations.NullMarked;

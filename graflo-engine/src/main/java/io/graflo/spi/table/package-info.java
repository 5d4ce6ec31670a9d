/** What datasets are stored as: column types, the state that commits with a table, and the interface of a store. */
@NullMarked
package io.graflo.spi.table;

import org.jspecify.annotations.NullMarked;

/** Reads the tables that a manifest's bindings describe. */
@NullMarked
package io.graflo.jdbc.table;

import org.jspecify.annotations.NullMarked;

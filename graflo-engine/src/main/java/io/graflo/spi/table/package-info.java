/** For {@code build}: the interface of a table store, its commits, and the state that commits with a table. */
@NullMarked
package io.graflo.spi.table;

import org.jspecify.annotations.NullMarked;

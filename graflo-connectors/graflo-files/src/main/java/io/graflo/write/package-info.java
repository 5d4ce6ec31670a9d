/** Takes one table's rows from any source to its commit: columns, cursor, keys and what may be replaced. */
@NullMarked
package io.graflo.write;

import org.jspecify.annotations.NullMarked;

/** For {@code build}: takes one table's rows to its commit: columns, cursor, keys and what may be replaced. */
@NullMarked
package io.graflo.build.write;

import org.jspecify.annotations.NullMarked;

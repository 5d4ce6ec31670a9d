/** For {@code ingest}: the law that a store remembers how it was keyed, so that nothing is stored under two keys. */
@NullMarked
package io.graflo.ingest.keys;

import org.jspecify.annotations.NullMarked;

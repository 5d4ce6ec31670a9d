/** What a source of records implements. */
@NullMarked
package io.graflo.spi.source;

import org.jspecify.annotations.NullMarked;

/** Where {@code ingest} and {@code build} get their records. Start at {@link io.graflo.spi.source.Source}: it opens a stream, whose splits are read in chunks of records. */
@NullMarked
package io.graflo.spi.source;

import org.jspecify.annotations.NullMarked;

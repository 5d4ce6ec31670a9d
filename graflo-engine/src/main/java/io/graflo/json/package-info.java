/** Values to JSON bytes and back, for {@code ingest} and {@code build}. Connectors use {@code io.graflo.spi.Json}. */
@NullMarked
package io.graflo.json;

import org.jspecify.annotations.NullMarked;

/** For {@code ingest} and {@code build}: the spill file, the directory lock and the staged commit of local files. */
@NullMarked
package io.graflo.spi.file;

import org.jspecify.annotations.NullMarked;

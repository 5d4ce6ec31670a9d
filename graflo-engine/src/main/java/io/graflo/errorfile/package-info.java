/** The error file, which {@code ingest} and {@code build} append failed records to, and read with {@code --replay}. */
@NullMarked
package io.graflo.errorfile;

import org.jspecify.annotations.NullMarked;

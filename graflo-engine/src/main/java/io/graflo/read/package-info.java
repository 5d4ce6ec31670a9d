/** For {@code ingest} and {@code build}: finds the source of each connector, and matches columns to the fields that steps read. */
@NullMarked
package io.graflo.read;

import org.jspecify.annotations.NullMarked;

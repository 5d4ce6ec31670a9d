/** For {@code ingest}: the graph directory as a store, and the layout of its files. */
@NullMarked
package io.graflo.files.directory;

import org.jspecify.annotations.NullMarked;

/** Loads records into a graph. Start from {@link io.graflo.ingest.Ingest}. */
@NullMarked
package io.graflo.ingest;

import org.jspecify.annotations.NullMarked;

/** The command {@code ingest}: casts records, finds the ends of edges, and gives a store its batches. Start from {@link io.graflo.ingest.Ingest}. */
@NullMarked
package io.graflo.ingest;

import org.jspecify.annotations.NullMarked;

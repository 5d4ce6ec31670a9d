/** What a run of {@code ingest} and of {@code build} has in common: options, engine, threads, failed records and the summary. */
@NullMarked
package io.graflo.run;

import org.jspecify.annotations.NullMarked;

/** The command line: {@code ingest}, {@code build}, and the commands that look at stored datasets. */
@NullMarked
package io.graflo.cli;

import org.jspecify.annotations.NullMarked;

/** Runs Singer taps for {@code build} as child processes, and reads their streams as records. */
@NullMarked
package io.graflo.files.singer;

import org.jspecify.annotations.NullMarked;

/** Runs Singer taps as child processes, and reads one stream of their messages as records. */
@NullMarked
package io.graflo.files.singer;

import org.jspecify.annotations.NullMarked;

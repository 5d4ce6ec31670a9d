/** Shows what a manifest makes of the first records of its sources, and stores nothing. */
@NullMarked
package io.graflo.preview;

import org.jspecify.annotations.NullMarked;

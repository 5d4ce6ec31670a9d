/** For {@code build}: takes records through a pipeline's stages, on all threads and in order, to a table's writer. */
@NullMarked
package io.graflo.build.stage;

import org.jspecify.annotations.NullMarked;

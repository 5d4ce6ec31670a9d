/** Takes records through a pipeline's stages, on all threads and in their order, to a table's writer. */
@NullMarked
package io.graflo.build.stage;

import org.jspecify.annotations.NullMarked;

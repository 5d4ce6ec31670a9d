/** What connectors and the engine share for working with local files. */
@NullMarked
package io.graflo.spi.file;

import org.jspecify.annotations.NullMarked;

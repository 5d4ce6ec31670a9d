/**
 * Files and tables as records. A {@link io.graflo.spi.source.SplitReader} only cuts its input into chunks, so that any thread
 * can parse them.
 */
@NullMarked
package io.graflo.read;

import org.jspecify.annotations.NullMarked;

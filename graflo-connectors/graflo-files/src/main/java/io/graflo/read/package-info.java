/**
 * Files and tables as records. A {@link io.graflo.read.RecordSource} only cuts its input into chunks, so that any thread
 * can parse them.
 */
@NullMarked
package io.graflo.read;

import org.jspecify.annotations.NullMarked;

/** A bucket as a file system that can be read, and as a directory that is changed by commits. Nothing here is API. */
@NullMarked
package io.graflo.s3.internal;

import org.jspecify.annotations.NullMarked;

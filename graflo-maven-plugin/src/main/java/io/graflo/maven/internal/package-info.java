/** The Maven goals. They find inputs, write files and log; the compiler does the rest. Nothing here is API. */
@NullMarked
package io.graflo.maven.internal;

import org.jspecify.annotations.NullMarked;

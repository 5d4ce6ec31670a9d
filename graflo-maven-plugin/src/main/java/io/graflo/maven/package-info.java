/** The Maven goals. They find inputs, write files and log; the compiler does the rest. */
@NullMarked
package io.graflo.maven;

import org.jspecify.annotations.NullMarked;

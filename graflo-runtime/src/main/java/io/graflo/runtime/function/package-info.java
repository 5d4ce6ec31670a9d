/** The functions that ship with the compiler, and the annotations that describe loosely typed ones to it. */
@NullMarked
package io.graflo.runtime.function;

import org.jspecify.annotations.NullMarked;

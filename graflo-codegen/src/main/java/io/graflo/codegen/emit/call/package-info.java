/** Writes the direct call of a bound function, with the conversions around it. */
@NullMarked
package io.graflo.codegen.emit.call;

import org.jspecify.annotations.NullMarked;

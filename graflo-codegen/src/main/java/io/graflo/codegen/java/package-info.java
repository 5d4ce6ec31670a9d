/** What every emitter needs to write Java safely: names, literals, comments and constants. */
@NullMarked
package io.graflo.codegen.java;

import org.jspecify.annotations.NullMarked;

/** Looks up users' classes through javac, in sources, jars and the JDK, without loading them. */
@NullMarked
package io.graflo.codegen.symbol;

import org.jspecify.annotations.NullMarked;

/** The compiler's front door: manifest text in, diagnostics and Java sources out. */
@NullMarked
package io.graflo.codegen;

import org.jspecify.annotations.NullMarked;

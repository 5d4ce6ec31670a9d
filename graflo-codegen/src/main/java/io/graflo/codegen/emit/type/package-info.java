/** Writes the records of vertex and edge types, their sealed interfaces and the typed sink. */
@NullMarked
package io.graflo.codegen.emit.type;

import org.jspecify.annotations.NullMarked;

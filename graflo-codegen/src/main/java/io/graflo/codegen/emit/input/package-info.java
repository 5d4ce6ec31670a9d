/** Writes the typed {@code cast} of a resource that declares its input. */
@NullMarked
package io.graflo.codegen.emit.input;

import org.jspecify.annotations.NullMarked;

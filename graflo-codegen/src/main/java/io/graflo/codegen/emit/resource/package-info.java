/** Writes the class of a resource. */
@NullMarked
package io.graflo.codegen.emit.resource;

import org.jspecify.annotations.NullMarked;

/** Writes the class of each dataset: its description, and its steps or the call of its method. */
@NullMarked
package io.graflo.codegen.emit.dataset;

import org.jspecify.annotations.NullMarked;

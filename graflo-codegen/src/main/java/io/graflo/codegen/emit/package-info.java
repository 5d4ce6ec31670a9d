/** Writes plans as Java. This package has the manifest's own class; those below it have one kind of class each. */
@NullMarked
package io.graflo.codegen.emit;

import org.jspecify.annotations.NullMarked;

/** Declarations to a model: the rules that span several keys, and the resolution of names. */
@NullMarked
package io.graflo.codegen.check;

import org.jspecify.annotations.NullMarked;

/** Resolves the functions and input classes that a manifest names, and checks each call against its signature. */
@NullMarked
package io.graflo.codegen.bind;

import org.jspecify.annotations.NullMarked;

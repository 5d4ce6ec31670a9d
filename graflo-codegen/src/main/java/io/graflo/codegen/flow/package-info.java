/** Follows each field through a pipeline: whether anything provides it, and what is known of its type. */
@NullMarked
package io.graflo.codegen.flow;

import org.jspecify.annotations.NullMarked;

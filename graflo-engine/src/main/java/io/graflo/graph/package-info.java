/** Reads a stored graph back. */
@NullMarked
package io.graflo.graph;

import org.jspecify.annotations.NullMarked;

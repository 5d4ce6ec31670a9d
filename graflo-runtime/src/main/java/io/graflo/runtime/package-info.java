/** The interfaces that generated code implements, and a graph in memory. */
@NullMarked
package io.graflo.runtime;

import org.jspecify.annotations.NullMarked;

/** A manifest's description of its graph, as plain constants. */
@NullMarked
package io.graflo.runtime.schema;

import org.jspecify.annotations.NullMarked;

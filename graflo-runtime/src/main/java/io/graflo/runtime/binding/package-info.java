/** A manifest's description of where records come from, as plain constants. */
@NullMarked
package io.graflo.runtime.binding;

import org.jspecify.annotations.NullMarked;

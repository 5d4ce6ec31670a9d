/** Values: their kinds, conversions, comparisons and text. */
@NullMarked
package io.graflo.runtime.value;

import org.jspecify.annotations.NullMarked;

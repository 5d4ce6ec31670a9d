/** What generated code needs to hand values to users' own methods, and to take values from them. */
@NullMarked
package io.graflo.runtime.call;

import org.jspecify.annotations.NullMarked;

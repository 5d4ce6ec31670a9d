/** What generated code calls while it casts a record. Other code has no use for this package. */
@NullMarked
package io.graflo.runtime.cast;

import org.jspecify.annotations.NullMarked;

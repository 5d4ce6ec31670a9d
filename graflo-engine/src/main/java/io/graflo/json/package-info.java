/** Values to JSON bytes and back. */
@NullMarked
package io.graflo.json;

import org.jspecify.annotations.NullMarked;

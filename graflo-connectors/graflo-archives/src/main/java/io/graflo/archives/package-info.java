/** Unpacks bzip2 and Zstandard. */
@NullMarked
package io.graflo.archives;

import org.jspecify.annotations.NullMarked;

/** The benchmarks that need no server. */
@NullMarked
package io.graflo.bench.local;

import org.jspecify.annotations.NullMarked;

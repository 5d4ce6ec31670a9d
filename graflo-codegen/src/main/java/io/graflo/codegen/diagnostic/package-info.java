/** Findings as data, and their rendering. */
@NullMarked
package io.graflo.codegen.diagnostic;

import org.jspecify.annotations.NullMarked;

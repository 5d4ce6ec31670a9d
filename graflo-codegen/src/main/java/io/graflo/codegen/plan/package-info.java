/**
 * Runs each pipeline on symbols instead of data. The result says which fields are read, which variable holds which
 * value, and which loops pair which vertices.
 */
@NullMarked
package io.graflo.codegen.plan;

import org.jspecify.annotations.NullMarked;

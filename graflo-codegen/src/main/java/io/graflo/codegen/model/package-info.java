/**
 * A checked manifest: one spelling of everything, with names resolved and defaults filled in. Where a manifest has
 * errors, its model leaves out what they touch.
 */
@NullMarked
package io.graflo.codegen.model;

import org.jspecify.annotations.NullMarked;

package io.graflo.codegen.plan;

/**
 * A field of a view at some point of a pipeline.
 *
 * @param computed whether a rename or a call put it there
 */
record PlannedField(PlannedValue value, PlannedValue computed) {}

/**
 * Datasets, which turn records into tables. Generated code holds their descriptions and the steps that need no state.
 * Reading, slicing, batching, learning columns and storing are left to whoever runs them.
 */
@NullMarked
package io.graflo.runtime.dataset;

import org.jspecify.annotations.NullMarked;

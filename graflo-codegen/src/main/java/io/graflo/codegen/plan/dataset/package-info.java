/** Plans the pipelines of datasets: their stages, what they read, and what an error file may hold of a record. */
@NullMarked
package io.graflo.codegen.plan.dataset;

import org.jspecify.annotations.NullMarked;

/** The workloads, their data, and the means to time and compare runs. */
@NullMarked
package io.graflo.bench;

import org.jspecify.annotations.NullMarked;

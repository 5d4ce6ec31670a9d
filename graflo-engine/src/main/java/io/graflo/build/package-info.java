/** Builds datasets: decides which run and in what order, runs each, and commits what it made. Start at {@link Build}. */
@NullMarked
package io.graflo.build;

import org.jspecify.annotations.NullMarked;

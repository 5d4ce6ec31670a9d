/** The rules that the graph in memory shares with every store. They are not for generated code or for users. */
@NullMarked
package io.graflo.runtime.store;

import org.jspecify.annotations.NullMarked;

/** How records reach generated code: what a resource reads, and rows that are bound to it by position. */
@NullMarked
package io.graflo.runtime.input;

import org.jspecify.annotations.NullMarked;

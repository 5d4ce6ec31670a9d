/**
 * Works out which vertices each edge step can pair, at which level, and into which edge types. All of it follows from
 * the manifest alone, so nothing is searched at run time.
 */
@NullMarked
package io.graflo.codegen.link;

import org.jspecify.annotations.NullMarked;

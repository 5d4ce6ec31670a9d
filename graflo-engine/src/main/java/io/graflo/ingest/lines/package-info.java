/**
 * Vertices and edges as lines of JSON, and the rules by which lines merge. Every target gets its graph through these
 * lines, which is why all targets hold the same one.
 *
 * <p>A line has the members that tell it from others first, in a fixed order. That start of the line is nearly always
 * its <b>key</b> too, so a key costs neither time nor memory. The exception is a value with several spellings, such as
 * the decimal 12.50; such a line has a key of its own.
 */
@NullMarked
package io.graflo.ingest.lines;

import org.jspecify.annotations.NullMarked;

/**
 * For {@code ingest}: vertices and edges as lines of JSON, which is how the graph directory, temporary files and Spark's
 * shuffle hold them. They restate {@link io.graflo.spi.GraphKeys} and {@link io.graflo.spi.GraphTypes#merge} on bytes.
 *
 * <p>A line has the members that tell it from others first, in a fixed order. That start of the line is nearly always
 * its <b>key</b> too, so a key costs neither time nor memory. The exception is a value with several spellings, such as
 * the decimal 12.50; such a line has a key of its own.
 */
@NullMarked
package io.graflo.ingest.lines;

import org.jspecify.annotations.NullMarked;

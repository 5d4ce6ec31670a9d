/**
 * YAML nodes to declarations. The grammar classes list each block's keys once, with the shape of each value; the
 * reader and the JSON Schema both follow from them. To add a key, add its line there, and read it from its
 * {@link io.graflo.codegen.read.YamlBlock} in the check phase.
 */
@NullMarked
package io.graflo.codegen.read;

import org.jspecify.annotations.NullMarked;

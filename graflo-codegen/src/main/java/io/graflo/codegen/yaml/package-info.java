/** YAML 1.1 as a tree whose nodes know their places, with aliases and merge keys resolved. */
@NullMarked
package io.graflo.codegen.yaml;

import org.jspecify.annotations.NullMarked;

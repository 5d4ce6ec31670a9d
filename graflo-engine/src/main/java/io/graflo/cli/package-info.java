/** The command line. */
@NullMarked
package io.graflo.cli;

import org.jspecify.annotations.NullMarked;

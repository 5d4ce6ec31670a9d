package io.graflo.cli;

import org.jspecify.annotations.Nullable;

/**
 * An option of the command line.
 *
 * @param value what the help calls its value, or null if it takes none
 */
record CliOption(String name, @Nullable String value, String help) {}

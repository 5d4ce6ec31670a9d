package io.graflo.codegen;

/**
 * A file that the compiler made.
 *
 * @param path relative to the output directory, with {@code /} between folders
 */
public record GeneratedFile(String path, String content) {}

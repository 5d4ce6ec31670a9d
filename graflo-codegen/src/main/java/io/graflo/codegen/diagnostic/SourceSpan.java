package io.graflo.codegen.diagnostic;

/**
 * A stretch of one line of a manifest.
 *
 * @param line from 1
 * @param column from 1, in code points
 */
public record SourceSpan(SourceFile file, int line, int column, int length) {}

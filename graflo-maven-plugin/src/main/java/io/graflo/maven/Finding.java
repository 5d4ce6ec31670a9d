package io.graflo.maven;

/**
 * A diagnostic as plain values, which can be stored and shown again without the compiler.
 *
 * @param path the manifest, relative to the project
 * @param summary for a marker in an editor
 * @param text for the log, with the source line and carets
 */
record Finding(boolean error, String path, int line, int column, String summary, String text) {}

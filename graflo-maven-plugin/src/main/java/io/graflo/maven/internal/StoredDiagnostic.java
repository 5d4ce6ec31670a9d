package io.graflo.maven.internal;

/**
 * A diagnostic as plain values, which can be stored and shown again without the compiler.
 *
 * @param path the manifest, relative to the project
 * @param summary for a marker in an editor
 * @param text for the log, with the source line and carets
 */
record StoredDiagnostic(Severity severity, String path, int line, int column, String summary, String text) {
    /** How much a finding matters. One that only informs gets no marker, and never fails a build. */
    enum Severity {
        ERROR,
        WARNING,
        INFO
    }

    boolean error() {
        return severity == Severity.ERROR;
    }

    boolean informs() {
        return severity == Severity.INFO;
    }
}

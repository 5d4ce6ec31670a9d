package io.graflo.codegen;

import io.graflo.codegen.diagnostic.Diagnostic;
import java.nio.file.Path;
import java.util.List;

/**
 * The result of compiling some manifests.
 *
 * @param diagnostics sorted by file and position
 * @param sources plain ASCII, sorted by path; none if there is an error
 * @param sourcesRead the project's Java files that were looked into, on which the result therefore depends
 */
public record Compilation(List<Diagnostic> diagnostics, List<GeneratedFile> sources, List<Path> sourcesRead) {
    /** Whether any diagnostic is an error. */
    public boolean failed() {
        return diagnostics.stream().anyMatch(Diagnostic::isError);
    }
}

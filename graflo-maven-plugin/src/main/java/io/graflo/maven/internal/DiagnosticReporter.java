package io.graflo.maven.internal;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugin.logging.Log;
import org.codehaus.plexus.build.BuildContext;

/** Shows findings in the log and in an IDE. */
final class DiagnosticReporter {
    private DiagnosticReporter() {}

    /** Logs the findings, and fails the build if one is an error or is to count as one. */
    static void log(List<StoredDiagnostic> all, boolean failOnWarning, Log log) throws MojoFailureException {
        all.stream()
                .filter(StoredDiagnostic::informs)
                .forEach(finding -> log.info(finding.path() + ": " + finding.summary()));
        List<StoredDiagnostic> findings =
                all.stream().filter(finding -> !finding.informs()).toList();
        if (findings.isEmpty()) {
            return;
        }
        long errors = findings.stream().filter(StoredDiagnostic::error).count();
        long warnings = findings.size() - errors;
        // One message, because Maven puts its prefix before a message's first line only.
        String text = findings.stream()
                .map(StoredDiagnostic::text)
                .collect(Collectors.joining("\n\n", "GraFlo manifests:\n", "\n"));
        if (errors == 0 && !failOnWarning) {
            log.warn(text + "\n" + count(warnings, "warning"));
            return;
        }
        log.error(text);
        if (errors == 0) {
            throw new MojoFailureException(count(warnings, "warning") + ", and failOnWarning is set");
        }
        throw new MojoFailureException(
                count(errors, "error") + (warnings == 0 ? "" : ", " + count(warnings, "warning")));
    }

    /** Replaces the markers on the manifests. */
    static void mark(List<StoredDiagnostic> findings, List<ManifestFile> manifests, Path project, BuildContext ide) {
        manifests.forEach(
                manifest -> ide.removeMessages(project.resolve(manifest.path()).toFile()));
        for (StoredDiagnostic finding : findings) {
            if (finding.informs()) {
                continue;
            }
            int severity = finding.error() ? BuildContext.SEVERITY_ERROR : BuildContext.SEVERITY_WARNING;
            ide.addMessage(
                    project.resolve(finding.path()).toFile(),
                    finding.line(),
                    finding.column(),
                    finding.summary(),
                    severity,
                    null);
        }
    }

    static String count(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }
}

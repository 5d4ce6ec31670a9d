package io.graflo.maven.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugin.logging.SystemStreamLog;
import org.junit.jupiter.api.Test;

class ReporterTest {
    private final List<String> lines = new ArrayList<>();

    private final SystemStreamLog log = new SystemStreamLog() {
        @Override
        public void info(CharSequence content) {
            lines.add("info " + content);
        }

        @Override
        public void error(CharSequence content) {
            lines.add("error " + content);
        }
    };

    private static StoredDiagnostic finding(StoredDiagnostic.Severity severity) {
        return new StoredDiagnostic(severity, "shop.yaml", 1, 1, "summary", "text");
    }

    @Test
    void informationIsOneLineThatFailOnWarningDoesNotCount() throws MojoFailureException {
        DiagnosticReporter.log(List.of(finding(StoredDiagnostic.Severity.INFO)), true, log);
        assertThat(lines).containsExactly("info shop.yaml: summary");
        assertThatThrownBy(() -> DiagnosticReporter.log(
                        List.of(finding(StoredDiagnostic.Severity.INFO), finding(StoredDiagnostic.Severity.WARNING)),
                        true,
                        log))
                .hasMessage("1 warning, and failOnWarning is set");
    }
}

package io.graflo.maven;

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

    private static Finding finding(Finding.Severity severity) {
        return new Finding(severity, "shop.yaml", 1, 1, "summary", "text");
    }

    @Test
    void informationIsOneLineThatFailOnWarningDoesNotCount() throws MojoFailureException {
        Reporter.log(List.of(finding(Finding.Severity.INFO)), true, log);
        assertThat(lines).containsExactly("info shop.yaml: summary");
        assertThatThrownBy(() -> Reporter.log(
                        List.of(finding(Finding.Severity.INFO), finding(Finding.Severity.WARNING)), true, log))
                .hasMessage("1 warning, and failOnWarning is set");
    }
}

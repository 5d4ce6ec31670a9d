package io.graflo.codegen.diagnostic;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class DiagnosticRendererTest {
    @Test
    void theCaretStaysUnderItsTokenAfterTabsAndWideCharacters() {
        assertThat(render("\t名前: e\u0301 bad", 9, 3)).endsWith("""
                    1 |     名前: e\u0301 bad
                      |             ^^^\
                """);
    }

    @Test
    void aVeryLongLineIsCutAroundTheCaret() {
        List<String> lines = render("a".repeat(5_000) + "BAD" + "z".repeat(5_000), 5_001, 3)
                .lines()
                .toList();
        assertThat(lines.get(1)).hasSizeLessThan(160).contains("| ...a").endsWith("z...");
        assertThat(lines.get(2).indexOf("^^^")).isEqualTo(lines.get(1).indexOf("BAD"));
    }

    @Test
    void controlCharactersAreShownAndNotObeyed() {
        SourceSpan span = new SourceSpan(new SourceFile("test.yaml", "a\u001b[2J\u202e: 1"), 1, 9, 1);
        assertThat(DiagnosticRenderer.render(new Diagnostic(DiagnosticCode.IGNORED_KEY, span, "two\nlines")))
                .isEqualTo("""
                test.yaml:1:9: warning [ignored-key] two\\nlines
                    1 | a\\u001b[2J\\u202e: 1
                      |                   ^\
                """);
    }

    @Test
    void aNoteInAnotherFileNamesThatFile() {
        Diagnostic diagnostic = new Diagnostic(
                        DiagnosticCode.PACKAGE_CLASH,
                        new SourceSpan(new SourceFile("a.yaml", "a: 1"), 1, 1, 1),
                        "clash")
                .withNote(new SourceSpan(new SourceFile("b.yaml", "b: 22"), 1, 4, 2), "the other")
                .withHint("rename one");
        assertThat(DiagnosticRenderer.render(diagnostic)).isEqualTo("""
                a.yaml:1:1: error [package-clash] clash
                    1 | a: 1
                      | ^
                   note: b.yaml:1:4: the other
                    1 | b: 22
                      |    ^^
                   hint: rename one\
                """);
    }

    private static String render(String line, int column, int length) {
        return DiagnosticRenderer.render(new Diagnostic(
                DiagnosticCode.WRONG_KIND,
                new SourceSpan(new SourceFile("test.yaml", line), 1, column, length),
                "message"));
    }
}

package io.graflo.codegen;

import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.codegen.diagnostic.DiagnosticCode;
import io.graflo.codegen.testing.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Compiles each manifest of the folder {@code invalid}, or each subfolder of manifests, and compares all that is
 * reported with the text file of the same name. {@code -Dgraflo.refresh=true} rewrites those files.
 */
class InvalidManifestsTest {
    private static final Path FOLDER = Path.of("src", "test", "resources", "invalid");

    static List<String> cases() throws IOException {
        return list(FOLDER).stream()
                .filter(name -> !name.endsWith(".txt"))
                .map(InvalidManifestsTest::stem)
                .toList();
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("cases")
    void reportsExactlyWhatIsExpected(String name) throws IOException {
        // The functions and input classes of the tests serve as a dependency.
        Project project = new Project().dependency(Path.of("target", "test-classes"));
        Path folder = Files.isDirectory(FOLDER.resolve(name)) ? FOLDER.resolve(name) : FOLDER;
        for (String file : folder.equals(FOLDER) ? List.of(name + ".yaml") : list(folder)) {
            project.manifest(stem(file), Files.readString(folder.resolve(file)));
        }
        String reported = project.diagnostics() + "\n";
        if (Boolean.getBoolean("graflo.refresh")) {
            Files.writeString(expected(name), reported);
        }
        assertThat(reported).isNotBlank().isEqualTo(Files.readString(expected(name)));
    }

    @AfterAll
    static void everyCodeHasACase() throws IOException {
        StringBuilder all = new StringBuilder();
        for (String name : cases()) {
            all.append(Files.readString(expected(name)));
        }
        assertThat(Stream.of(DiagnosticCode.values()).filter(code -> all.indexOf(" [" + code.id() + "] ") < 0))
                .as("codes without a case")
                .isEmpty();
    }

    @Test
    void theManualHasALineForEachCodeUnderItsSeverity() throws IOException {
        String manual = Files.readString(Path.of("..", "docs", "diagnostics.md"));
        for (String section : List.of("Errors", "Warnings", "Information")) {
            String table = manual.split("## " + section + "\n", 2)[1].split("\n## ", 2)[0];
            assertThat(Pattern.compile("(?m)^\\| `([a-z-]+)` \\|")
                            .matcher(table)
                            .results()
                            .map(row -> row.group(1)))
                    .containsExactlyInAnyOrderElementsOf(Stream.of(DiagnosticCode.values())
                            .filter(code -> section.toUpperCase(Locale.ROOT)
                                    .startsWith(code.severity().name()))
                            .map(DiagnosticCode::id)
                            .toList());
        }
    }

    private static Path expected(String name) {
        return FOLDER.resolve(name + ".txt");
    }

    private static String stem(String file) {
        return file.replaceFirst("\\.yaml$", "");
    }

    private static List<String> list(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> file.getFileName().toString()).sorted().toList();
        }
    }
}

package io.graflo.maven.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OutputsTest {
    private static final List<String> DECLARED = List.of("one", "two/*");

    @TempDir
    Path project;

    @Test
    void onlyWhatChangedIsHandedToTheIde() throws IOException {
        write("one", Map.of("p/A.java", "a", "p/B.java", "b", "q/C.java", "c"));

        assertThat(write("one", Map.of("p/A.java", "a", "p/B.java", "new")))
                .containsExactly(project.resolve("out/q/C.java"), project.resolve("out/p/B.java"));
        assertThat(project.resolve("out/q")).doesNotExist();
    }

    @Test
    void aFileThatMovedToAnotherExecutionStays() throws IOException {
        write("one", Map.of("A.java", "a"));
        write("two/*", Map.of("A.java", "a"));
        write("one", Map.of());

        assertThat(project.resolve("out/A.java")).hasContent("a");
    }

    @Test
    void filesOfARunFromTheCommandLineAreRemovedByTheNextBuild() throws IOException {
        write("one", Map.of("A.java", "a"));
        write("default-cli", Map.of("B.java", "b"));

        assertThat(outputs("one").current("inputs")).isEmpty();
        assertThat(write("one", Map.of("A.java", "a"))).containsExactly(project.resolve("out/B.java"));
        assertThat(outputs("one").current("inputs")).isPresent();
    }

    @Test
    void aRunThatStopsHalfwayIsNotCurrentAndStillOwnsItsFiles() throws IOException {
        Files.createDirectories(project.resolve("out/B.java"));

        assertThatThrownBy(() -> write("one", new TreeMap<>(Map.of("A.java", "a", "B.java", "b"))))
                .isInstanceOf(IOException.class);
        assertThat(outputs("one").current("inputs")).isEmpty();
        assertThat(write("one", Map.of())).contains(project.resolve("out/A.java"));
    }

    @Test
    void warningsComeBackAsTheyWere() throws IOException {
        StoredDiagnostic warning = new StoredDiagnostic(
                StoredDiagnostic.Severity.WARNING, "a b/\u00e9=.yaml", 3, 7, "odd \0 text", "first\n  ^^^ \\u0000");
        ExecutionState state = new ExecutionState(
                "inputs", Map.of("A b.java", "1"), Map.of("out/B.java", "2"), List.of("B.java"), List.of(warning));
        state.write(states().file("one"));

        assertThat(states().all()).isEqualTo(Map.of("one", state));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "version=2\ninputs=inputs", "version=1\ninputs=inputs\nwarning.0=x", "version=\\u12"})
    void aDamagedOrForeignStateIsNotCurrent(String text) throws IOException {
        write("one", Map.of());
        Files.writeString(states().file("one"), text);

        assertThat(outputs("one").current("inputs")).isEmpty();
    }

    private List<Path> write(String execution, Map<String, String> files) throws IOException {
        Path directory = project.resolve("out");
        GeneratedFiles outputs = outputs(execution);
        return outputs.write(
                outputs.stateOf("inputs", new CompilerOutput(List.of(), files, List.of()), directory),
                files,
                directory);
    }

    private GeneratedFiles outputs(String execution) throws IOException {
        return new GeneratedFiles(project, states(), execution, DECLARED);
    }

    private ExecutionStateFiles states() {
        return ExecutionStateFiles.of(project.resolve("target").toString(), "generate");
    }
}

package io.graflo.draft;

import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.cli.Cli;
import io.graflo.testing.Sql;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Follows the guides that start with {@code init}. Each of their blocks of data, YAML or output must be real. */
class GuidesTest {
    private static final Path GUIDES = Path.of("../../docs/guides").toAbsolutePath();
    private static final Pattern BLOCK = Pattern.compile("(?ms)^```(?:csv|json|sql|text|yaml drafted)\\n(.*?)^```$");

    @ParameterizedTest
    @ValueSource(strings = {"first-graph", "database", "nested-json"})
    void theGuideShowsWhatHappens(String guide, @TempDir Path folder) throws Exception {
        StringBuilder seen = new StringBuilder();
        String from = "data";
        Files.createDirectory(folder.resolve(from));
        try (Stream<Path> files = Files.walk(GUIDES.resolve(guide))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                seen.append(
                        Files.readString(Files.copy(file, folder.resolve("data").resolve(file.getFileName()))));
                if (file.toString().endsWith(".sql")) {
                    from = "jdbc:h2:" + folder.resolve("library");
                    Sql.execute(from, Files.readString(file));
                }
            }
        }
        DraftedProject project = new DraftedProject(folder, from, false);
        seen.append(project.draft.manifest()).append(String.join("\n", project.draft.types()));
        project.draft.notes().forEach(note -> seen.append("Note: ").append(note));
        seen.append(project.run(Cli.OK, "preview", "--limit", "1"))
                .append(project.run(Cli.OK, "ingest", "--to", "graph"));
        assertThat(BLOCK.matcher(Files.readString(GUIDES.resolve(guide + ".md")))
                        .results())
                .isNotEmpty()
                .allSatisfy(block -> assertThat(seen.toString().replaceAll("\\s", ""))
                        .as("%s", seen)
                        .contains(block.group(1).replaceAll("\\s", "")));
    }
}

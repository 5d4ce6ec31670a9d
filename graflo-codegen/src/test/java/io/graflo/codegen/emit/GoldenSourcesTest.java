package io.graflo.codegen.emit;

import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.codegen.testing.Built;
import io.graflo.codegen.testing.Project;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import org.jacoco.core.analysis.Analyzer;
import org.jacoco.core.analysis.CoverageBuilder;
import org.jacoco.core.data.ExecutionDataStore;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The committed sources show what generated code looks like. {@code -Dgraflo.refresh=true} writes them anew. */
class GoldenSourcesTest {
    private static final Path FOLDER = Path.of("src/test/resources/golden");

    @ParameterizedTest
    @ValueSource(strings = {"shop", "typed", "dataset"})
    void aManifestGivesTheCommittedSources(String example, @TempDir Path root) throws IOException, URISyntaxException {
        Map<String, String> generated = new TreeMap<>();
        Built built = new Project()
                .manifest(example, Files.readString(FOLDER.resolve(example + ".yaml")))
                .source(root, "com.acme.sales.Order", Files.readString(FOLDER.resolve("Order.java")))
                .dependency(Path.of(NullMarked.class
                        .getProtectionDomain()
                        .getCodeSource()
                        .getLocation()
                        .toURI()))
                .build();
        built.generated()
                .sources()
                .forEach(
                        file -> generated.put(Path.of(file.path()).getFileName().toString(), file.content()));
        Path expected = FOLDER.resolve(example);
        if (Boolean.getBoolean("graflo.refresh")) {
            Files.createDirectories(expected);
            for (Map.Entry<String, String> file : generated.entrySet()) {
                Files.writeString(expected.resolve(file.getKey()), file.getValue());
            }
        }
        assertThat(expected.toFile().list()).containsExactlyInAnyOrderElementsOf(generated.keySet());
        generated.forEach((name, content) -> assertThat(expected.resolve(name)).hasContent(content));
        assertJacocoCountsOnlyTheUsersCode(built);
    }

    private static void assertJacocoCountsOnlyTheUsersCode(Built built) throws IOException {
        CoverageBuilder coverage = new CoverageBuilder();
        Analyzer analyzer = new Analyzer(new ExecutionDataStore(), coverage);
        for (Map.Entry<String, byte[]> file : built.classes().entrySet()) {
            analyzer.analyzeClass(file.getValue(), file.getKey());
        }
        assertThat(coverage.getClasses())
                .filteredOn(type -> type.getInstructionCounter().getTotalCount() > 0)
                .isNotEmpty()
                .allSatisfy(type -> assertThat(type.getName()).startsWith("com/acme/sales/Order"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"README.md", "docs/generated-code.md"})
    void theGeneratedLinesThatAPageShowsAreTrue(String page) throws IOException {
        String text = Files.readString(Path.of("..", page));
        String shown = text.substring(text.indexOf("// Step ")).split("```", 2)[0];
        assertThat(Files.readString(FOLDER.resolve("typed/OrdersResource.java")))
                .containsIgnoringWhitespaces(shown);
    }

    @Test
    void commentsAndLayoutOfAManifestChangeNoSource() throws IOException {
        String manifest = Files.readString(FOLDER.resolve("shop.yaml"));
        String edited = "# A comment\n\n" + manifest.replace("\n", "  # another\r\n");
        assertThat(Project.of(edited).generate().sources())
                .isNotEmpty()
                .isEqualTo(Project.of(manifest).generate().sources());
    }
}

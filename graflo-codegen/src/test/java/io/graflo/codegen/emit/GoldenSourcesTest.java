package io.graflo.codegen.emit;

import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.codegen.testing.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

/** The committed sources show what generated code looks like. {@code -Dgraflo.refresh=true} writes them anew. */
class GoldenSourcesTest {
    private static final Path FOLDER = Path.of("src/test/resources/golden");

    @Test
    void theShopManifestGivesTheCommittedSources() throws IOException {
        Map<String, String> generated = new TreeMap<>();
        Project.of(Files.readString(FOLDER.resolve("shop.yaml")))
                .build()
                .generated()
                .sources()
                .forEach(
                        file -> generated.put(Path.of(file.path()).getFileName().toString(), file.content()));
        Path expected = FOLDER.resolve("shop");
        if (Boolean.getBoolean("graflo.refresh")) {
            Files.createDirectories(expected);
            for (Map.Entry<String, String> file : generated.entrySet()) {
                Files.writeString(expected.resolve(file.getKey()), file.getValue());
            }
        }
        assertThat(expected.toFile().list()).containsExactlyInAnyOrderElementsOf(generated.keySet());
        generated.forEach((name, content) -> assertThat(expected.resolve(name)).hasContent(content));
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

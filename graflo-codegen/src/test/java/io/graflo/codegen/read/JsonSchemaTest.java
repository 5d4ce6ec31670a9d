package io.graflo.codegen.read;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import io.graflo.codegen.diagnostic.DiagnosticCode;
import io.graflo.codegen.diagnostic.Diagnostics;
import io.graflo.codegen.diagnostic.SourceFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.yaml.snakeyaml.Yaml;
import tools.jackson.databind.json.JsonMapper;

class JsonSchemaTest {
    private static final Path FILE = Path.of("..", "docs", "manifest.schema.json");
    private static final Set<DiagnosticCode> STRUCTURAL =
            Set.of(DiagnosticCode.UNKNOWN_KEY, DiagnosticCode.WRONG_KIND, DiagnosticCode.MISSING_KEY);
    private static final String DERIVED = JsonSchemaWriter.write();
    private static final Schema SCHEMA =
            SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7).getSchema(DERIVED);

    @Test
    void theCommittedSchemaHasExactlyTheReadersKeys() throws IOException {
        if (Boolean.getBoolean("graflo.refresh")) {
            Files.writeString(FILE, DERIVED);
        }
        assertThat(Files.readString(FILE))
                .as("refresh it with -Dgraflo.refresh=true")
                .isEqualTo(DERIVED);
    }

    @Test
    void everyValidManifestPasses() {
        assertThat(Corpus.valid())
                .isNotEmpty()
                .allSatisfy(manifest -> assertThat(violations(manifest)).isEmpty());
    }

    @Test
    void datasetsPassAndEachMisspelledKeyFailsAsItDoesTheReader() throws IOException {
        for (String name : List.of("pipelines", "methods")) {
            String manifest = Files.readString(Path.of("src/test/resources/datasets", name + ".yaml"));
            assertThat(violations(manifest)).isEmpty();
            Pattern.compile("\\w(?=:\\s)").matcher(manifest).results().forEach(key -> {
                String misspelled =
                        new StringBuilder(manifest).insert(key.end(), "zq").toString();
                assertThat(violations(misspelled).isEmpty()).as(misspelled).isEqualTo(!isMalformed(misspelled));
            });
        }
    }

    @Test
    void everyManifestWithAnUnknownKeyAWrongKindOrAMissingKeyFails() {
        List<String> structural =
                Corpus.invalid().stream().filter(JsonSchemaTest::isMalformed).toList();
        assertThat(structural)
                .hasSizeGreaterThan(10)
                .allSatisfy(manifest -> assertThat(violations(manifest)).isNotEmpty());
    }

    @Test
    void misspellingAKeyFailsTheSchemaExactlyWhenItFailsTheReader() {
        Random random = new Random(7);
        for (String manifest : Corpus.valid()) {
            List<Integer> ends = Pattern.compile("\\w(?=:\\s)")
                    .matcher(manifest)
                    .results()
                    .map(match -> match.end())
                    .toList();
            String misspelled = new StringBuilder(manifest)
                    .insert((int) ends.get(random.nextInt(ends.size())), "zq")
                    .toString();
            assertThat(violations(misspelled).isEmpty()).as(misspelled).isEqualTo(!isMalformed(misspelled));
        }
    }

    private static boolean isMalformed(String manifest) {
        Diagnostics diagnostics = new Diagnostics();
        ManifestReader.read(new SourceFile("test.yaml", manifest), diagnostics);
        return diagnostics.sorted().stream().anyMatch(diagnostic -> STRUCTURAL.contains(diagnostic.code()));
    }

    private static List<?> violations(String manifest) {
        return SCHEMA.validate(JsonMapper.shared().valueToTree(new Yaml().load(manifest)));
    }
}

package io.graflo.files.directory;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.yaml.snakeyaml.DumperOptions;

class BlockYamlReaderTest {
    @Test
    void readsWhatTheDirectoryWritesAndWhatAYamlLibraryDoes() {
        Random random = new Random(1);
        for (int i = 0; i < 200; i++) {
            Supplier<String> name = () -> random.ints(1 + random.nextInt(6), 0, 13)
                    .mapToObj(List.of("a", "B", " ", "'", "\"", "\\", ",", "]", "[", ": ", "- ", "é", "😀")::get)
                    .collect(Collectors.joining());
            Map<String, ?> document = Map.of(
                    "edges",
                    List.of(
                            Map.of(
                                    "source",
                                    name.get(),
                                    "identities",
                                    List.of(List.of(name.get(), name.get())),
                                    "properties",
                                    List.of(Map.of("name", name.get()))),
                            Map.of("identity", List.of(name.get()), "none", List.of())));
            DumperOptions block = new DumperOptions();
            block.setDefaultFlowStyle(DumperOptions.FlowStyle.BLOCK);
            block.setDereferenceAliases(true);
            block.setIndent(i % 2 == 0 ? 2 : 4);

            assertThat(BlockYamlReader.read(YamlWriter.text(document))).isEqualTo(document);
            assertThat(BlockYamlReader.read(new org.yaml.snakeyaml.Yaml(block).dump(document)))
                    .isEqualTo(document);
        }
    }

    @Test
    void passesOverTheRestOfALongDescription() {
        assertThat(BlockYamlReader.read("- description: one\n    name: two\n  name: van\n"))
                .isEqualTo(List.of(Map.of("description", "one", "name", "van")));
    }
}

package io.graflo.files.read;

import io.graflo.runtime.binding.Connector;
import io.graflo.runtime.binding.Origin;
import io.graflo.spi.Json;
import io.graflo.testing.SourceContract;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Nested;

class FileSourceTest {
    abstract static class InFolder extends SourceContract {
        @Override
        protected Connector connector() {
            return new Connector("items", List.of(), new Origin.Directory("in", null), null);
        }

        void save(String name, String text) throws IOException {
            Files.writeString(Files.createDirectories(folder.resolve("in")).resolve(name), text);
        }

        static Stream<String> json(List<Item> items) {
            return items.stream().map(item -> Json.text(Map.of("id", item.id(), "name", item.name())));
        }
    }

    @Nested
    class Csv extends InFolder {
        @Override
        protected void publish(List<Item> items) throws IOException {
            save(
                    "a.csv",
                    items.stream()
                            .map(item -> item.id() + "," + item.name() + "\n")
                            .collect(Collectors.joining("", "id,name\n", "")));
        }
    }

    @Nested
    class JsonLines extends InFolder {
        @Override
        protected void publish(List<Item> items) throws IOException {
            save("a.jsonl", json(items).collect(Collectors.joining("\n")));
        }
    }

    @Nested
    class JsonArray extends InFolder {
        @Override
        protected void publish(List<Item> items) throws IOException {
            save("a.json", json(items).collect(Collectors.joining(",\n", "[", "]")));
        }
    }
}

package io.graflo.files.singer;

import io.graflo.runtime.binding.Connector;
import io.graflo.runtime.binding.Origin;
import io.graflo.spi.Json;
import io.graflo.testing.SourceContract;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Timeout;

@Timeout(120)
class SingerSourceTest extends SourceContract {
    /** Its state is how many of the messages it has sent. */
    private static final String TAP = """
            sent=0
            if [ "$1" = --state ]; then sent=$(cat "$2"); fi
            echo '{"type":"SCHEMA","stream":"items","schema":{}}'
            tail -n +$((sent + 1)) messages
            """;

    @Override
    protected Connector connector() {
        return new Connector("items", List.of(), new Origin.Singer(List.of("sh", "tap.sh"), null, null, "items"), null);
    }

    @Override
    protected boolean hasCheckpoints() {
        return true;
    }

    @Override
    protected void publish(List<Item> items) throws IOException {
        Files.write(folder.resolve("messages"), messages(items));
        Files.writeString(folder.resolve("tap.sh"), TAP + "echo '" + state(items.size()) + "'");
    }

    @Override
    protected boolean publishAndBreak(List<Item> items, int covered) throws IOException {
        List<String> messages = new ArrayList<>(messages(items));
        messages.add(covered, state(covered));
        Files.write(folder.resolve("messages"), messages);
        Files.writeString(folder.resolve("tap.sh"), TAP + "exit 1");
        return true;
    }

    private static List<String> messages(List<Item> items) {
        return items.stream()
                .map(item -> Json.text(Map.of(
                        "type", "RECORD", "stream", "items", "record", Map.of("id", item.id(), "name", item.name()))))
                .toList();
    }

    private static String state(long sent) {
        return Json.text(Map.of("type", "STATE", "value", sent));
    }
}

package io.graflo.ingest.lines;

import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.json.JsonBuffer;
import io.graflo.spi.VertexName;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class MergeTableTest {
    @Property(tries = 200, seed = "1")
    void mergesAsAMapOfMapsDoes(@ForAll Random random, @ForAll boolean updates) {
        MergeTable table = new MergeTable(updates);
        Map<String, Map<String, Object>> model = new LinkedHashMap<>();
        for (int batch = 0; batch < 3; batch++) {
            LineBuffer lines = new LineBuffer(new VertexName("v"), null);
            for (int line = random.nextInt(200); line > 0; line--) {
                String id = "x".repeat(random.nextInt(30)) + random.nextInt(8);
                Map<String, Object> vertex = new LinkedHashMap<>(Map.of("", id));
                int keyEnd = JsonBuffer.text(vertex).length() - 1;
                for (int i = random.nextInt(3); i > 0; i--) {
                    vertex.put("p" + random.nextInt(4), "y".repeat(random.nextInt(3) * random.nextInt(20)));
                }
                byte[] text = (JsonBuffer.text(vertex) + "\n").getBytes(StandardCharsets.UTF_8);
                // Some lines have a key that is not their start, and it can be shorter than a word.
                lines.add(text, 0, keyEnd, text.length, id.endsWith("0") ? id.getBytes(StandardCharsets.UTF_8) : null);
                Map<String, Object> stored = model.putIfAbsent(id, vertex);
                if (stored != null && updates) {
                    vertex.forEach(
                            (name, value) -> stored.merge(name, value, (old, later) -> later.equals("") ? old : later));
                }
            }
            table.add(lines, MergeTable.hashes(lines));
        }

        JsonBuffer merged = new JsonBuffer();
        IntStream.range(0, table.size()).forEach(entry -> table.write(entry, merged));
        assertThat(merged.toString().lines())
                .containsExactlyElementsOf(
                        model.values().stream().map(JsonBuffer::text).toList());
    }
}

package io.graflo.ingest.lines;

import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.fixtures.lines.LinesManifest;
import io.graflo.ingest.lines.MergeTable.Effect;
import io.graflo.json.JsonBuffer;
import io.graflo.json.JsonValues;
import io.graflo.run.WorkerPool;
import io.graflo.spi.GraphTypes;
import io.graflo.spi.TypeName;
import io.graflo.spi.VertexName;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LineMergerTest {
    private static final GraphTypes TYPES = new GraphTypes(LinesManifest.INSTANCE.schema());
    private static final TypeName KEEPER = new VertexName("keeper");

    private static LineBuffer line(Map<String, Object> vertex, LineRole role) {
        String id = String.valueOf(vertex.get("id"));
        byte[] text = (JsonBuffer.text(vertex) + "\n").getBytes(StandardCharsets.UTF_8);
        LineBuffer lines = new LineBuffer(KEEPER, null);
        // Some lines have a key that is not their start, and it can be shorter than a word.
        lines.add(
                text,
                0,
                JsonBuffer.text(Map.of("id", id)).length() - 1,
                text.length,
                id.endsWith("0") ? id.getBytes(StandardCharsets.UTF_8) : null);
        lines.setRole(role);
        return lines;
    }

    private static Map<String, Object> merge(Map<String, Object> earlier, Map<String, Object> later) {
        Map<String, Object> merged = new LinkedHashMap<>(earlier);
        later.forEach((name, value) -> merged.merge(name, value, (old, unused) -> value.equals("") ? old : value));
        return merged;
    }

    private static List<Object> parse(LineBuffer lines) {
        List<Object> parsed = new ArrayList<>();
        JsonValues.parseAll(lines.bytes(), lines.start(lines.count()), parsed::add);
        return parsed;
    }

    @Property(tries = 300, seed = "1")
    void aTableGivesWhatAMapWouldWhereverItsStoredLinesCome(@ForAll Random random, @ForAll boolean updates) {
        MergeTable table = new MergeTable(KEEPER, updates);
        Map<Object, Map<String, Object>> stored = new HashMap<>();
        List<Map.Entry<LineRole, Map<String, Object>>> run = new ArrayList<>();
        for (int count = random.nextInt(120); count > 0; count--) {
            Map<String, Object> vertex = new LinkedHashMap<>();
            vertex.put("id", "x".repeat(10 * random.nextInt(3)) + random.nextInt(8));
            for (int i = random.nextInt(3); i > 0; i--) {
                vertex.put("p" + random.nextInt(3), "y".repeat(random.nextInt(3) * 9));
            }
            LineRole role = random.nextBoolean()
                    ? LineRole.MERGE
                    : List.of(LineRole.values()).get(random.nextInt(5));
            JsonBuffer packed = new JsonBuffer();
            PackedLines.pack(line(vertex, role), packed);
            table.add(packed.bytes(), 0, packed.length());
            if (role == LineRole.STORED) {
                stored.merge(vertex.get("id"), vertex, (old, later) -> updates ? merge(old, later) : old);
            } else {
                run.add(Map.entry(role, vertex));
            }
        }

        Map<Object, Map<String, Object>> model = new HashMap<>(stored);
        for (Map.Entry<LineRole, Map<String, Object>> line : run) {
            Object id = line.getValue().get("id");
            switch (line.getKey()) {
                case DELETE -> model.remove(id);
                case REPLACE -> model.put(id, line.getValue());
                case INSERT -> model.putIfAbsent(id, line.getValue());
                default -> model.merge(id, line.getValue(), (old, later) -> updates ? merge(old, later) : old);
            }
        }
        assertThat(parse(table.results(List.of(), 0, table.size(), entry -> true)))
                .containsExactlyInAnyOrderElementsOf(model.values());
        assertThat(parse(table.results(List.of(), 0, table.size(), entry -> table.effect(entry) == Effect.ADDED)))
                .containsExactlyInAnyOrderElementsOf(select(model, id -> !stored.containsKey(id)));
        assertThat(parse(table.stored(List.of(), 0, table.size(), entry -> table.effect(entry) == Effect.DELETED)))
                .containsExactlyInAnyOrderElementsOf(select(stored, id -> !model.containsKey(id)));
        assertThat(parse(table.results(List.of(), 0, table.size(), entry -> table.effect(entry) == Effect.CHANGED)))
                .containsExactlyInAnyOrderElementsOf(select(
                        model, id -> stored.containsKey(id) && !stored.get(id).equals(model.get(id))));
    }

    private static List<Object> select(Map<Object, Map<String, Object>> vertices, Predicate<Object> ids) {
        return vertices.keySet().stream().filter(ids).<Object>map(vertices::get).toList();
    }

    @Test
    void linesAndTheirOrderAreTheSameInMemoryAndOnDiskOnAnyThreads(@TempDir Path scratch) {
        List<Object> roomy = merged(scratch, 1, Long.MAX_VALUE);

        assertThat(roomy)
                .hasSize(4_000)
                .allMatch(vertex -> ((Map<?, ?>) vertex).get("round").equals(2L));
        assertThat(merged(scratch, 4, 0)).isEqualTo(roomy);
    }

    /** Half of the keys share a bucket, which is then too large for one table. */
    private static List<Object> merged(Path scratch, int threads, long room) {
        List<String> ids = IntStream.iterate(1, id -> id + 2)
                .mapToObj(String::valueOf)
                .filter(id -> id.length() < 5 ? id.length() == 4 && id.compareTo("5000") < 0 : bucket(id) == 7)
                .limit(4_000)
                .toList();
        List<Object> merged = new ArrayList<>();
        try (WorkerPool workers = new WorkerPool(threads);
                LineMerger merger = new LineMerger(TYPES, workers, scratch, room)) {
            for (long round = 1; round <= 2; round++) {
                for (String id : ids) {
                    Map<String, Object> vertex = new LinkedHashMap<>(Map.of("id", id));
                    vertex.put("round", round);
                    vertex.put("name", round == 1 ? "n".repeat(7_000) : "");
                    merger.prepare(List.of(line(vertex, LineRole.MERGE))).run();
                }
            }
            merger.merge(
                    KEEPER,
                    table -> {
                        assertThat(table.size()).isLessThan(1_000);
                        return merger.results(KEEPER, table, entry -> true);
                    },
                    batches -> batches.forEach(lines -> merged.addAll(parse(lines))));
        }
        return merged;
    }

    private static long bucket(String id) {
        return line(Map.of("id", id), LineRole.MERGE).hash(0) >>> (KeyHash.BITS - Byte.SIZE);
    }

    @Test
    void aLineCountsAgainAfterAnotherWithItsKey(@TempDir Path folder) {
        Map<String, Object> first = new TreeMap<>(Map.of("id", "a", "p", "1"));
        Map<String, Object> second = new TreeMap<>(Map.of("id", "a", "p", "2"));
        for (LineRole between : List.of(LineRole.MERGE, LineRole.REPLACE, LineRole.DELETE)) {
            try (LineMerger merger = new LineMerger(TYPES, new WorkerPool(1), folder)) {
                Stream.of(
                                line(first, LineRole.MERGE),
                                line(first, LineRole.MERGE),
                                line(second, between),
                                line(first, LineRole.MERGE))
                        .map(lines -> merger.prepare(List.of(lines)))
                        .toList()
                        .forEach(Runnable::run);
                List<Object> merged = new ArrayList<>();
                merger.merge(
                        KEEPER,
                        table -> parse(table.results(List.of(), 0, table.size(), entry -> true)),
                        merged::addAll);

                assertThat(merged).as("after %s", between).containsExactly(first);
            }
        }
    }
}

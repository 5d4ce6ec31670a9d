package io.graflo.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.graflo.fixtures.zoo.ZooManifest;
import io.graflo.ingest.Ingest;
import io.graflo.json.JsonBuffer;
import io.graflo.run.RunOptions;
import io.graflo.run.Summary;
import io.graflo.runtime.Failure;
import io.graflo.runtime.Graph;
import io.graflo.runtime.Manifest;
import io.graflo.runtime.Resource;
import io.graflo.spi.Json;
import io.graflo.spi.source.ReadLimits;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The graph in memory holds what a directory holds, and fails the same records. */
class GraphInMemoryTest extends Workspace {
    private static final List<String> RESOURCES = List.of("visits", "mails", "shifts");

    private static Map<String, Object> record(Random random) {
        Map<String, Object> record = new LinkedHashMap<>();
        BiConsumer<String, List<Object>> field = (name, values) -> {
            if (record.size() < 3 || random.nextInt(4) > 0) {
                record.put(name, values.get(random.nextInt(values.size())));
            }
        };
        field.accept("id", List.of(1L, "1", 2L, 3L, 10L, 11L, 12L, 13L, "", "bad"));
        field.accept("area", List.of("1.5", "1.50", 2L, "2.0", "3"));
        field.accept("side", List.of("north", "", 0.0, -0.0, 1L));
        field.accept("name", List.of("Al", "", 7L, List.of()));
        field.accept("mail", List.of("a", "b", "", 1L, "1"));
        field.accept("roof", List.of(true, false, "", Map.of("k", 1L)));
        field.accept("day", List.of("mon", 2L, ""));
        field.accept("tool", List.of("mop", "rake", ""));
        field.accept("minutes", List.of(5L, "5", 6L, "long"));
        field.accept("how", List.of("feeds", "visits", "owns"));
        return record;
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12})
    void onRandomRecords(int seed) throws IOException {
        Random random = new Random(seed * 7919L);
        Manifest zoo = ZooManifest.INSTANCE;
        Graph graph = new Graph(zoo).dynamicEdges(seed % 2 == 0);
        Ingest ingest = new Ingest(zoo, "graph").dynamicEdges(seed % 2 == 0);
        for (String resource : RESOURCES) {
            List<Map<String, Object>> records =
                    Stream.generate(() -> record(random)).limit(10 + 3L * seed).toList();
            if (resource.equals("visits")) {
                records.forEach(record -> record.put("id", random.nextInt(4) == 0 ? 99L : record.get("id")));
            }
            graph.load(zoo.resource(resource), records);
            save(resource + ".jsonl", records.stream().map(JsonBuffer::text).collect(Collectors.joining("\n")));
            ingest.file(resource, Path.of(resource + ".jsonl"));
        }

        Summary summary = ingest.run(RunOptions.builder()
                .directory(folder)
                .limits(new ReadLimits(300, 1 << 20))
                .build());

        List<String> stored = new ArrayList<>();
        graph().forEach((type, lines) -> lines.forEach(line -> stored.add(type + canonical(Json.parse(line)))));
        List<String> held = new ArrayList<>();
        graph.vertices().forEach(vertex -> held.add(vertex.vertexType() + canonical(vertex.propertyMap())));
        graph.edges()
                .forEach(edge -> held.add("keeper__" + Objects.toString(edge.relationName(), "") + "__pen"
                        + canonical(List.of(
                                edge.sourceVertex().keyMap(),
                                edge.targetVertex().keyMap(),
                                edge.propertyMap()))));
        assertThat(held).hasSizeGreaterThan(20).containsExactlyInAnyOrderElementsOf(stored);
        assertThat(graph.failures())
                .hasSize((int) summary.failureCount())
                .anyMatch(failure -> failure.kind() == Failure.Kind.LOOKUP);
    }

    /** An edge's line spells its ends as its own record did. */
    private static String canonical(Object line) {
        if (line instanceof List<?> parts) {
            return (canonical(parts.get(0)) + canonical(parts.get(1)))
                            .replace("1.50", "1.5")
                            .replace("2.0", "2")
                            .replace("-0.0", "0.0")
                    + canonical(parts.get(2));
        }
        return JsonBuffer.text(new TreeMap<>((Map<?, ?>) line));
    }

    @Test
    void itRefusesAnIdentityInTwoSpellings() {
        Resource shifts = ZooManifest.INSTANCE.resource("shifts");
        Graph graph = new Graph(ZooManifest.INSTANCE).load(shifts, List.of(Map.of("id", 1, "area", 1, "side", 1)));

        assertThatThrownBy(() -> graph.load(shifts, List.of(Map.of("id", 1, "area", 1, "side", "1"))))
                .hasMessageContaining("'side' both like 123 and \"123\"");
    }
}

package io.graflo.testing;

import io.graflo.runtime.schema.Schema;
import io.graflo.spi.EdgeName;
import io.graflo.spi.GraphKeys;
import io.graflo.spi.GraphTypes;
import io.graflo.spi.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A graph as sorted lines, which are the same wherever it was stored. */
public final class GraphText {
    private final GraphTypes types;
    private final List<String> lines = new ArrayList<>();

    GraphText(Schema schema) {
        types = new GraphTypes(schema);
    }

    /** Adds a vertex. */
    public void vertex(String type, Map<?, ?> properties) {
        lines.add(type + " " + json(properties));
    }

    /** Adds an edge between the vertices that have these properties. */
    public void edge(EdgeName type, Map<?, ?> source, Map<?, ?> target, Map<?, ?> properties) {
        lines.add(type + " " + key(type.source(), source) + key(type.target(), target) + json(properties));
    }

    private String key(String type, Map<?, ?> properties) {
        return GraphKeys.of(types.vertex(type), types.vertex(type).identity().fields(), properties);
    }

    private static String json(Map<?, ?> properties) {
        return Json.text(new TreeMap<>(properties));
    }

    List<String> lines() {
        return lines.stream().sorted().toList();
    }

    /** Adds what a directory holds in plain chunks. */
    public void addDirectory(Path directory) throws IOException {
        Map<?, ?> index = (Map<?, ?>) Json.parse(Files.readString(directory.resolve("INDEX.json")));
        for (Map.Entry<?, ?> type : ((Map<?, ?>) index.get("vertices")).entrySet()) {
            read(directory, type.getValue()).forEach(line -> vertex((String) type.getKey(), (Map<?, ?>) line));
        }
        for (Map.Entry<?, ?> type : ((Map<?, ?>) index.get("edges")).entrySet()) {
            for (Object line : read(directory, type.getValue())) {
                List<?> parts = (List<?>) line;
                edge(edgeName((String) type.getKey()), (Map<?, ?>) parts.get(0), (Map<?, ?>) parts.get(1), (Map<?, ?>)
                        parts.get(2));
            }
        }
    }

    private static List<Object> read(Path directory, Object entry) throws IOException {
        List<Object> lines = new ArrayList<>();
        for (Object chunk : (List<?>) ((Map<?, ?>) entry).get("chunks")) {
            Files.readAllLines(directory.resolve((String) chunk)).forEach(line -> lines.add(Json.parse(line)));
        }
        return lines;
    }

    private static EdgeName edgeName(String indexName) {
        if (indexName.startsWith("[") && Json.parse(indexName) instanceof List<?> parts) {
            return new EdgeName((String) parts.get(0), (String) parts.get(2), (String) parts.get(1));
        }
        String[] parts = indexName.split("__", 3);
        return new EdgeName(parts[0], parts[1].isEmpty() ? null : parts[1], parts[2]);
    }
}

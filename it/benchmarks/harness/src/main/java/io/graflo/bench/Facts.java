package io.graflo.bench;

import io.graflo.runtime.Edge;
import io.graflo.runtime.Failure;
import io.graflo.runtime.GraphSink;
import io.graflo.runtime.Vertex;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A fingerprint of a graph, whatever its order and layout. Each vertex and edge is a flat map with a {@code type};
 * an edge's is {@code edge}, and its ends' keys start with {@code source_} and {@code target_}. Numbers count by value.
 */
public final class Facts implements GraphSink {
    private final Map<String, Long> counts = new TreeMap<>();
    private long sum;

    /** The facts of a graph directory. */
    public static Facts ofDirectory(Path directory) throws IOException {
        Facts facts = new Facts();
        for (Path file : Folders.files(directory.resolve("vertices"))) {
            Json.forEach(file, line -> facts.add(stem(file), Json.object(line)));
        }
        for (Path file : Folders.files(directory.resolve("edges"))) {
            String relation = stem(file).split("__", -1)[1];
            Json.forEach(file, line -> {
                List<?> parts = (List<?>) Objects.requireNonNull(line);
                facts.addEdge(
                        Json.object(parts.get(0)),
                        relation.isEmpty() ? null : relation,
                        Json.object(parts.get(1)),
                        Json.object(parts.get(2)));
            });
        }
        return facts;
    }

    /** The facts of JSON Lines files of flat maps, each named after its type. */
    public static Facts ofFlatFiles(Path folder) throws IOException {
        Facts facts = new Facts();
        for (Path file : Folders.files(folder)) {
            Json.forEach(file, line -> facts.add(stem(file), Json.object(line)));
        }
        return facts;
    }

    /** Adds every map with a {@code type} that a value holds, at any depth. */
    public void addAll(@Nullable Object value) {
        if (value instanceof Map<?, ?> map && map.get("type") instanceof String type) {
            add(type, Json.object(value));
        } else if (value instanceof Map<?, ?> map) {
            map.values().forEach(this::addAll);
        } else if (value instanceof List<?> list) {
            list.forEach(this::addAll);
        }
    }

    /** Adds one fact. */
    public void add(String type, Map<String, ?> fields) {
        long hash = type.hashCode();
        for (Map.Entry<String, ?> field : fields.entrySet()) {
            Object value = field.getValue() instanceof Number number ? (Object) number.doubleValue() : field.getValue();
            if (value != null && !field.getKey().equals("type")) {
                hash += mix(31L * field.getKey().hashCode() + mix(value.hashCode()));
            }
        }
        sum += mix(hash);
        counts.merge(type, 1L, Long::sum);
    }

    @Override
    public void vertex(Vertex vertex) {
        add(vertex.vertexType(), vertex.propertyMap());
    }

    @Override
    public void edge(Edge edge) {
        addEdge(edge.sourceKeyMap(), edge.relationName(), edge.targetKeyMap(), edge.propertyMap());
    }

    @Override
    public void failure(Failure failure) {
        throw new IllegalStateException(failure.toString());
    }

    /** Stops the benchmark unless the peer gave the same graph. */
    public void requireSame(String peer, Facts theirs) {
        if (counts.isEmpty() || !counts.equals(theirs.counts) || sum != theirs.sum) {
            throw new IllegalStateException(peer + " gives another graph: " + theirs.counts + " against " + counts);
        }
    }

    /** How many vertices and edges there are. */
    public long size() {
        return counts.values().stream().mapToLong(Long::longValue).sum();
    }

    private void addEdge(
            Map<String, ?> source, @Nullable String relation, Map<String, ?> target, Map<String, ?> properties) {
        Map<String, @Nullable Object> fields = new HashMap<>(properties);
        source.forEach((name, value) -> fields.put("source_" + name, value));
        target.forEach((name, value) -> fields.put("target_" + name, value));
        fields.put("relation", relation);
        add("edge", fields);
    }

    private static String stem(Path file) {
        // Spark writes a folder of parts where others write a file.
        Path named =
                file.getFileName().toString().startsWith("part-") ? Objects.requireNonNull(file.getParent()) : file;
        return named.getFileName().toString().replaceFirst("\\..*", "");
    }

    private static long mix(long value) {
        long mixed = (value ^ (value >>> 31)) * 0x9E3779B97F4A7C15L;
        return mixed ^ (mixed >>> 29);
    }
}

package io.graflo.files.directory;

import io.graflo.json.JsonBuffer;
import io.graflo.json.JsonValues;
import io.graflo.json.WideFloats;
import io.graflo.spi.RunStoppedException;
import io.graflo.spi.TypeName;
import io.graflo.spi.VertexName;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;

/** The content of {@code INDEX.json}. A chunk is part of the graph exactly if this lists it. */
final class DirectoryIndex {
    static final String FILE = "INDEX.json";

    /** The version of the layout. It follows the release of Python GraFlo that reads it; Python's own has none. */
    private static final int FORMAT = 2;

    private static final String VERSION_PREFIX = "1.10.5+format.";
    private static final Pattern VERSION = Pattern.compile(".*\\+format\\.(\\d{1,9})");

    /** The chunks of one type, and how many lines they have. */
    record Entry(List<String> chunks, long count) {
        static final Entry NONE = new Entry(List.of(), 0);
    }

    private final Map<String, Entry> vertices = new TreeMap<>();
    private final Map<String, Entry> edges = new TreeMap<>();
    private @Nullable String schemaHash;
    private int format = 1;

    /** The directory's index, which is empty if there is no file. */
    static DirectoryIndex read(Path directory) throws IOException {
        DirectoryIndex index = new DirectoryIndex();
        Path file = directory.resolve(FILE);
        if (!Files.exists(file)) {
            return index;
        }
        byte[] bytes = Files.readAllBytes(file);
        try {
            if (!(JsonValues.parse(bytes, 0, bytes.length, WideFloats.ROUNDED) instanceof Map<?, ?> content
                    && content.get("graflo_version") instanceof String version)) {
                throw damaged(file, "it has no graflo_version");
            }
            Matcher format = VERSION.matcher(version);
            index.format = format.matches() ? Integer.parseInt(format.group(1)) : 1;
            if (index.format > FORMAT) {
                throw new RunStoppedException(
                        directory + " has format " + format.group(1) + ", and this release of GraFlo knows up to "
                                + FORMAT + "; use a newer release, or another directory");
            }
            index.schemaHash = String.valueOf(content.get("schema_hash"));
            readSection(file, content.get(ChunkNames.VERTICES), index.vertices);
            readSection(file, content.get(ChunkNames.EDGES), index.edges);
        } catch (JacksonException e) {
            throw damaged(file, JsonValues.describe(e));
        }
        return index;
    }

    private static void readSection(Path file, @Nullable Object section, Map<String, Entry> entries) {
        if (!(section instanceof Map<?, ?> types)) {
            throw damaged(file, "it lacks vertices or edges");
        }
        types.forEach((name, value) -> {
            if (!(value instanceof Map<?, ?> entry
                    && entry.get("chunks") instanceof List<?> listed
                    && entry.get("record_count") instanceof Long count)) {
                throw damaged(file, "'" + name + "' lacks chunks or record_count");
            }
            List<String> chunks = listed.stream().map(String::valueOf).toList();
            for (String chunk : chunks) {
                if (ChunkNames.number(chunk) < 0) {
                    throw damaged(file, "'" + chunk + "' is not the path of a chunk");
                }
            }
            entries.put(name.toString(), new Entry(chunks, count));
        });
    }

    static RunStoppedException damaged(Path file, String reason) {
        return new RunStoppedException(file + " is damaged: " + reason);
    }

    /** The hash of the schema that it was written with, or null if it never was. */
    @Nullable
    String schemaHash() {
        return schemaHash;
    }

    /** Whether it was written in the current format, and so together with the {@link KeysFile}. */
    boolean isCurrent() {
        return format == FORMAT;
    }

    Set<String> vertexNames() {
        return vertices.keySet();
    }

    Set<String> edgeNames() {
        return edges.keySet();
    }

    Entry get(TypeName type) {
        return section(type).getOrDefault(ChunkNames.indexName(type), Entry.NONE);
    }

    void put(TypeName type, Entry entry) {
        if (entry.count() == 0) {
            section(type).remove(ChunkNames.indexName(type));
        } else {
            section(type).put(ChunkNames.indexName(type), entry);
        }
    }

    private Map<String, Entry> section(TypeName type) {
        return type instanceof VertexName ? vertices : edges;
    }

    Set<String> chunks() {
        Set<String> all = new HashSet<>();
        for (Map<String, Entry> section : List.of(vertices, edges)) {
            for (Entry entry : section.values()) {
                all.addAll(entry.chunks());
            }
        }
        return all;
    }

    /** The file's text, with a line for each type. */
    String text(String hash, Instant now) {
        return "{\n  \"graflo_version\": \"" + VERSION_PREFIX + FORMAT + "\",\n  \"created_at\": \"" + now
                + "\",\n  \"schema_hash\": \"" + hash + "\",\n  \"vertices\": " + text(vertices) + ",\n  \"edges\": "
                + text(edges) + "\n}\n";
    }

    private static String text(Map<String, Entry> section) {
        Map<String, String> entries = new LinkedHashMap<>();
        for (Map.Entry<String, Entry> type : section.entrySet()) {
            entries.put(
                    type.getKey(),
                    "{\"chunks\": " + JsonBuffer.text(type.getValue().chunks()) + ", \"record_count\": "
                            + type.getValue().count() + "}");
        }
        return section(entries);
    }

    /** A JSON object with a line for each of these JSON texts. */
    static String section(Map<String, String> entries) {
        StringJoiner text = new StringJoiner(",\n    ", "{\n    ", "\n  }").setEmptyValue("{}");
        for (Map.Entry<String, String> entry : entries.entrySet()) {
            text.add(JsonBuffer.text(entry.getKey()) + ": " + entry.getValue());
        }
        return text.toString();
    }
}

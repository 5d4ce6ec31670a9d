package io.graflo.files.directory;

import io.graflo.ingest.lines.LineBuffer;
import io.graflo.json.JsonBuffer;
import io.graflo.json.JsonValues;
import io.graflo.runtime.schema.VertexType;
import io.graflo.spi.EdgeName;
import io.graflo.spi.GraphTypes;
import io.graflo.spi.KeyCatalog;
import io.graflo.spi.TypeKey;
import io.graflo.spi.TypeName;
import io.graflo.spi.VertexName;
import io.graflo.spi.file.Folders;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.Consumer;
import tools.jackson.core.JacksonException;

/**
 * The content of {@code KEYS.json}: how each type is keyed, how many bytes its chunks have, and the checkpoints. It is a file of its own
 * because Python GraFlo refuses an index or a schema with keys that it does not know.
 */
final class KeysFile implements KeyCatalog {
    static final String FILE = "KEYS.json";

    private final Path root;
    private final DirectoryIndex index;
    private final GraphTypes types;
    private final Map<TypeName, TypeKey> keys = new LinkedHashMap<>();
    private String stored = "";

    final Map<String, String> checkpoints = new TreeMap<>();

    /**
     * Reads the keys of the types that the index lists.
     *
     * @throws RunStoppedException if their chunks have lost lines
     */
    KeysFile(Path root, DirectoryIndex index, GraphTypes types) throws IOException {
        this.root = root;
        this.index = index;
        this.types = types;
        Path file = root.resolve(FILE);
        Map<?, ?> content = Map.of();
        if (index.isCurrent() && Files.exists(file)) {
            stored = Files.readString(file);
            content = parse(file);
        }
        if (content.get("checkpoints") instanceof Map<?, ?> reached) {
            reached.forEach((stream, value) -> checkpoints.put(stream.toString(), String.valueOf(value)));
        }
        SchemaFileReader unrecorded = null;
        for (TypeName type : StoredSchema.types(index, types)) {
            Map<?, ?> entry = content.get(ChunkNames.section(type)) instanceof Map<?, ?> section
                            && section.get(ChunkNames.indexName(type)) instanceof Map<?, ?> found
                    ? found
                    : Map.of();
            if (!(entry.get("bytes") instanceof Long bytes && bytes == bytes(type, Map.of()))) {
                checkLength(type);
            }
            TypeKey key = TypeKey.fromJson(JsonBuffer.text(entry.get("key")));
            if (key == null && !types.has(type)) {
                key = TypeKey.unrecorded(Map.of(), false);
            } else if (key == null) {
                unrecorded =
                        unrecorded == null ? new SchemaFileReader(root.resolve(SchemaFileWriter.FILE)) : unrecorded;
                key = unrecorded.of(type, types.key(type));
            }
            if (index.get(type).count() > 0) {
                keys.put(type, key);
            }
        }
    }

    private Map<?, ?> parse(Path file) {
        try {
            if (JsonValues.parseExactly(stored.getBytes(StandardCharsets.UTF_8)) instanceof Map<?, ?> content) {
                return content;
            }
            throw DirectoryIndex.damaged(file, "it is no JSON object");
        } catch (JacksonException e) {
            throw DirectoryIndex.damaged(file, JsonValues.describe(e));
        }
    }

    private long bytes(TypeName type, Map<String, Path> staged) {
        long bytes = 0;
        for (String chunk : index.get(type).chunks()) {
            bytes += Folders.sizeOf(staged.getOrDefault(chunk, root.resolve(chunk)));
        }
        return bytes;
    }

    /** A run that went on would write an index that hides the loss. */
    private void checkLength(TypeName type) {
        DirectoryIndex.Entry entry = index.get(type);
        long lines = 0;
        for (String chunk : entry.chunks()) {
            lines += ChunkReader.countLines(root.resolve(chunk));
        }
        if (lines < entry.count()) {
            throw DirectoryIndex.damaged(
                    root,
                    DirectoryIndex.FILE + " counts " + entry.count() + " lines of " + type.describe()
                            + ", but there are only " + lines + " in " + String.join(", ", entry.chunks())
                            + "; restore the directory, or load into another");
        }
    }

    @Override
    public Map<TypeName, TypeKey> keys() {
        return new LinkedHashMap<>(keys);
    }

    @Override
    public void recordKey(TypeName type, TypeKey key) {
        keys.put(type, key);
    }

    /** Lines have no stored key, so all there is to do is to make sure that merging by the ends loses none. */
    @Override
    public boolean keyByEnds(EdgeName type) {
        Map<UUID, UUID> edges = new HashMap<>();
        for (LineBuffer lines : chunks(type)) {
            for (int line = 0; line < lines.count(); line++) {
                UUID edge = UUID.nameUUIDFromBytes(
                        Arrays.copyOfRange(lines.bytes(), lines.start(line), lines.start(line + 1)));
                UUID other = edges.put(UUID.nameUUIDFromBytes(lines.key(line)), edge);
                if (other != null && !other.equals(edge)) {
                    return false;
                }
            }
        }
        return true;
    }

    @Override
    public void scan(VertexType type, List<String> fields, Consumer<Map<String, Object>> each) {
        VertexName name = new VertexName(type.name());
        index.get(name).chunks().forEach(chunk -> ChunkReader.properties(name, root.resolve(chunk), each));
    }

    /** One chunk at a time. */
    private Iterable<LineBuffer> chunks(TypeName type) {
        return () -> index.get(type).chunks().stream()
                .flatMap(chunk -> ChunkReader.lines(types, type, root.resolve(chunk)).stream())
                .iterator();
    }

    /** Whether the directory has that {@link #text} already. */
    boolean isStored(String text) {
        return stored.equals(text);
    }

    /** The file's text, with a line for each type that the index lists. Those of its chunks that are new are staged. */
    String text(Map<String, Path> staged) {
        Map<String, String> vertices = new TreeMap<>();
        Map<String, String> edges = new TreeMap<>();
        for (Map.Entry<TypeName, TypeKey> entry : keys.entrySet()) {
            TypeName type = entry.getKey();
            if (index.get(type).count() > 0) {
                (type instanceof EdgeName ? edges : vertices)
                        .put(
                                ChunkNames.indexName(type),
                                "{\"bytes\": " + bytes(type, staged) + ", \"key\": "
                                        + entry.getValue().toJson() + "}");
            }
        }
        return "{\n  \"vertices\": " + DirectoryIndex.section(vertices) + ",\n  \"edges\": "
                + DirectoryIndex.section(edges)
                + (checkpoints.isEmpty() ? "" : ",\n  \"checkpoints\": " + JsonBuffer.text(checkpoints)) + "\n}\n";
    }
}

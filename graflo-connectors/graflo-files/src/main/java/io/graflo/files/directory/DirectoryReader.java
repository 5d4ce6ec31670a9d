package io.graflo.files.directory;

import io.graflo.ingest.lines.KeyHashSet;
import io.graflo.ingest.lines.LineBuffer;
import io.graflo.ingest.lines.LineMerger;
import io.graflo.json.ByteWords;
import io.graflo.json.JsonBuffer;
import io.graflo.json.JsonValues;
import io.graflo.run.WorkerPool;
import io.graflo.runtime.schema.VertexType;
import io.graflo.spi.Batch;
import io.graflo.spi.EdgeName;
import io.graflo.spi.GraphReader;
import io.graflo.spi.GraphTypes;
import io.graflo.spi.RunStoppedException;
import io.graflo.spi.TypeKey;
import io.graflo.spi.TypeName;
import io.graflo.spi.VertexName;
import io.graflo.spi.file.Folders;
import io.graflo.spi.file.SpillFile;
import io.graflo.spi.file.SpillFile.Extent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads the graph that a directory's index listed when it was opened. A type without key indexes may repeat keys, so it
 * is first merged into a temporary folder.
 */
final class DirectoryReader implements GraphReader {
    private final Path root;
    private final GraphTypes types;
    private final DirectoryIndex index;
    private final Map<TypeName, TypeKey> keys;
    private final Map<TypeName, List<Chunk>> chunks = new HashMap<>();
    private final SpillFile unpacked = new SpillFile();
    private @Nullable Path temporary;

    /** A chunk that has a key index. */
    private final class Chunk {
        private final TypeName type;
        private final Path file;
        private final Path keysFile;
        private @Nullable ChunkKeys lineKeys;

        /** Once a line was sought, where each starts in the unpacked copy, so that no search unpacks it again. */
        private long @Nullable [] starts;

        Chunk(TypeName type, Path file, Path keysFile) {
            this.type = type;
            this.file = file;
            this.keysFile = keysFile;
        }

        Stream<Object> all() {
            return lines().stream().flatMap(lines -> parse(lines.bytes(), lines.start(lines.count())));
        }

        private List<LineBuffer> lines() {
            ChunkKeys known = ChunkKeys.read(keysFile);
            BitSet all = new BitSet();
            all.set(0, known.size());
            return ChunkReader.lines(types, type, file, known, all);
        }

        Stream<Object> with(KeyHashSet hashes) {
            lineKeys = lineKeys == null ? ChunkKeys.read(keysFile) : lineKeys;
            JsonBuffer text = new JsonBuffer();
            lineKeys.linesOf(hashes).stream().forEach(line -> {
                starts = starts == null ? unpack() : starts;
                int length = (int) (starts[line + 1] - starts[line]);
                text.raw(unpacked.read(new Extent(starts[line], length)), 0, length);
            });
            return parse(Arrays.copyOf(text.bytes(), text.length() + ByteWords.PADDING), text.length());
        }

        private long[] unpack() {
            LineBuffer lines = lines().get(0);
            long offset =
                    unpacked.append(lines.bytes(), lines.start(lines.count())).offset();
            return IntStream.rangeClosed(0, lines.count())
                    .mapToLong(line -> offset + lines.start(line))
                    .toArray();
        }
    }

    DirectoryReader(Path root, GraphTypes types) throws IOException {
        this.root = root;
        this.types = types;
        index = DirectoryIndex.read(root);
        if (index.schemaHash() == null) {
            throw new RunStoppedException("there is no graph in " + root + ": it has no " + DirectoryIndex.FILE);
        }
        StoredSchema.checkIsGraph(root, index);
        StoredSchema.checkDeclared(root, index, types);
        keys = new KeysFile(root, index, types).keys();
    }

    private static Stream<Object> parse(byte[] text, int length) {
        List<Object> lines = new ArrayList<>();
        JsonValues.parseAll(text, length, lines::add);
        return lines.stream();
    }

    @Override
    public List<TypeName> types() {
        return StoredSchema.types(index, types);
    }

    @Override
    public @Nullable TypeKey key(TypeName type) {
        return keys.get(type);
    }

    @Override
    public long count(TypeName type) {
        return index.get(type).count();
    }

    @Override
    public Stream<Map<String, Object>> vertices(VertexType type) {
        VertexName name = new VertexName(type.name());
        return chunks(name).stream().flatMap(Chunk::all).map(line -> properties(name, line));
    }

    @Override
    public Stream<Map<String, Object>> vertices(VertexType type, List<Batch.VertexRow> wanted) {
        VertexName name = new VertexName(type.name());
        KeyHashSet hashes = DirectoryStore.hashesOf(wanted);
        return chunks(name).stream().flatMap(chunk -> chunk.with(hashes)).map(line -> properties(name, line));
    }

    @Override
    public Stream<StoredEdge> edges(EdgeName type) {
        return chunks(type).stream()
                .flatMap(Chunk::all)
                .map(List.class::cast)
                .map(parts -> new StoredEdge(
                        properties(new VertexName(type.source()), parts.get(0)),
                        properties(new VertexName(type.target()), parts.get(1)),
                        properties(type, parts.get(2))));
    }

    private Map<String, Object> properties(TypeName type, Object json) {
        Map<String, Object> properties = new LinkedHashMap<>();
        ((Map<?, ?>) json).forEach((name, value) -> {
            if (value != null && GraphReader.gives(types, type, name.toString())) {
                properties.put(name.toString(), value);
            }
        });
        return properties;
    }

    private List<Chunk> chunks(TypeName type) {
        return chunks.computeIfAbsent(type, unused -> {
            List<Chunk> stored = index.get(type).chunks().stream()
                    .map(name -> new Chunk(type, root.resolve(name), root.resolve(ChunkKeys.nameOf(name))))
                    .toList();
            long signature = ChunkKeys.signature(types, type);
            return stored.stream().allMatch(chunk -> ChunkKeys.count(chunk.keysFile, chunk.file, signature) >= 0)
                    ? stored
                    : merged(type, stored);
        });
    }

    private List<Chunk> merged(TypeName type, List<Chunk> stored) {
        Path folder = temporary();
        AtomicInteger files = new AtomicInteger();
        String stem = chunks.size() + "-";
        try (WorkerPool workers = new WorkerPool(1);
                LineMerger merger = new LineMerger(types, workers, folder);
                ChunkAppender appender = new ChunkAppender(
                        () -> folder.resolve(stem + files.getAndIncrement() + ChunkNames.extension(false)),
                        false,
                        types)) {
            stored.forEach(chunk ->
                    merger.prepare(ChunkReader.lines(types, type, chunk.file)).run());
            merger.merge(type, table -> appender.prepare(merger.results(type, table, entry -> true)), Runnable::run);
            return appender.changes().stream()
                    .flatMap(change -> change.chunks().stream())
                    .map(file -> new Chunk(type, file, ChunkKeys.staged(file)))
                    .toList();
        }
    }

    private Path temporary() {
        try {
            temporary = temporary == null ? Files.createTempDirectory(Folders.temporary(), "graflo-read-") : temporary;
            return temporary;
        } catch (IOException e) {
            throw GraphDirectory.cannotWrite(Folders.temporary(), e);
        }
    }

    @Override
    public void close() {
        try (unpacked) {
            if (temporary != null) {
                Folders.remove(temporary);
            }
        } catch (IOException e) {
            throw RunStoppedException.of("cannot remove " + temporary, e);
        }
    }
}

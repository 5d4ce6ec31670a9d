package io.graflo.files.directory;

import io.graflo.ingest.lines.GraphKeyGuard;
import io.graflo.ingest.lines.GraphTypes;
import io.graflo.ingest.lines.StoredValues;
import io.graflo.spi.EdgeName;
import io.graflo.spi.RunStoppedException;
import io.graflo.spi.TypeName;
import io.graflo.spi.file.DirectoryLock;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * A graph directory that one run has to itself. New chunks wait in a hidden folder, and become part of the graph all at
 * once, when the new index takes the old one's place.
 *
 * <p>Before a commit touches anything, it lists in a journal the files that it will add or replace. Whenever it ends,
 * the same tidying finishes the job: of those files, the ones that the index in place does not list are deleted.
 */
public final class GraphDirectory implements AutoCloseable {
    /** The most lines that a chunk may have. */
    public static final int CHUNK_LINES = 50_000;

    private static final String JOURNAL = "journal";

    /**
     * What a run does to one type.
     *
     * @param chunks files that {@link #stage} named, in order
     * @param lines how many lines they have
     * @param replaces whether they take the place of the type's chunks, or follow them
     */
    public record Change(TypeName type, List<Path> chunks, long lines, boolean replaces) {}

    private final Path root;
    private final Path staging;
    private final GraphTypes types;
    private final boolean created;
    private final DirectoryLock lock;
    private final AtomicInteger staged = new AtomicInteger();
    private final DirectoryIndex index;
    private final KeysFile keysFile;
    private final GraphKeyGuard keys;

    private GraphDirectory(Path root, GraphTypes types) throws IOException {
        this.root = root;
        this.types = types;
        staging = root.resolve(".graflo-staging");
        created = !Files.isDirectory(root);
        if (created) {
            Files.createDirectories(root);
        }
        lock = DirectoryLock.acquire(root);
        try {
            index = DirectoryIndex.read(root);
            tidy();
            StoredSchema.check(root, index, types);
            keysFile = new KeysFile(root, index, types);
            keys = GraphKeyGuard.open(types, keysFile, () -> {});
            Files.createDirectory(staging);
        } catch (IOException | RuntimeException e) {
            lock.close();
            throw e;
        }
    }

    /**
     * Makes the directory if need be, locks it, and removes what a killed run left.
     *
     * @throws RunStoppedException if it is in use, damaged, of a newer format, of another graph, or keyed otherwise
     */
    public static GraphDirectory open(Path root, GraphTypes types) {
        try {
            return new GraphDirectory(root, types);
        } catch (IOException e) {
            throw cannotWrite(root, e);
        }
    }

    /** What must hear of all that is about to be written. */
    public GraphKeyGuard keys() {
        return keys;
    }

    /** What the summary should say. */
    public List<String> notes() {
        List<String> notes = new ArrayList<>(keys.notes());
        if (!types.schema().storage().isEmpty()) {
            notes.add("the names and indexes of db_profile are for databases; a directory has the manifest's names");
        }
        return notes;
    }

    /** The files that hold that type, in order. */
    public List<Path> chunks(TypeName type) {
        List<Path> files = new ArrayList<>();
        for (String chunk : index.get(type).chunks()) {
            files.add(root.resolve(chunk));
        }
        return files;
    }

    /** How many lines they have. */
    public long count(TypeName type) {
        return index.get(type).count();
    }

    /** A new path to write a chunk to. Any thread may ask. */
    public Path stage(boolean gzip) {
        return staging.resolve(staged.getAndIncrement() + ChunkNames.extension(gzip));
    }

    /** Makes the changes, once. If there are none and the schema and keys are the same, no file is touched. */
    public void commit(List<Change> changes) {
        try {
            Set<String> before = index.chunks();
            Map<String, Path> moves = new LinkedHashMap<>();
            Set<String> taken = new HashSet<>();
            List<EdgeName> edges = new ArrayList<>();
            for (Change change : changes) {
                plan(change, moves, taken);
                if (change.type() instanceof EdgeName edge) {
                    edges.add(edge);
                }
            }
            String schema = SchemaFile.text(types, StoredSchema.edges(index, edges, types));
            String hash = StoredValues.sha256(schema);
            String recorded = keysFile.text(moves);
            if (!changes.isEmpty() || !hash.equals(index.schemaHash()) || !keysFile.isStored(recorded)) {
                before.removeAll(index.chunks());
                publish(
                        moves,
                        before,
                        schema,
                        recorded,
                        index.text(hash, Instant.now().truncatedTo(ChronoUnit.SECONDS)));
            }
        } catch (IOException e) {
            throw cannotWrite(root, e);
        }
    }

    private void plan(Change change, Map<String, Path> moves, Set<String> taken) {
        DirectoryIndex.Entry old = index.get(change.type());
        int number = 0;
        for (String chunk : old.chunks()) {
            number = Math.max(number, ChunkNames.number(chunk) + 1);
        }
        List<String> chunks = new ArrayList<>(change.replaces() ? List.of() : old.chunks());
        for (Path file : change.chunks()) {
            String name;
            do {
                // Names that differ only in case are one file on some systems, and long stems are cut.
                name = ChunkNames.chunk(change.type(), number++, ChunkNames.isGzipped(file));
            } while (Files.exists(root.resolve(name)) || !taken.add(name.toLowerCase(Locale.ROOT)));
            chunks.add(name);
            moves.put(name, file);
        }
        index.put(
                change.type(),
                new DirectoryIndex.Entry(chunks, change.lines() + (change.replaces() ? 0 : old.count())));
    }

    private void publish(Map<String, Path> moves, Set<String> replaced, String schema, String recorded, String newIndex)
            throws IOException {
        List<String> journal = new ArrayList<>(moves.keySet());
        journal.addAll(replaced);
        journal.add(SchemaFile.FILE);
        journal.add(KeysFile.FILE);
        Files.write(staging.resolve(JOURNAL), journal);
        Map<String, Path> all = new LinkedHashMap<>(moves);
        all.put(
                SchemaFile.FILE,
                Files.write(staging.resolve(SchemaFile.FILE), schema.getBytes(StandardCharsets.UTF_8)));
        all.put(KeysFile.FILE, Files.writeString(staging.resolve(KeysFile.FILE), recorded));
        all.put(DirectoryIndex.FILE, Files.writeString(staging.resolve(DirectoryIndex.FILE), newIndex));
        if (index.schemaHash() != null) {
            // An earlier run's data now depends on these files, so they must outlast a power cut.
            for (Path file : all.values()) {
                try (FileChannel channel = FileChannel.open(file, StandardOpenOption.WRITE)) {
                    channel.force(false);
                }
            }
        }
        for (Map.Entry<String, Path> move : all.entrySet()) {
            Path place = root.resolve(move.getKey());
            if (!Files.isDirectory(place.toAbsolutePath().resolveSibling(""))) {
                Files.createDirectory(place.resolveSibling(""));
            }
            Files.move(move.getValue(), place, StandardCopyOption.ATOMIC_MOVE);
        }
        if (replaced.isEmpty()) {
            Files.delete(staging.resolve(JOURNAL));
        }
    }

    private void tidy() throws IOException {
        if (!Files.exists(staging)) {
            return;
        }
        if (Files.exists(staging.resolve(JOURNAL))) {
            DirectoryIndex inPlace = DirectoryIndex.read(root);
            Set<String> listed = inPlace.chunks();
            for (String name : Files.readAllLines(staging.resolve(JOURNAL))) {
                boolean described = name.equals(SchemaFile.FILE) || name.equals(KeysFile.FILE);
                if (described
                        ? inPlace.schemaHash() == null
                        : (ChunkNames.number(name) >= 0 && !listed.contains(name))) {
                    Files.deleteIfExists(root.resolve(name));
                }
            }
        }
        try (DirectoryStream<Path> files = Files.newDirectoryStream(staging)) {
            for (Path file : files) {
                Files.delete(file);
            }
        }
        Files.delete(staging);
    }

    static RunStoppedException cannotWrite(Path place, IOException e) {
        return RunStoppedException.of("cannot write to " + place, e);
    }

    /** Removes what is staged or replaced, and the directory itself if this run made it in vain. */
    @Override
    public void close() {
        try {
            try (lock) {
                tidy();
            }
            if (created && !Files.exists(root.resolve(DirectoryIndex.FILE))) {
                // This deletes an empty directory only, and another run may be in it by now.
                root.toFile().delete();
            }
        } catch (IOException e) {
            throw cannotWrite(root, e);
        }
    }
}

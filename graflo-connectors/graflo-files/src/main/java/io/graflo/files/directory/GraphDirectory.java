package io.graflo.files.directory;

import io.graflo.spi.EdgeName;
import io.graflo.spi.GraphTypes;
import io.graflo.spi.KeyCatalog;
import io.graflo.spi.RunStoppedException;
import io.graflo.spi.StoredValues;
import io.graflo.spi.TypeName;
import io.graflo.spi.file.RemoteFiles;
import io.graflo.spi.file.StagedChanges;
import io.graflo.spi.file.StagedDirectory;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/**
 * A graph directory that one run has to itself. New chunks wait in a hidden folder, and become part of the graph all at
 * once, when the new index takes the old one's place.
 */
public final class GraphDirectory implements AutoCloseable {
    /** The most lines that a chunk may have. */
    public static final int CHUNK_LINES = 50_000;

    /** A chunk ends before its text passes this size, since a run reads it whole. */
    static final int CHUNK_BYTES = 8 << 20;

    private static final String STAGING = ".graflo-staging";

    /**
     * What a run does to one type.
     *
     * @param chunks files that {@link #stage} named, in order
     * @param replaced the stored chunks that go
     * @param lines how many lines the type has in the end
     */
    public record Change(TypeName type, List<Path> chunks, List<Path> replaced, long lines) {
        /** The same new chunks in the place of those. */
        public Change replacing(List<Path> stored, long linesInTheEnd) {
            return new Change(type, chunks, stored, linesInTheEnd);
        }
    }

    private final Path root;

    private final GraphTypes types;
    private final boolean created;
    private final StagedDirectory staged;
    private final DirectoryIndex index;
    private final KeysFile keysFile;

    private GraphDirectory(Path root, GraphTypes types) throws IOException {
        this.root = root;
        this.types = types;

        created = !RemoteFiles.isRemote(root) && !Files.isDirectory(root);
        if (created) {
            Files.createDirectories(root);
        }
        staged = StagedDirectory.open(root, root.resolve(STAGING), () -> undoFormatOneCommit(root));
        try {
            index = DirectoryIndex.read(root);
            StoredSchema.checkIsGraph(root, index);
            keysFile = new KeysFile(root, index, types);

        } catch (IOException | RuntimeException e) {
            staged.close();
            throw e;
        }
    }

    /**
     * Makes the directory if need be, locks it, and removes what a killed run left.
     *
     * @throws RunStoppedException if it is in use, damaged, of a newer format, or of another graph
     */
    public static GraphDirectory open(Path root, GraphTypes types) {
        try {
            return new GraphDirectory(root, types);
        } catch (IOException e) {
            throw cannotWrite(root, e);
        }
    }

    /** Where it records how its types are keyed. */
    public KeyCatalog catalog() {
        return keysFile;
    }

    /** How far each source was read. What is put here is stored by the commit. */
    public Map<String, String> checkpoints() {
        return keysFile.checkpoints;
    }

    /**
     * Compares the manifest's types, and those of their properties, with what is stored.
     *
     * @throws RunStoppedException if a stored type or value does not fit
     */
    public void checkTypes() {
        StoredSchema.checkDeclared(root, index, types);
        String stored = index.schemaHash();
        if (stored == null || stored.equals(StoredValues.sha256(schemaText(List.of())))) {
            return;
        }
        try {
            SchemaFileReader before = new SchemaFileReader(root.resolve(SchemaFileWriter.FILE));
            for (TypeName type : StoredSchema.types(index, types)) {
                PropertyTypeGuard.check(root, type, types.properties(type), before, chunks(type));
            }
        } catch (IOException e) {
            throw RunStoppedException.of("cannot read " + root.resolve(SchemaFileWriter.FILE), e);
        }
    }

    private String schemaText(List<EdgeName> written) {
        return SchemaFileWriter.text(types, StoredSchema.edges(index, written, types));
    }

    /** What the summary should say. */
    public List<String> notes() {
        return types.schema().storage().isEmpty()
                ? List.of()
                : List.of(
                        "the names and indexes of db_profile are for databases; a directory has the manifest's names");
    }

    /** The files that hold that type, in order. */
    public List<Path> chunks(TypeName type) {
        List<Path> files = new ArrayList<>();
        for (String chunk : index.get(type).chunks()) {
            files.add(root.resolve(chunk));
        }
        return files;
    }

    /** Where the key index of a stored or staged chunk is, if it has one. */
    Path keysOf(Path chunk) {
        return chunk.startsWith(scratch())
                ? ChunkKeys.staged(chunk)
                : root.resolve(ChunkKeys.nameOf(root.relativize(chunk).toString()));
    }

    /** A folder for the run's temporary files. */
    Path scratch() {
        return staged.staging();
    }

    /** How many lines they have. */
    public long count(TypeName type) {
        return index.get(type).count();
    }

    /** A new path to write a chunk to. Any thread may ask. */
    public Path stage(boolean gzip) {
        return staged.stage(ChunkNames.extension(gzip));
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
            StoredSchema.checkDeclared(root, index, types);
            String schema = schemaText(edges);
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
        List<String> chunks = new ArrayList<>(old.chunks());
        Set<Path> replaced = Set.copyOf(change.replaced());
        chunks.removeIf(chunk -> replaced.contains(root.resolve(chunk)));
        for (Path file : change.chunks()) {
            String name;
            do {
                // Names that differ only in case are one file on some systems, and long stems are cut.
                name = ChunkNames.chunk(change.type(), number++, ChunkNames.isGzipped(file));
            } while (Files.exists(root.resolve(name)) || !taken.add(name.toLowerCase(Locale.ROOT)));
            chunks.add(name);
            moves.put(name, file);
        }
        index.put(change.type(), new DirectoryIndex.Entry(chunks, change.lines()));
    }

    private void publish(Map<String, Path> moves, Set<String> replaced, String schema, String recorded, String newIndex)
            throws IOException {
        StagedChanges changes = new StagedChanges();
        moves.forEach((name, file) -> {
            changes.prepare(file, root.resolve(name));
            if (Files.exists(ChunkKeys.staged(file))) {
                changes.prepare(ChunkKeys.staged(file), root.resolve(ChunkKeys.nameOf(name)));
            }
        });
        changes.move(stageText(newIndex), root.resolve(DirectoryIndex.FILE));
        describe(changes, schema, root.resolve(SchemaFileWriter.FILE));
        describe(changes, recorded, root.resolve(KeysFile.FILE));
        replaced.forEach(chunk -> changes.remove(root.resolve(chunk)).remove(root.resolve(ChunkKeys.nameOf(chunk))));
        // If there was an earlier run, its data now depends on these files, so they must outlast a power cut.
        staged.commit(changes, index.schemaHash() != null);
    }

    /** What describes the stored graph, as its checkpoints do, must not be replaced unless the index is. */
    private void describe(StagedChanges changes, String text, Path place) throws IOException {
        if (Files.exists(place)) {
            changes.move(stageText(text), place);
        } else {
            changes.prepare(stageText(text), place);
        }
    }

    /** As {@link StagedDirectory#observe}. */
    void observe(Consumer<Path> beforeChange) {
        staged.observe(beforeChange);
    }

    private Path stageText(String text) throws IOException {
        return Files.writeString(staged.stage(".text"), text);
    }

    /** A killed commit of format 1 leaves a list of files, of which those that the index does not list must go. */
    private static void undoFormatOneCommit(Path root) throws IOException {
        Path journal = root.resolve(STAGING).resolve("journal");
        if (Files.exists(journal)) {
            DirectoryIndex index = DirectoryIndex.read(root);
            Set<String> listed = index.chunks();
            for (String name : Files.readAllLines(journal)) {
                if (name.equals(SchemaFileWriter.FILE)
                        ? index.schemaHash() == null
                        : (ChunkNames.number(name) >= 0 && !listed.contains(name))) {
                    Files.deleteIfExists(root.resolve(name));
                }
            }
        }
    }

    static RunStoppedException cannotWrite(Path place, IOException e) {
        return RunStoppedException.of("cannot write to " + place, e);
    }

    /** Removes what is staged or replaced, and the directory itself if this run made it in vain. */
    @Override
    public void close() {
        try {
            staged.close();
            if (created && !Files.exists(root.resolve(DirectoryIndex.FILE))) {
                // This deletes an empty directory only, and another run may be in it by now.
                root.toFile().delete();
            }
        } catch (IOException e) {
            throw cannotWrite(root, e);
        }
    }
}

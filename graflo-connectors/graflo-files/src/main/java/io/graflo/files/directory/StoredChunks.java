package io.graflo.files.directory;

import io.graflo.ingest.lines.KeyHashSet;
import io.graflo.ingest.lines.LineBuffer;
import io.graflo.ingest.lines.LineMerger;
import io.graflo.run.WorkerPool;
import io.graflo.spi.GraphTypes;
import io.graflo.spi.TypeName;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/**
 * The chunks of one type, from which a run takes into its merger just the lines that it touches. A line's position is
 * its chunk's number in the high half, and its own in the low one.
 *
 * <p>If any chunk lacks its {@link ChunkKeys}, any key may be anywhere, and more than once. All lines are then taken,
 * and all chunks are replaced.
 */
final class StoredChunks {
    /** A chunk's text, its lines and their packed copy. */
    private static final long HEAP_PER_CHUNK = 5L * GraphDirectory.CHUNK_BYTES;

    private final GraphTypes types;
    private final TypeName type;
    private final WorkerPool workers;
    private final LineMerger merger;
    private final List<Chunk> chunks = new ArrayList<>();
    private final boolean indexed;
    private boolean allLoaded;

    /**
     * @param lines how many its index has, or -1
     * @param loaded the lines that the merger has
     * @param dropped those that are changed or deleted
     */
    private record Chunk(long number, Path file, Path index, int lines, BitSet loaded, BitSet dropped) {}

    StoredChunks(
            GraphTypes types,
            TypeName type,
            List<Path> files,
            UnaryOperator<Path> indexes,
            WorkerPool workers,
            LineMerger merger) {
        this.types = types;
        this.type = type;
        this.workers = workers;
        this.merger = merger;
        long signature = files.isEmpty() ? 0 : ChunkKeys.signature(types, type);
        for (Path file : files) {
            Path index = indexes.apply(file);
            int lines = ChunkKeys.count(index, file, signature);
            chunks.add(new Chunk(chunks.size(), file, index, lines, new BitSet(), new BitSet()));
        }
        indexed = chunks.stream().allMatch(chunk -> chunk.lines >= 0);
    }

    boolean isIndexed() {
        return indexed;
    }

    /** Gives the merger the stored lines that have those hashes, unless it has them. */
    void load(KeyHashSet hashes) {
        if (!allLoaded) {
            workers.inOrder(chunks, HEAP_PER_CHUNK, chunk -> merger.prepare(take(chunk, hashes)), Runnable::run);
            allLoaded = !indexed || hashes.isFull();
        }
    }

    /** Gives it those that its own lines may be merged into. */
    void loadTouched() {
        if (!chunks.isEmpty() && !allLoaded) {
            load(indexed ? merger.hashes(type) : KeyHashSet.all());
        }
    }

    private List<LineBuffer> take(Chunk chunk, KeyHashSet hashes) {
        if (!indexed) {
            return ChunkReader.lines(types, type, chunk.file);
        }
        ChunkKeys keys = ChunkKeys.read(chunk.index);
        BitSet chosen = keys.linesOf(hashes);
        chosen.andNot(chunk.loaded);
        chunk.loaded.or(chosen);
        List<LineBuffer> taken = ChunkReader.lines(types, type, chunk.file, keys, chosen);
        taken.forEach(lines -> lines.markStored(chosen.stream()
                .mapToLong(line -> chunk.number << Integer.SIZE | line)
                .toArray()));
        return taken;
    }

    /** Moves the lines that have those hashes to the merger as this run's own, which they are, and counts them. */
    long takeOut(KeyHashSet hashes) {
        workers.inOrder(
                chunks,
                HEAP_PER_CHUNK,
                chunk -> {
                    ChunkKeys keys = ChunkKeys.read(chunk.index);
                    chunk.dropped.or(keys.linesOf(hashes));
                    return merger.prepare(ChunkReader.lines(types, type, chunk.file, keys, chunk.dropped));
                },
                Runnable::run);
        return chunks.stream().mapToLong(chunk -> chunk.dropped.cardinality()).sum();
    }

    /** Gives each vertex or edge that has one of those hashes, as it is with the run's lines merged in. */
    void forEach(KeyHashSet hashes, Consumer<LineBuffer> each) {
        loadTouched();
        if (!allLoaded) {
            workers.inOrder(
                    chunks,
                    HEAP_PER_CHUNK,
                    chunk -> {
                        ChunkKeys keys = ChunkKeys.read(chunk.index);
                        BitSet chosen = keys.linesOf(hashes);
                        chosen.andNot(chunk.loaded);
                        return ChunkReader.lines(types, type, chunk.file, keys, chosen);
                    },
                    batch -> batch.forEach(each));
        }
        merger.merge(
                type,
                table -> merger.results(type, table, entry -> hashes.contains(table.hash(entry))),
                batch -> batch.forEach(each));
    }

    /** Says that the line at that position is changed or deleted. */
    void drop(long position) {
        chunks.get((int) (position >>> Integer.SIZE)).dropped.set((int) position);
    }

    /**
     * Appends the lines that stay of each chunk from which any was dropped, and gives those chunks. A short last chunk is
     * among them, so that small runs do not leave a file each.
     */
    List<Path> rewrite(ChunkAppender appender) {
        List<Chunk> replaced = chunks.stream()
                .filter(chunk -> !chunk.dropped.isEmpty()
                        || (chunk.number == chunks.size() - 1 && chunk.lines < GraphDirectory.CHUNK_LINES / 2))
                .toList();
        workers.inOrder(
                replaced,
                HEAP_PER_CHUNK,
                chunk -> {
                    BitSet kept = (BitSet) chunk.dropped.clone();
                    kept.flip(0, chunk.lines);
                    return appender.prepare(
                            ChunkReader.lines(types, type, chunk.file, ChunkKeys.read(chunk.index), kept));
                },
                Runnable::run);
        return replaced.stream().map(Chunk::file).toList();
    }
}

package io.graflo.files.directory;

import io.graflo.ingest.lines.KeyHashSet;
import io.graflo.ingest.lines.LineBuffer;
import io.graflo.ingest.lines.LineMerger;
import io.graflo.ingest.lines.MergeTable;
import io.graflo.run.WorkerPool;
import io.graflo.spi.GraphTypes;
import io.graflo.spi.TypeName;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Appends all that it receives, except for lines that only insert and whose key is stored. */
final class AppendingStore extends DirectoryStore {
    private final ChunkAppender appender;

    /** Such lines wait here until the directory is read or committed. */
    private @Nullable LineMerger inserts;

    AppendingStore(GraphDirectory directory, GraphTypes types, WorkerPool workers, boolean gzip) {
        super(directory, types, workers);
        appender = new ChunkAppender(() -> directory.stage(gzip), gzip, null);
    }

    @Override
    public Runnable prepare(List<LineBuffer> batch) {
        if (batch.stream().allMatch(LineBuffer::isAllMerged)) {
            return appender.prepare(batch);
        }
        Runnable append = appender.prepare(batch.stream()
                .map(lines -> lines.filter(line -> !lines.isInsertOnly(line)))
                .toList());
        List<LineBuffer> inserted =
                batch.stream().map(lines -> lines.filter(lines::isInsertOnly)).toList();
        return () -> {
            append.run();
            inserts = Objects.requireNonNullElseGet(inserts, this::newMerger);
            inserts.prepare(inserted).run();
        };
    }

    private LineMerger newMerger() {
        return new LineMerger(types, workers, directory.scratch());
    }

    private StoredChunks stored(TypeName type, LineMerger merger) {
        List<Path> chunks = new ArrayList<>(directory.chunks(type));
        chunks.addAll(appender.change(type).chunks());
        return new StoredChunks(types, type, chunks, directory::keysOf, workers, merger);
    }

    @Override
    public void flush() {
        if (inserts == null) {
            return;
        }
        try (LineMerger merger = inserts) {
            inserts = null;
            for (TypeName type : merger.types()) {
                stored(type, merger).loadTouched();
                merger.merge(
                        type,
                        table -> appender.prepare(
                                merger.results(type, table, entry -> table.effect(entry) == MergeTable.Effect.ADDED)),
                        Runnable::run);
            }
        }
    }

    @Override
    public void forEach(TypeName type, KeyHashSet hashes, Consumer<LineBuffer> each) {
        try (LineMerger merger = newMerger()) {
            stored(type, merger).forEach(hashes, each);
        }
    }

    @Override
    public void commit() {
        flush();
        directory.commit(appender.changes().stream()
                .map(change -> change.replacing(List.of(), directory.count(change.type()) + change.lines()))
                .toList());
    }

    @Override
    public void close() {
        LineMerger merger = inserts;
        try (directory;
                merger) {
            appender.close();
        }
    }
}

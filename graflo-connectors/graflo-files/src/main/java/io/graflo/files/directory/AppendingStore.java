package io.graflo.files.directory;

import io.graflo.ingest.lines.LineBuffer;
import io.graflo.ingest.lines.MergeTable;
import io.graflo.run.WorkerPool;
import io.graflo.spi.GraphTypes;
import io.graflo.spi.TypeName;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Appends all that it receives, in constant memory, except for lines that only insert and whose key is stored. */
final class AppendingStore extends DirectoryStore {
    private final ChunkAppender appender;

    /** The types for which such lines have come. */
    private final Map<TypeName, MergeTable> stored = new HashMap<>();

    AppendingStore(GraphDirectory directory, GraphTypes types, WorkerPool workers, boolean gzip) {
        super(directory, types, workers);
        appender = new ChunkAppender(() -> directory.stage(gzip), gzip);
    }

    @Override
    public Runnable prepare(List<LineBuffer> batch) {
        if (batch.stream().noneMatch(LineBuffer::hasInsertOnly)) {
            return appender.prepare(batch);
        }
        return () -> appender.prepare(batch.stream()
                        .map(lines -> stored.computeIfAbsent(lines.type(), this::merged)
                                .addAndFilter(lines))
                        .toList())
                .run();
    }

    @Override
    List<Path> chunks(TypeName type) {
        List<Path> chunks = new ArrayList<>(directory.chunks(type));
        chunks.addAll(appender.chunks(type));
        return chunks;
    }

    @Override
    MergeTable merged(TypeName type) {
        return reader.merged(type, chunks(type));
    }

    @Override
    public void commit() {
        directory.commit(appender.changes());
    }

    @Override
    public void close() {
        try (directory) {
            appender.close();
        }
    }
}

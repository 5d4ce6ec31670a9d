package io.graflo.files.directory;

import io.graflo.ingest.lines.GraphTarget;
import io.graflo.ingest.lines.GraphTypes;
import io.graflo.ingest.lines.KeySpellings;
import io.graflo.ingest.lines.LineBuffer;
import io.graflo.run.WorkerPool;
import io.graflo.runtime.Vertex;
import io.graflo.runtime.schema.VertexType;
import io.graflo.spi.TypeName;
import io.graflo.spi.VertexName;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** Appends all that it receives, in constant memory. */
public final class AppendingTarget implements GraphTarget {
    private final GraphDirectory directory;
    private final ChunkReader reader;
    private final ChunkAppender appender;

    /** Writes to that directory, and closes it in the end. */
    public AppendingTarget(GraphDirectory directory, GraphTypes types, WorkerPool workers, boolean gzip) {
        this.directory = directory;
        appender = new ChunkAppender(() -> directory.stage(gzip), gzip);
        reader = new ChunkReader(types, workers);
    }

    @Override
    public Runnable prepare(List<LineBuffer> batch) {
        return appender.prepare(batch);
    }

    @Override
    public void admit(KeySpellings spellings, String where) {
        directory.keys().admit(spellings, where);
    }

    @Override
    public List<String> notes() {
        return directory.notes();
    }

    @Override
    public Set<String> unconverted() {
        return directory.keys().unconverted();
    }

    @Override
    public void scan(VertexType type, List<String> fields, Consumer<Vertex> each) {
        VertexName name = new VertexName(type.name());
        List<Path> chunks = new ArrayList<>(directory.chunks(name));
        chunks.addAll(appender.chunks(name));
        reader.vertices(type, reader.merged(name, chunks), each);
    }

    @Override
    public void commit() {
        directory.commit(appender.changes());
    }

    @Override
    public long count(TypeName type) {
        return directory.count(type);
    }

    @Override
    public void close() {
        try (directory) {
            appender.close();
        }
    }
}

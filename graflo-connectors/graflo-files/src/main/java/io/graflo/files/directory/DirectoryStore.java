package io.graflo.files.directory;

import io.graflo.ingest.lines.LineBatch;
import io.graflo.ingest.lines.LineDecoder;
import io.graflo.ingest.lines.LineStore;
import io.graflo.ingest.lines.MergeTable;
import io.graflo.run.WorkerPool;
import io.graflo.runtime.schema.VertexType;
import io.graflo.spi.Batch;
import io.graflo.spi.EdgeName;
import io.graflo.spi.GraphTypes;
import io.graflo.spi.TypeKey;
import io.graflo.spi.TypeName;
import io.graflo.spi.VertexName;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A graph directory as a store, apart from how lines are added to it. */
abstract sealed class DirectoryStore implements LineStore permits MergingStore, AppendingStore {
    final GraphDirectory directory;
    final ChunkReader reader;
    private final GraphTypes types;

    DirectoryStore(GraphDirectory directory, GraphTypes types, WorkerPool workers) {
        this.directory = directory;
        this.types = types;
        reader = new ChunkReader(types, workers);
    }

    /** The files that hold all of a type by now, or null if it is in memory. */
    abstract @Nullable List<Path> chunks(TypeName type);

    /** All of a type by now, each key once. */
    abstract MergeTable merged(TypeName type);

    @Override
    public Map<TypeName, TypeKey> keys() {
        return directory.catalog().keys();
    }

    @Override
    public void recordKey(TypeName type, TypeKey key) {
        directory.catalog().recordKey(type, key);
    }

    @Override
    public boolean keyByEnds(EdgeName type) {
        return directory.catalog().keyByEnds(type);
    }

    @Override
    public void start() {
        directory.checkPropertyTypes();
    }

    @Override
    public void write(Batch batch) {
        LineBatch lines = new LineBatch(types);
        LineDecoder decoder = new LineDecoder(types);
        lines.insertOnly(batch.insertOnly());
        for (Batch.Vertices some : batch.vertices()) {
            some.rows().forEach(row -> lines.add(decoder.vertex(some.type().name(), row.properties())));
        }
        for (Batch.Edges some : batch.edges()) {
            for (Batch.EdgeRow row : some.rows()) {
                lines.add(decoder.edge(
                        some.name(),
                        types.edge(some.name()),
                        row.source().properties(),
                        row.target().properties(),
                        row.properties()));
            }
        }
        prepare(lines.lines()).run();
    }

    /** What makes a key is the same in all repeats of a vertex, so it is read from the files with no merging. */
    @Override
    public void scan(VertexType type, List<String> fields, Consumer<Map<String, Object>> each) {
        VertexName name = new VertexName(type.name());
        List<Path> chunks = chunks(name);
        List<String> others = new ArrayList<>(fields);
        others.removeAll(type.identity().fields());
        if (chunks != null && TypeKey.hashedFields(type.identity()).containsAll(others)) {
            chunks.forEach(chunk -> ChunkReader.properties(name, chunk, each));
        } else {
            merged(name).forEach(line -> each.accept(ChunkReader.properties(line)));
        }
    }

    @Override
    public long count(VertexType type) {
        return directory.count(new VertexName(type.name()));
    }

    @Override
    public long count(EdgeName type) {
        return directory.count(type);
    }

    @Override
    public List<String> notes() {
        return directory.notes();
    }
}

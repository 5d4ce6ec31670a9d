package io.graflo.files.directory;

import io.graflo.ingest.lines.KeyHash;
import io.graflo.ingest.lines.KeyHashSet;
import io.graflo.ingest.lines.LineBatch;
import io.graflo.ingest.lines.LineDecoder;
import io.graflo.ingest.lines.LineRole;
import io.graflo.ingest.lines.LineStore;
import io.graflo.run.WorkerPool;
import io.graflo.runtime.schema.VertexType;
import io.graflo.spi.Batch;
import io.graflo.spi.EdgeName;
import io.graflo.spi.GraphTypes;
import io.graflo.spi.TypeKey;
import io.graflo.spi.TypeName;
import io.graflo.spi.VertexName;
import io.graflo.spi.VertexQuery;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** A graph directory as a store, apart from how lines are added to it. */
abstract sealed class DirectoryStore implements LineStore permits MergingStore, AppendingStore {
    final GraphDirectory directory;
    final GraphTypes types;
    final WorkerPool workers;

    DirectoryStore(GraphDirectory directory, GraphTypes types, WorkerPool workers) {
        this.directory = directory;
        this.types = types;
        this.workers = workers;
    }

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
        directory.checkTypes();
    }

    @Override
    public Map<String, String> checkpoints() {
        return Map.copyOf(directory.checkpoints());
    }

    @Override
    public void recordCheckpoints(Map<String, String> checkpoints) {
        directory.checkpoints().putAll(checkpoints);
    }

    @Override
    public void write(Batch batch) {
        write(batch, batch.insertOnly() ? LineRole.INSERT : LineRole.MERGE);
    }

    final void write(Batch batch, LineRole role) {
        LineBatch lines = new LineBatch(types);
        LineDecoder decoder = new LineDecoder(types);
        lines.role(role);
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

    @Override
    public void scan(VertexType type, List<String> fields, Consumer<Map<String, Object>> each) {
        forEach(new VertexName(type.name()), KeyHashSet.all(), lines -> ChunkReader.properties(lines, each));
    }

    @Override
    public void find(VertexQuery query, Consumer<Map<String, Object>> each) {
        KeyHashSet hashes = query.byIdentity() ? hashesOf(query.wanted()) : KeyHashSet.all();
        forEach(new VertexName(query.type().name()), hashes, lines -> ChunkReader.properties(lines, each));
    }

    static KeyHashSet hashesOf(List<Batch.VertexRow> vertices) {
        KeyHashSet hashes = new KeyHashSet();
        for (Batch.VertexRow wanted : vertices) {
            // A line's key is a vertex's without the closing bracket.
            byte[] key = wanted.key().getBytes(StandardCharsets.UTF_8);
            hashes.add(KeyHash.of(key, 0, key.length - 1));
        }
        return hashes;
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
    public long count(TypeName type) {
        return directory.count(type);
    }

    @Override
    public List<String> notes() {
        return directory.notes();
    }
}

package io.graflo.ingest;

import io.graflo.ingest.keys.GraphKeyGuard;
import io.graflo.ingest.lines.EffectCounts;
import io.graflo.ingest.lines.LineBuffer;
import io.graflo.ingest.lines.LineDecoder;
import io.graflo.ingest.lines.LineMerger;
import io.graflo.ingest.lines.LineStore;
import io.graflo.ingest.lines.MergeTable;
import io.graflo.ingest.lines.ValueConflicts;
import io.graflo.run.Summary;
import io.graflo.run.WorkerPool;
import io.graflo.runtime.Vertex;
import io.graflo.runtime.schema.VertexType;
import io.graflo.spi.Address;
import io.graflo.spi.Batch;
import io.graflo.spi.EdgeName;
import io.graflo.spi.GraphStore;
import io.graflo.spi.GraphTypes;
import io.graflo.spi.TypeKey;
import io.graflo.spi.TypeName;
import io.graflo.spi.VertexQuery;
import io.graflo.spi.file.Folders;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A store that gets each batch as it comes, and merges it by itself: a directory, or a database that is still empty. */
final class StreamingTarget extends StoreTarget {
    private final GraphKeyGuard keys;
    private final @Nullable LineMerger copies;
    private final Set<TypeName> written = new LinkedHashSet<>();

    /** @param workers null if the caller merges the lines first, and so knows their conflicts already */
    StreamingTarget(
            GraphStore store,
            Address address,
            GraphTypes types,
            IngestMode mode,
            Map<TypeName, TypeKey> stored,
            @Nullable WorkerPool workers) {
        super(store, address, types, mode, stored);
        keys = GraphKeyGuard.open(types, store, stored, store::start);
        // A database merges out of sight, so conflicts are found in a copy of its lines.
        copies = workers == null || store instanceof LineStore
                ? null
                : new LineMerger(types, workers, Folders.temporary());
    }

    @Override
    GraphKeyGuard keys() {
        return keys;
    }

    @Override
    public boolean takesValues() {
        return !(store instanceof LineStore);
    }

    @Override
    public Runnable prepare(List<LineBuffer> batch) {
        List<TypeName> names = batch.stream().map(LineBuffer::type).toList();
        Runnable write = store instanceof LineStore lines ? lines.prepare(batch) : typed(batch);
        return () -> {
            write.run();
            written.addAll(names);
        };
    }

    private Runnable typed(List<LineBuffer> batch) {
        List<Batch> batches = TypedBatches.of(types, batch);
        Runnable copy = copies == null
                ? () -> {}
                : copies.prepare(batch.stream().filter(LineBuffer::canUpdate).toList());
        return () -> {
            batches.forEach(typed -> address.run(() -> store.write(typed)));
            copy.run();
        };
    }

    @Override
    public void scan(VertexType type, List<String> fields, Consumer<Vertex> each) {
        read(type, each, rows -> store.scan(type, fields, rows));
    }

    @Override
    public void find(VertexQuery query, Consumer<Vertex> each) {
        read(query.type(), each, rows -> store.find(query, rows));
    }

    private void read(VertexType type, Consumer<Vertex> each, Consumer<Consumer<Map<String, Object>>> reading) {
        LineDecoder decoder = new LineDecoder(types);
        address.run(store::flush);
        address.run(() -> reading.accept(properties -> each.accept(decoder.vertex(type.name(), properties))));
    }

    @Override
    Map<TypeName, TypeOutcome> finish(
            Map<String, String> checkpoints, long lost, ValueConflicts conflicts, List<String> notes) {
        commitWith(checkpoints);
        if (store instanceof LineStore lines) {
            lines.addConflicts(conflicts);
        } else if (copies != null) {
            copies.types().forEach(type -> copies.merge(type, MergeTable::conflicts, conflicts::addAll));
        }
        Map<TypeName, TypeOutcome> outcomes = new LinkedHashMap<>();
        for (TypeName type : written) {
            long total = type instanceof EdgeName edge ? store.count(edge) : store.count(types.vertex(type.toString()));
            outcomes.put(type, new TypeOutcome(total, changes(type, total)));
        }
        return outcomes;
    }

    private Summary.@Nullable Changes changes(TypeName type, long total) {
        if (store instanceof LineStore lines) {
            EffectCounts effects = lines.effects(type);
            return effects == null ? null : effects.changes();
        }
        return wasEmpty && StoredGraphLines.canRead(store) ? new Summary.Changes(total, 0, 0, 0) : null;
    }

    @Override
    public void close() {
        try (copies) {
            super.close();
        }
    }
}

package io.graflo.ingest;

import io.graflo.ingest.keys.GraphKeyGuard;
import io.graflo.ingest.keys.KeySpellings;
import io.graflo.ingest.lines.LineBuffer;
import io.graflo.ingest.lines.LineDecoder;
import io.graflo.ingest.lines.LineMerger;
import io.graflo.ingest.lines.LineStore;
import io.graflo.ingest.lines.MergeTable;
import io.graflo.ingest.lines.ValueConflicts;
import io.graflo.run.WorkerPool;
import io.graflo.runtime.Vertex;
import io.graflo.runtime.schema.Property;
import io.graflo.runtime.schema.StorageIndex;
import io.graflo.runtime.schema.StorageLayout;
import io.graflo.runtime.schema.VertexType;
import io.graflo.spi.Address;
import io.graflo.spi.Batch;
import io.graflo.spi.EdgeName;
import io.graflo.spi.GraphStore;
import io.graflo.spi.GraphTypes;
import io.graflo.spi.TypeName;
import io.graflo.spi.VertexQuery;
import io.graflo.spi.file.Folders;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * An open store, behind what is the same for all of them: its keys are guarded, conflicting values are noted, and no
 * message shows a password of its address. Closing it without a commit aborts.
 */
public final class StoreTarget implements GraphTarget, AutoCloseable {
    private final GraphStore store;
    private final Address address;
    private final GraphTypes types;
    private final GraphKeyGuard keys;
    private final @Nullable LineMerger conflicts;
    private final Set<EdgeName> written = new LinkedHashSet<>();

    /** @param workers null if the caller merges the lines first, and so knows their conflicts already */
    StoreTarget(GraphStore store, Address address, GraphTypes types, @Nullable WorkerPool workers) {
        this.store = store;
        this.address = address;
        this.types = types;
        try {
            keys = address.guard(() -> GraphKeyGuard.open(types, store, store::start));
        } catch (RuntimeException e) {
            address.run(store::close);
            throw e;
        }
        // A database merges out of sight, so conflicts are found in a copy of its lines.
        conflicts = workers == null || store instanceof LineStore
                ? null
                : new LineMerger(types, workers, Folders.temporary());
    }

    @Override
    public boolean takesValues() {
        return !(store instanceof LineStore);
    }

    @Override
    public void admit(KeySpellings spellings, String where) {
        address.run(() -> keys.admit(spellings, where));
    }

    @Override
    public Runnable prepare(List<LineBuffer> batch) {
        if (store instanceof LineStore lines) {
            return lines.prepare(batch);
        }
        List<Batch> batches = TypedBatches.of(types, batch);
        Runnable copy = conflicts == null
                ? () -> {}
                : conflicts.prepare(batch.stream().filter(LineBuffer::canUpdate).toList());
        return () -> {
            for (Batch typed : batches) {
                address.run(() -> store.write(typed));
                typed.edges().forEach(edges -> written.add(edges.name()));
            }
            copy.run();
        };
    }

    @Override
    public Set<String> unconverted() {
        return keys.unconverted();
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

    /** The checkpoints of the stored graph. They count no longer once all of its types were emptied by hand. */
    Map<String, String> checkpoints() {
        return keys.isEmpty() ? Map.of() : address.guard(store::checkpoints);
    }

    /** Ends a run that went through, and whose sources have come that far. */
    public void commit(Map<String, String> checkpoints) {
        if (!checkpoints.isEmpty()) {
            address.run(() -> store.recordCheckpoints(checkpoints));
        }
        address.run(store::commit);
    }

    /** After the commit, how many of that type the store holds. */
    public long count(TypeName type) {
        return address.guard(
                () -> type instanceof EdgeName edge ? store.count(edge) : store.count(types.vertex(type.toString())));
    }

    /** After the commit, what the summary should say about conflicting values and about where things were stored. */
    public List<String> notes() {
        ValueConflicts found = new ValueConflicts();
        if (store instanceof LineStore lines) {
            lines.addConflicts(found);
        } else if (conflicts != null) {
            conflicts.types().forEach(type -> conflicts.merge(type, MergeTable::conflicts, found::addAll));
        }
        List<String> notes = new ArrayList<>(found.notes(types));
        notes.addAll(keys.notes());
        written.forEach(edge -> noteUnusedProfile(edge, notes));
        notes.addAll(store.notes());
        return notes;
    }

    private void noteUnusedProfile(EdgeName edge, List<String> notes) {
        StorageLayout layout = types.schema().storage().edge(edge.source(), edge.relation(), edge.target());
        for (StorageLayout.PropertyName renamed : layout.properties()) {
            if (Property.indexOf(types.edge(edge).properties(), renamed.property()) < 0) {
                notes.add(edge.describe() + " has no property '" + renamed.property() + "', which db_profile renames");
            }
        }
        for (StorageIndex index : layout.indexes()) {
            if (!types.storage(edge).indexes().contains(index)) {
                notes.add(edge.describe() + " has no index on " + index.fields()
                        + ", since these are not all among its properties");
            }
        }
    }

    @Override
    public void close() {
        try (conflicts) {
            address.run(store::close);
        }
    }
}

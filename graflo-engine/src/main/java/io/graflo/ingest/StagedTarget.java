package io.graflo.ingest;

import io.graflo.ingest.keys.GraphKeyGuard;
import io.graflo.ingest.keys.KeySpellings;
import io.graflo.ingest.lines.LineBuffer;
import io.graflo.ingest.lines.LineStore;
import io.graflo.ingest.lines.ValueConflicts;
import io.graflo.run.FailedRecord;
import io.graflo.run.WorkerPool;
import io.graflo.runtime.Vertex;
import io.graflo.runtime.schema.VertexType;
import io.graflo.spi.Address;
import io.graflo.spi.BulkLoad;
import io.graflo.spi.EdgeName;
import io.graflo.spi.GraphStore;
import io.graflo.spi.GraphTypes;
import io.graflo.spi.KeyCatalog;
import io.graflo.spi.RunStoppedException;
import io.graflo.spi.TypeKey;
import io.graflo.spi.TypeName;
import io.graflo.spi.VertexName;
import io.graflo.spi.VertexQuery;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A store that gets only the difference, once the run has read everything. That is how a mirror, a dry run, {@code sync}
 * and {@code merge} work in every store, and how a database is loaded a second time, or first in bulk.
 */
final class StagedTarget extends StoreTarget {
    private final @Nullable BulkLoad bulk;
    private final WorkerPool workers;
    private final MirrorScope scope;
    private final StoredGraphLines stored;
    private final StagedGraph graph;
    private final KeySpellings spellings = new KeySpellings();

    /** Whether the store is left as it is until the commit. Its keys then wait here. */
    private final boolean untouched;

    private final Map<TypeName, TypeKey> pendingKeys = new LinkedHashMap<>();
    private GraphKeyGuard keys;

    /** For each field that steps read and that no source of their resource had, a phrase that says so. */
    final Set<String> absentFields = new LinkedHashSet<>();

    StagedTarget(
            IngestPlan plan,
            GraphStore store,
            @Nullable BulkLoad bulk,
            Address address,
            GraphTypes types,
            Map<TypeName, TypeKey> storedKeys,
            WorkerPool workers) {
        super(store, address, types, plan.mode(), storedKeys);
        this.workers = workers;
        this.bulk = mode.dryRun() ? null : bulk;
        scope = new MirrorScope(types, mode, storedKeys, store instanceof LineStore);
        stored = new StoredGraphLines(store, types, workers);
        untouched = mode.mirror() || mode.dryRun();
        Map<TypeName, TypeKey> binding = new LinkedHashMap<>(storedKeys);
        binding.keySet().removeIf(type -> scope.owns(type, true));
        for (TypeName type : storedKeys.keySet()) {
            if (mode.mirror()
                    && type instanceof VertexName
                    && types.has(type)
                    && binding.containsKey(type)
                    && !scope.others(type).isEmpty()
                    && !TypeKey.fits(Objects.requireNonNull(binding.get(type)), types.key(type), false)) {
                throw new RunStoppedException(type.describe() + " cannot get its new identity, since "
                        + String.join(" and ", scope.others(type)) + " stored it with " + binding.get(type)
                        + "; if that is this manifest under an earlier name, load with --adopt");
            }
            if (scope.isRekeyed(type) && scope.edgesAt(type).anyMatch(binding::containsKey)) {
                throw new RunStoppedException(type.describe()
                        + " cannot get its new identity, since another manifest has stored edges at it");
            }
        }
        keys = guard(binding, !mode.mirror());
        // The store is about to be busy with its digests.
        loadNumber();
        graph = new StagedGraph(plan, types, stored, scope, workers);
    }

    private GraphKeyGuard guard(Map<TypeName, TypeKey> binding, boolean starts) {
        // To start a database is to create its tables.
        Runnable start = starts && (!mode.dryRun() || store instanceof LineStore) ? store::start : () -> {};
        return GraphKeyGuard.open(types, untouched ? new PendingKeys() : store, binding, start);
    }

    @Override
    GraphKeyGuard keys() {
        return keys;
    }

    @Override
    public void admit(KeySpellings arriving, String where) {
        spellings.addAll(arriving);
        super.admit(arriving, where);
    }

    @Override
    public Runnable prepare(List<LineBuffer> batch) {
        return graph.prepare(batch);
    }

    void claim(List<OwnershipRules.Claim> claims, long first) {
        graph.claim(claims, first);
    }

    List<RuledEdge> admit(List<RuledEdge> edges, Consumer<FailedRecord> failures) {
        return address.guard(() -> graph.admit(edges, failures));
    }

    @Override
    public void scan(VertexType type, List<String> fields, Consumer<Vertex> each) {
        address.run(() -> graph.vertices(type, null, each));
    }

    @Override
    public void find(VertexQuery query, Consumer<Vertex> each) {
        address.run(() -> graph.vertices(query.type(), untouched ? null : query, each));
    }

    @Override
    Map<TypeName, TypeOutcome> finish(
            Map<String, String> checkpoints, long lost, ValueConflicts conflicts, List<String> notes) {
        boolean mayDelete = lost <= mode.allowRejected();
        String reason = lost == Long.MAX_VALUE
                ? "a source stopped early"
                : lost + (lost == 1 ? " record was" : " records were") + " rejected or lost a key or a call's result";
        if (mode.mirror() && !mayDelete) {
            checkAdding(reason);
        }
        try (GraphUpdate update = new GraphUpdate(types, mode, scope, stored, bulk, absentFields, workers)) {
            if (bulk != null) {
                store.start();
                pendingKeys.forEach(store::recordKey);
                bulk.start(graph.properties());
            }
            update.find(graph, mayDelete, store, pendingKeys);
            if (bulk != null) {
                bulk.finish();
            }
            if (!mode.dryRun()) {
                update.applyTo(store, pendingKeys);
                // The next run reads the same records again, and then deletes what this one could not.
                commitWith(update.withheld == 0 ? checkpoints : Map.of());
            }
            if (update.withheld > 0) {
                notes.add(update.withheld + " stored vertices or edges were not deleted or cleared, because " + reason
                        + (lost == Long.MAX_VALUE ? "" : "; mend the input, or load with --allow-rejected " + lost));
            }
            conflicts.addAll(update.conflicts);
            notes.addAll(update.notes);
            return update.outcomes;
        }
    }

    /** A mirror that may not delete is a plain load, and must fit what is stored as such a one does. */
    private void checkAdding(String reason) {
        String start = "this mirror can delete nothing, because " + reason;
        for (TypeName type : scope.stored().keySet()) {
            if (scope.isRekeyed(type) || (scope.oneGraph() && !types.has(type))) {
                throw new RunStoppedException(start + ", and so " + type.describe()
                        + (types.has(type) ? " cannot get its new identity" : " cannot be dropped")
                        + "; mend the input, or load with --allow-rejected");
            }
        }
        try {
            pendingKeys.clear();
            keys = guard(scope.stored(), true);
            keys.admit(spellings, "");
        } catch (RunStoppedException e) {
            throw new RunStoppedException(start + "; and " + e.getMessage(), e);
        }
    }

    @Override
    public void close() {
        try {
            graph.close();
        } finally {
            super.close();
        }
    }

    private final class PendingKeys implements KeyCatalog {
        @Override
        public void recordKey(TypeName type, TypeKey key) {
            pendingKeys.put(type, key);
        }

        @Override
        public boolean keyByEnds(EdgeName type) {
            return mode.dryRun();
        }

        @Override
        public void scan(VertexType type, List<String> fields, Consumer<Map<String, Object>> each) {
            stored.all(
                    new VertexName(type.name()),
                    lines -> lines.values(types).forEach(vertex -> each.accept(((Vertex) vertex).propertyMap())));
        }
    }
}

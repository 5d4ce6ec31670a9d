package io.graflo.ingest;

import io.graflo.errorfile.ReplaySplit;
import io.graflo.ingest.keys.GraphKeyGuard;
import io.graflo.ingest.keys.KeySpellings;
import io.graflo.ingest.lines.LineStore;
import io.graflo.ingest.lines.ValueConflicts;
import io.graflo.run.WorkerPool;
import io.graflo.runtime.Resource;
import io.graflo.runtime.schema.Property;
import io.graflo.runtime.schema.StorageIndex;
import io.graflo.runtime.schema.StorageLayout;
import io.graflo.spi.Address;
import io.graflo.spi.BulkLoad;
import io.graflo.spi.EdgeName;
import io.graflo.spi.GraphReader;
import io.graflo.spi.GraphStore;
import io.graflo.spi.GraphTypes;
import io.graflo.spi.RunStoppedException;
import io.graflo.spi.TypeKey;
import io.graflo.spi.TypeName;
import io.graflo.spi.source.SourceSplit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * An open store, behind what is the same for all of them: its keys are guarded, conflicting values are noted, and no
 * message shows a password of its address. Closing it without a commit aborts.
 */
public abstract sealed class StoreTarget implements GraphTarget, AutoCloseable permits StreamingTarget, StagedTarget {
    private static final String WHILE_EMPTY = " while empty";

    final GraphStore store;
    final Address address;
    final GraphTypes types;

    /** Whether it held none of the manifest's types. */
    final boolean wasEmpty;

    /** The notes of a run that goes on from a checkpoint, and so does not read again what the manifest now wants more of. */
    private final List<String> unfilled = new ArrayList<>();

    final IngestMode mode;

    /** Whether another manifest has written here, whose mirrors say nothing of this one's records. */
    private final boolean shared;

    private @Nullable LoadNumber loadNumber;
    private boolean failed;

    /** A replay is no later load than those in which its records failed. */
    private boolean replays;

    private boolean resumed;
    private boolean checkpointed;

    StoreTarget(GraphStore store, Address address, GraphTypes types, IngestMode mode, Map<TypeName, TypeKey> stored) {
        this.mode = mode;
        shared = stored.values().stream()
                .flatMap(key -> key.manifests().stream())
                .anyMatch(name -> !name.equals(types.schema().name()));
        this.store = store;
        this.address = address;
        this.types = types;
        wasEmpty = stored.keySet().stream().noneMatch(types::has);
        stored.forEach((type, key) -> {
            if (types.has(type)
                    && !key.properties().isEmpty()
                    && !key.properties().contains(TypeKey.UNKNOWN_PROPERTIES)) {
                types.properties(type).stream()
                        .filter(property ->
                                key.properties().stream().noneMatch(old -> old.startsWith(property.name() + " ")))
                        .forEach(property ->
                                unfilled.add(type.describe() + ": '" + property.name() + "' is new, and what"
                                        + " a source gave before its checkpoint lacks it; --mirror reads all again, and so does a Kafka connector with"
                                        + " another group_id"));
            }
        });
    }

    /**
     * Takes over a store, and closes it if it does not fit the load.
     *
     * @param workers null if the caller merges the lines first, and so knows their conflicts already
     * @param resumes whether a checkpoint may have to commit with the rows
     */
    static StoreTarget of(
            IngestPlan plan,
            GraphStore store,
            Address address,
            GraphTypes types,
            @Nullable WorkerPool workers,
            boolean resumes) {
        try {
            return address.guard(() -> {
                Map<TypeName, TypeKey> stored = store.keys();
                String needs = plan.needsComparison();
                // A mirror may have to remove types that the manifest has dropped, or to retype an empty table.
                GraphReader reader = plan.mode().mirror() && !(store instanceof LineStore) ? store.reader() : null;
                boolean empty =
                        stored.keySet().stream().noneMatch(type -> plan.mode().mirror() || types.has(type));
                BulkLoad bulk = empty && (reader == null || reader.types().isEmpty()) && workers != null
                        ? store.bulkLoad()
                        : null;
                boolean readable = bulk != null || StoredGraphLines.canRead(store);
                if (needs != null && !readable) {
                    throw new RunStoppedException(
                            needs + " needs a store that can be read back, and " + address + " is none");
                }
                boolean again = !(store instanceof LineStore)
                        && (resumes || stored.keySet().stream().anyMatch(types::has));
                return needs != null || bulk != null || (again && readable)
                        ? new StagedTarget(
                                plan,
                                store,
                                bulk,
                                address,
                                types,
                                stored,
                                workers == null ? new WorkerPool(1) : workers)
                        : new StreamingTarget(store, address, types, plan.mode(), stored, workers);
            });
        } catch (RuntimeException e) {
            address.run(store::close);
            throw e;
        }
    }

    abstract GraphKeyGuard keys();

    @Override
    public void admit(KeySpellings spellings, String where) {
        address.run(() -> keys().admit(spellings, where));
    }

    @Override
    public Set<String> unconverted() {
        return keys().unconverted();
    }

    /** The checkpoints of the stored graph. Once all of its types were emptied by hand, only those of an empty one count. */
    Map<String, String> checkpoints() {
        Map<String, String> all = new HashMap<>(address.guard(store::checkpoints));
        all.remove(GraphStore.LAST_LOAD);
        Map<String, String> ofEmpty = new HashMap<>();
        all.forEach((name, value) -> {
            if (name.endsWith(WHILE_EMPTY)) {
                ofEmpty.put(name.substring(0, name.length() - WHILE_EMPTY.length()), value);
            }
        });
        resumed = !all.isEmpty();
        return wasEmpty ? ofEmpty : all;
    }

    /** That of its last load. */
    public LoadNumber loadNumber() {
        if (loadNumber == null) {
            loadNumber = new LoadNumber(address.guard(store::lastLoad));
        }
        return loadNumber;
    }

    /** Goes on from the number that its run found, which an earlier attempt to write may have advanced. */
    public void continueFrom(LoadNumber found) {
        loadNumber = found;
    }

    /** Hears that the run replays an error file. */
    void startReplay() {
        replays = true;
    }

    /** The split as it may be replayed into this target. */
    SourceSplit guard(ReplaySplit replay, Resource resource, WorkerPool workers) {
        if (wasEmpty || !StoredGraphLines.canRead(store)) {
            return replay;
        }
        ReplaySplit current = replay.after(loadNumber().loads(shared));
        return address.guard(
                () -> ReplayConflicts.setAside(current, resource, types, new StoredGraphLines(store, types, workers)));
    }

    /** What a run that wrote nothing commits, so that a source which starts at its latest record does so only once. */
    Map<String, String> ofNoRows(Map<String, String> checkpoints) {
        Map<String, String> both = new LinkedHashMap<>(checkpoints);
        if (wasEmpty) {
            checkpoints.forEach((name, value) -> both.put(name + WHILE_EMPTY, value));
        }
        return both;
    }

    /** Whether its commit had the checkpoints, which one that withheld deletions has not. */
    boolean isCheckpointed() {
        return checkpointed;
    }

    /**
     * Ends a run that went through, and tells what it did to each type.
     *
     * @param checkpoints how far its sources have come
     * @param lost as {@link GraphCounts#lost}, or the greatest number if a source stopped early
     * @param failed whether the error file got any of its records
     * @param notes hears what the summary should say
     */
    public Map<TypeName, TypeOutcome> commit(
            Map<String, String> checkpoints, long lost, boolean failed, Consumer<String> notes) {
        this.failed = failed;
        ValueConflicts conflicts = new ValueConflicts();
        List<String> own = new ArrayList<>(resumed ? unfilled : List.of());
        Map<TypeName, TypeOutcome> outcomes = address.guard(() -> finish(checkpoints, lost, conflicts, own));
        own.addAll(conflicts.notes(types));
        own.addAll(keys().notes());
        for (TypeName type : outcomes.keySet()) {
            if (type instanceof EdgeName edge && types.has(edge) && !(store instanceof LineStore)) {
                noteUnusedProfile(edge, own);
            }
        }
        own.addAll(store.notes());
        own.forEach(notes);
        return outcomes;
    }

    /** Does the work of {@link #commit}, and adds to the last two. */
    abstract Map<TypeName, TypeOutcome> finish(
            Map<String, String> checkpoints, long lost, ValueConflicts conflicts, List<String> notes);

    final void commitWith(Map<String, String> checkpoints) {
        if (!replays) {
            loadNumber().advance(mode, failed, store::recordLoad);
        }
        if (!checkpoints.isEmpty()) {
            store.recordCheckpoints(checkpoints);
        }
        store.commit();
        checkpointed = !checkpoints.isEmpty();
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
        address.run(store::close);
    }
}

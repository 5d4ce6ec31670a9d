package io.graflo.ingest;

import io.graflo.ingest.lines.ClearedValues;
import io.graflo.ingest.lines.EffectCounts;
import io.graflo.ingest.lines.LineBuffer;
import io.graflo.ingest.lines.LineCursor;
import io.graflo.ingest.lines.ValueConflicts;
import io.graflo.run.Summary;
import io.graflo.run.WorkerPool;
import io.graflo.runtime.schema.Identity;
import io.graflo.runtime.schema.Property;
import io.graflo.spi.Batch;
import io.graflo.spi.BulkLoad;
import io.graflo.spi.EdgeName;
import io.graflo.spi.GraphChanges;
import io.graflo.spi.GraphStore;
import io.graflo.spi.GraphTypes;
import io.graflo.spi.RunStoppedException;
import io.graflo.spi.TypeKey;
import io.graflo.spi.TypeName;
import io.graflo.spi.VertexName;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The difference that a staged run makes, behind the guards that protect what is stored. */
final class GraphUpdate implements AutoCloseable {
    /** A smaller type may lose any share of its rows. */
    static final int MIN_ROWS = 20;

    private static final int MOST_NAMED = 3;

    private final GraphTypes types;
    private final IngestMode mode;
    private final MirrorScope scope;
    private final StoredGraphLines stored;
    private final @Nullable BulkLoad bulk;
    private final Set<String> absentFields;
    private final WorkerPool workers;

    private final SpooledLines added = new SpooledLines();
    private final SpooledLines changed = new SpooledLines();
    private final SpooledLines deletedEdges = new SpooledLines();
    private final SpooledLines deletedVertices = new SpooledLines();
    private final Set<TypeName> rekeyed = new LinkedHashSet<>();
    private final Set<TypeName> retyped = new LinkedHashSet<>();
    private final Set<TypeName> emptied = new LinkedHashSet<>();

    /** What the run would lose too much of. */
    private final List<String> excesses = new ArrayList<>();

    final Map<TypeName, TypeOutcome> outcomes = new LinkedHashMap<>();
    final ValueConflicts conflicts = new ValueConflicts();
    final List<String> notes = new ArrayList<>();

    /** How many stored rows would go or lose values, had the run lost no input. */
    long withheld;

    GraphUpdate(
            GraphTypes types,
            IngestMode mode,
            MirrorScope scope,
            StoredGraphLines stored,
            @Nullable BulkLoad bulk,
            Set<String> absentFields,
            WorkerPool workers) {
        this.workers = workers;
        this.absentFields = absentFields;
        this.bulk = bulk;
        this.types = types;
        this.mode = mode;
        this.scope = scope;
        this.stored = stored;
    }

    /** @throws RunStoppedException if a guard refuses the difference */
    void find(StagedGraph graph, boolean mayDelete, GraphStore store, Map<TypeName, TypeKey> keys) {
        Set<TypeName> all = new LinkedHashSet<>(graph.written());
        all.addAll(scope.stored().keySet());
        for (TypeName type : all.stream()
                .sorted(Comparator.comparing(EdgeName.class::isInstance))
                .toList()) {
            boolean written = graph.written().contains(type);
            boolean owned = scope.owns(type, written);
            if (owned && !written && mayDelete) {
                emptied.add(type);
                count(type, new Summary.Changes(0, 0, 0, stored.count(type)));
            } else if (owned && !written) {
                withheld += stored.count(type);
            } else if (written || (types.has(type) && scope.mayHaveWritten(type) && graph.affects(type))) {
                compare(graph, type, owned, mayDelete);
            }
            if (mode.mirror()
                    && !owned
                    && (written
                            || (scope.mayHaveWritten(type)
                                    && !scope.others(type).isEmpty()))) {
                notes.add("nothing was deleted of " + type.describe()
                        + ", since another manifest has stored such rows or edges at them"
                        + (scope.others(type).isEmpty() ? "" : ": " + String.join(", ", scope.others(type)))
                        + "; if that is this one under an earlier name, load with --adopt");
            }
        }
        boolean inDoubt = !mode.force() && outcomes.keySet().stream().anyMatch(type -> losesTooMany(type, 0));
        Map<TypeName, Long> spared = mode.dryRun() || inDoubt ? store.rehearse(changes(keys)) : Map.of();
        outcomes.forEach((type, outcome) -> {
            long rows = spared.getOrDefault(type, 0L);
            if (losesTooMany(type, rows)) {
                excesses.add(
                        types.has(type)
                                ? "leave " + remaining(type, outcome) + " of the " + (before(type) - rows) + " rows of "
                                        + type.describe()
                                : "delete the " + (before(type) - rows) + " rows of " + type.describe()
                                        + " (which the manifest no longer has)");
            }
        });
        if (mode.dryRun()) {
            spared.forEach(this::spare);
        }
        if (!excesses.isEmpty() && !mode.force()) {
            throw new RunStoppedException("the run would "
                    + String.join(", and ", excesses.stream().limit(MOST_NAMED).toList())
                    + (excesses.size() > MOST_NAMED ? ", and more" : "")
                    + ", so the target stays as it is; --dry-run --force shows all changes, and --force makes them");
        }
    }

    private void compare(StagedGraph graph, TypeName type, boolean owned, boolean mayDelete) {
        if (scope.isRekeyed(type)) {
            rekeyed.add(type);
        }
        if (owned && mayDelete && scope.isRetyped(type)) {
            retyped.add(type);
        }
        EffectCounts effects = new EffectCounts();
        ClearedValues cleared = new ClearedValues();
        graph.compare(type, mayDelete, part -> {
            List<Runnable> adding =
                    part.added().stream().map(this::prepareAdded).toList();
            return () -> {
                effects.addAll(part.effects());
                conflicts.addAll(part.conflicts());
                cleared.addAll(part.cleared());
                withheld += part.withheld();
                if (!mode.dryRun()) {
                    adding.forEach(Runnable::run);
                    part.changed().forEach(changed::add);
                }
                part.deleted().forEach((type instanceof EdgeName ? deletedEdges : deletedVertices)::add);
            };
        });
        for (Property property : types.properties(type)) {
            long lost = cleared.of(property.name());
            long held = lost == 0 ? 0 : stored.filled(type, property.name(), cleared);
            if (isExcessive(held, held - lost)) {
                excesses.add("clear '" + property.name() + "' in " + lost + " rows of " + type.describe()
                        + (absentFields.isEmpty() ? "" : " (" + String.join(", ", absentFields) + ")"));
            }
        }
        Summary.Changes changes = effects.changes();
        if (rekeyed.contains(type)) {
            count(type, new Summary.Changes(changes.added(), 0, 0, stored.count(type)));
        } else if (changes.deleted() > 0 || graph.written().contains(type)) {
            count(type, changes);
        }
    }

    /** Where nothing is stored no guard can refuse, so the rows of a bulk load need not wait. */
    private Runnable prepareAdded(LineBuffer lines) {
        return bulk == null ? () -> added.add(lines) : bulk.prepare(new LineCursor(lines));
    }

    private static boolean isExcessive(long before, long after) {
        return before >= MIN_ROWS && 2 * after < before;
    }

    private long before(TypeName type) {
        return scope.isStored(type) ? stored.count(type) : 0;
    }

    /** Rows that the store spares count neither before the run nor after it. */
    private boolean losesTooMany(TypeName type, long spared) {
        return isExcessive(before(type) - spared, remaining(type, Objects.requireNonNull(outcomes.get(type))));
    }

    /** Where a change of a row gives it a new key, as it may an edge or a digest, an added row makes up for a deleted one. */
    private long remaining(TypeName type, TypeOutcome outcome) {
        boolean keysLast = type instanceof VertexName
                && types.has(type)
                && !rekeyed.contains(type)
                && types.vertex(type.toString()).identity().mode() == Identity.Mode.NATURAL;
        return outcome.total()
                - (keysLast ? Objects.requireNonNull(outcome.changes()).added() : 0);
    }

    private void count(TypeName type, Summary.Changes changes) {
        outcomes.put(type, new TypeOutcome(before(type) + changes.added() - changes.deleted(), changes));
    }

    /** Has the store make the changes, and record those keys with them. */
    void applyTo(GraphStore store, Map<TypeName, TypeKey> keys) {
        store.apply(changes(keys)).forEach(this::spare);
    }

    private GraphChanges changes(Map<TypeName, TypeKey> keys) {
        Iterable<Batch> deleted = SpooledLines.batches(types, workers, deletedEdges, deletedVertices);
        Iterable<Batch> replaced = SpooledLines.batches(types, workers, changed);
        return new GraphChanges(
                rekeyed,
                retyped,
                SpooledLines.batches(types, workers, added),
                replaced,
                deleted,
                emptied,
                keys,
                mode.adopt(),
                mode.force(),
                stored::digests);
    }

    private void spare(TypeName type, long rows) {
        TypeOutcome planned = outcomes.get(type);
        if (rows > 0 && planned != null) {
            Summary.Changes changes = Objects.requireNonNull(planned.changes());
            outcomes.put(
                    type,
                    new TypeOutcome(
                            planned.total() + rows,
                            new Summary.Changes(
                                    changes.added(),
                                    changes.changed(),
                                    changes.unchanged(),
                                    changes.deleted() - rows)));
            notes.add(rows + " of " + type.describe()
                    + " stayed, since something else refers to them, or someone else made them"
                    + (mode.adopt() ? "" : "; --adopt would take over the latter, and delete them"));
        }
    }

    @Override
    public void close() {
        try (added;
                changed;
                deletedEdges) {
            deletedVertices.close();
        }
    }
}

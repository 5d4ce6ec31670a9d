package io.graflo.ingest;

import io.graflo.ingest.TypeComparison.Difference;
import io.graflo.ingest.lines.LineBuffer;
import io.graflo.ingest.lines.LineMerger;
import io.graflo.ingest.lines.LineRole;
import io.graflo.ingest.lines.MergeTable.Effect;
import io.graflo.ingest.lines.UnchangedLineFilter;
import io.graflo.run.FailedRecord;
import io.graflo.run.WorkerPool;
import io.graflo.runtime.Edge;
import io.graflo.runtime.Vertex;
import io.graflo.runtime.schema.Property;
import io.graflo.runtime.schema.VertexType;
import io.graflo.spi.EdgeName;
import io.graflo.spi.GraphReader;
import io.graflo.spi.GraphTypes;
import io.graflo.spi.TypeName;
import io.graflo.spi.VertexName;
import io.graflo.spi.VertexQuery;
import io.graflo.spi.file.Folders;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A run's lines, held back in bounded memory and merged with the stored ones that they touch. It tells what the graph will
 * be, and so what the run changes. The store is only read.
 */
final class StagedGraph implements AutoCloseable {
    /** For the exclusive edges of so many batches the store is asked by their sources. After that it is read once. */
    private static final int MOST_QUERIES = 4;

    private final GraphTypes types;
    private final StoredGraphLines stored;
    private final MirrorScope scope;
    private final OwnershipRules rules;
    private final boolean replays;

    private final LineMerger merger;

    /** What has the lines of a mirrored type until they are needed, where the store keeps digests. */
    private final Map<TypeName, UnchangedLineFilter> filters = new ConcurrentHashMap<>();

    /** Has copies of those lines, of the types among which ends are looked up. */
    private final LineMerger soughtEnds;

    /** How many lines the run has given of each type. */
    private final Map<TypeName, Long> written = new LinkedHashMap<>();

    /** The types that may have a line whose failed value leaves the stored one, also in a mirror. */
    private final Set<TypeName> keepingStored = ConcurrentHashMap.newKeySet();

    private final Set<TypeName> soughtInStore = new HashSet<>();
    private final Set<TypeName> fullyRead = new HashSet<>();
    private final Map<EdgeName, Map<String, Set<String>>> storedTargets = new HashMap<>();
    private final Map<EdgeName, Integer> queries = new HashMap<>();

    StagedGraph(IngestPlan plan, GraphTypes types, StoredGraphLines stored, MirrorScope scope, WorkerPool workers) {
        this.types = types;
        this.stored = stored;
        this.scope = scope;
        rules = new OwnershipRules(plan.manifest(), types);
        replays = plan.replay() != null;
        merger = new LineMerger(types, workers, Folders.temporary());
        soughtEnds = new LineMerger(types, workers, Folders.temporary());

        for (TypeName type : scope.stored().keySet()) {
            boolean byLinesAlone = plan.needsOrder() == null
                    && types.has(type)
                    && scope.owns(type, true)
                    && !scope.isRekeyed(type)
                    && !scope.isRetyped(type);
            if (byLinesAlone && stored.wantDigests(type)) {
                filters.put(type, new UnchangedLineFilter(type, workers));
            }
        }
        stored.startDigests();
    }

    /** As {@link GraphTarget#prepare}. */
    Runnable prepare(List<LineBuffer> batch) {
        Map<TypeName, Integer> counts = new LinkedHashMap<>();
        List<Runnable> steps = new ArrayList<>();
        List<LineBuffer> unfiltered = new ArrayList<>();
        for (LineBuffer lines : batch) {
            counts.merge(lines.type(), lines.count(), Integer::sum);
            if (!lines.isAllMerged()) {
                keepingStored.add(lines.type());
            }
            UnchangedLineFilter filter = filters.get(lines.type());
            if (filter == null) {
                unfiltered.add(lines);
            } else {
                steps.add(filter.prepare(lines));
            }
        }
        if (!unfiltered.isEmpty()) {
            steps.add(merger.prepare(unfiltered));
        }
        return () -> {
            counts.forEach((type, count) -> written.merge(type, (long) count, Long::sum));
            steps.forEach(Runnable::run);
        };
    }

    Set<TypeName> written() {
        return written.keySet();
    }

    private boolean isMirrored(TypeName type) {
        return scope.owns(type, written.containsKey(type));
    }

    /** Whether no stored row of the type can be part of the result. */
    private boolean startsEmpty(TypeName type) {
        return !scope.isStored(type) || isMirrored(type);
    }

    /** Hears of the owners of a chunk whose first record has that position. */
    void claim(List<OwnershipRules.Claim> claims, long first) {
        for (OwnershipRules.Claim claim : claims) {
            // A replayed record is older than what is stored, and may be only a part of what its owner has.
            rules.add(claim, first + claim.index(), !replays && !startsEmpty(new VertexName(claim.type())));
        }
    }

    /** Those of the edges that the rules let through. */
    List<RuledEdge> admit(List<RuledEdge> edges, Consumer<FailedRecord> failures) {
        Map<EdgeName, Set<String>> sources = new LinkedHashMap<>();
        for (RuledEdge edge : edges) {
            if (rules.needsStored(edge) && !startsEmpty(edge.type())) {
                sources.computeIfAbsent(edge.type(), type -> new HashSet<>())
                        .add(OwnershipRules.keyOf(edge.edge().sourceVertex()));
            }
        }
        sources.forEach(this::readTargets);
        List<RuledEdge> admitted = new ArrayList<>();
        for (RuledEdge edge : edges) {
            Map<String, Set<String>> targets = storedTargets.getOrDefault(edge.type(), Map.of());
            if (rules.admits(edge, source -> targets.getOrDefault(source, Set.of()), failures)) {
                admitted.add(edge);
            }
        }
        return admitted;
    }

    private void readTargets(EdgeName type, Set<String> sources) {
        Map<String, Set<String>> targets = storedTargets.computeIfAbsent(type, unused -> new HashMap<>());
        int query = queries.merge(type, 1, Integer::sum);
        Consumer<LineBuffer> keep = lines -> {
            for (Object value : lines.values(types)) {
                Edge edge = (Edge) value;
                String source = OwnershipRules.keyOf(edge.sourceVertex());
                if ((query == MOST_QUERIES || sources.contains(source)) && !rules.release(type, edge)) {
                    targets.computeIfAbsent(source, unused -> new HashSet<>(2))
                            .add(OwnershipRules.keyOf(edge.targetVertex()));
                }
            }
        };
        if (query < MOST_QUERIES) {
            stored.some(type, GraphReader.End.SOURCE, sources, keep);
        } else if (query == MOST_QUERIES) {
            stored.all(type, keep);
        }
    }

    /** Gives the vertices of a type as they would be if the run ended now: all of them, or at least those that match. */
    void vertices(VertexType vertex, @Nullable VertexQuery query, Consumer<Vertex> each) {
        VertexName type = new VertexName(vertex.name());
        UnchangedLineFilter filter = filters.get(type);
        if (filter != null) {
            filter.copyNewLines(soughtEnds);
        }
        if (!startsEmpty(type)) {
            if (query == null) {
                readAll(type);
            } else if (!readTouched(type)) {
                stored.find(query, this::addStored);
            }
        } else if (keepingStored.contains(type) && scope.isStored(type) && !scope.isRekeyed(type)) {
            if (filter == null) {
                readAll(type);
            } else if (soughtInStore.add(type)) {
                stored.all(type, lines -> addStored(lines, soughtEnds));
            }
        }
        TypeComparison comparison = comparison(type);
        (filter == null ? merger : soughtEnds)
                .merge(
                        type,
                        table -> {
                            table.discardStored(comparison.outdated(table)::get);
                            return values(table.results(properties(type), 0, table.size(), entry -> true));
                        },
                        values -> values.forEach(value -> each.accept((Vertex) value)));
    }

    private void addStored(LineBuffer lines) {
        addStored(lines, merger);
    }

    private static void addStored(LineBuffer lines, LineMerger to) {
        lines.setRole(LineRole.STORED);
        to.prepare(List.of(lines)).run();
    }

    private void readAll(TypeName type) {
        if (fullyRead.add(type)) {
            stored.all(type, this::addStored);
        }
    }

    /** Gives the merger the lines and stored rows that digests leave in doubt, and says how many other rows there are. */
    private long readUnsettled(TypeName type) {
        try (UnchangedLineFilter filter = Objects.requireNonNull(filters.remove(type))) {
            long[] digests = stored.digests(type);
            BitSet unsettled = filter.release(digests, merger);
            stored.withDigests(type, unsettled, this::addStored);
            return (long) digests.length - unsettled.cardinality();
        }
    }

    /** Reads the stored rows that the run's lines and rules can change, and says whether these were all. */
    private boolean readTouched(TypeName type) {
        Set<String> sources = type instanceof EdgeName edge
                ? rules.ends(edge, GraphReader.End.SOURCE)
                : rules.claimed(type.toString());
        Set<String> targets = type instanceof EdgeName edge ? rules.ends(edge, GraphReader.End.TARGET) : Set.of();
        if (fullyRead.contains(type)
                || sources == null
                || targets == null
                || !stored.prefersKeys(type, written.getOrDefault(type, 0L) + sources.size() + targets.size())) {
            readAll(type);
            return true;
        }
        Set<String> keys = new HashSet<>(sources);
        merger.merge(
                type,
                table -> values(
                        table.results(properties(type), 0, table.size(), entry -> table.effect(entry) != Effect.NONE)),
                values -> {
                    for (Object value : values) {
                        keys.add(StoredGraphLines.keyOf(
                                value instanceof Edge edge ? edge.sourceVertex() : (Vertex) value));
                    }
                });
        stored.some(type, GraphReader.End.SOURCE, keys, this::addStored);
        stored.some(type, GraphReader.End.TARGET, targets, this::addStored);
        return false;
    }

    /** Whether the run can change a stored type for which it has no lines. */
    boolean affects(TypeName type) {
        return rules.concern(type);
    }

    /**
     * Compares a type with what is stored. The vertex types must come first.
     *
     * @param mayDelete false if the run lost input, so that it only merges into what is stored
     * @param each is called on a worker, and what it gives is run in order
     */
    void compare(TypeName type, boolean mayDelete, Function<Difference, Runnable> each) {
        if (scope.isStored(type) && !scope.isRekeyed(type)) {
            if (filters.containsKey(type)) {
                each.apply(Difference.unchanged(readUnsettled(type))).run();
            } else if (isMirrored(type)) {
                readAll(type);
            } else {
                readTouched(type);
            }
        }
        TypeComparison comparison = comparison(type);
        merger.merge(type, table -> each.apply(comparison.compare(table, mayDelete)), Runnable::run);
    }

    private TypeComparison comparison(TypeName type) {
        return new TypeComparison(
                type, types, properties(type), rules, isMirrored(type), isMirrored(type) && scope.isRetyped(type));
    }

    /** All properties of each type that has lines, vertex types first. */
    Map<TypeName, List<Property>> properties() {
        Map<TypeName, List<Property>> all = new LinkedHashMap<>();
        written().stream()
                .sorted(Comparator.comparing(EdgeName.class::isInstance))
                .forEach(type -> all.put(type, properties(type)));
        return all;
    }

    /** All that the manifest declares, so that a row which lacks one loses it; and then those that only lines have. */
    private List<Property> properties(TypeName type) {
        List<Property> all = new ArrayList<>(types.properties(type));
        merger.properties(type).stream()
                .filter(property -> Property.indexOf(all, property.name()) < 0)
                .forEach(all::add);
        return all;
    }

    private List<Object> values(LineBuffer lines) {
        return lines.values(types);
    }

    @Override
    public void close() {
        try (merger;
                soughtEnds) {
            stored.close();
            filters.values().forEach(UnchangedLineFilter::close);
        }
    }
}

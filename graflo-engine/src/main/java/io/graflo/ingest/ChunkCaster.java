package io.graflo.ingest;

import io.graflo.errorfile.RecordPreview;
import io.graflo.ingest.keys.UnrecordedKeys;
import io.graflo.ingest.lines.LineBatch;
import io.graflo.ingest.lines.LineRole;
import io.graflo.run.ChunkFailures;
import io.graflo.runtime.Drop;
import io.graflo.runtime.Edge;
import io.graflo.runtime.Failure;
import io.graflo.runtime.GraphSink;
import io.graflo.runtime.RecordRejectedException;
import io.graflo.runtime.Resource;
import io.graflo.runtime.Vertex;
import io.graflo.runtime.input.FieldCoverage;
import io.graflo.runtime.schema.Lookup;
import io.graflo.runtime.schema.Property;
import io.graflo.runtime.schema.Sync;
import io.graflo.runtime.store.Deletions;
import io.graflo.runtime.store.SingleTargets;
import io.graflo.spi.EdgeName;
import io.graflo.spi.source.RecordCursor;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Casts the records of one chunk into lines to store, edges that wait, and things to count. */
final class ChunkCaster {
    /** So many records are cast before any is encoded. The two loops are then compiled apart, and each runs faster. */
    private static final int HELD_RECORDS = 32;

    final LineBatch batch;
    final BatchCounts counts = new BatchCounts();
    final FieldCoverage coverage = new FieldCoverage();
    final WaitingPageWriter waiting;

    private final IngestPlan plan;
    private final Resource resource;

    /** Whether records can hold values that JSON has no type for, as those of a table do. */
    private final boolean typed;

    private final Set<String> unconverted;
    private final boolean checksEnds;
    private final @Nullable Sync sync;

    /**
     * In a log of changes under {@code sync}, the owners that the current change has named, also in earlier chunks. The first
     * record that names one takes the place of its earlier ones, where it would otherwise merge with them.
     */
    private final @Nullable Set<String> changed;

    /** Whether any edge can be a {@link RuledEdge}. */
    private final boolean ordersEdges;

    private final Map<EdgeName, Boolean> ruled = new HashMap<>();
    private final Set<String> superseding = new HashSet<>();
    private final List<Vertex> vertices = new ArrayList<>();
    private final List<Edge> edges = new ArrayList<>();

    /** The held vertices and edges that lack a value because it failed. */
    private final Set<Object> partial = Collections.newSetFromMap(new IdentityHashMap<>());

    // Where each held record's vertices and edges start, and last where those of the current record do.
    private final int[] vertexStarts = new int[HELD_RECORDS + 1];
    private final int[] edgeStarts = new int[HELD_RECORDS + 1];
    private int held;

    ChunkCaster(
            IngestPlan plan,
            Resource resource,
            boolean typed,
            @Nullable Set<String> changed,
            Set<String> unconverted,
            LineBatch batch,
            WaitingPageWriter waiting) {
        this.plan = plan;
        this.resource = resource;
        this.typed = typed;
        this.unconverted = unconverted;
        this.batch = batch;
        this.waiting = waiting;
        checksEnds = plan.merge() || plan.toDatabase();
        sync = resource.sync();
        this.changed = changed;
        ordersEdges = undoesEdges()
                || plan.manifest().schema().mergeRules().stream().anyMatch(rule -> rule.property() == null);
    }

    private boolean undoesEdges() {
        return changed != null || (sync != null && sync.deletes());
    }

    /** As {@link ChunkWork#take}. */
    void take(RecordCursor records, ChunkFailures failures) {
        Sink sink = new Sink(failures);
        boolean replays = plan.replay() != null;
        boolean looksUp = resource.looksUpEnds() || ordersEdges;
        int mostHeld = replays || looksUp ? 1 : HELD_RECORDS;
        for (long index = 0; records.next(); index++, failures.endRecord()) {
            Map<String, ?> record = records.record();
            sink.deletes = sync != null && record != null && resource.deletes(record);
            try {
                if (record == null) {
                    failures.accept(Failure.rejection(resource.name(), "", records.faultLabel(), records.fault()));
                } else if (replays && record.containsKey(GeneratedIds.FIELD)) {
                    GeneratedIds.replay(record, own -> resource.cast(own, sink), vertices, edges);
                } else {
                    resource.cast(record, sink);
                }
            } catch (RecordRejectedException e) {
                failures.accept(e.failure());
            }
            if (sink.lacksIdentity && sync != null && !namesOwner(sync)) {
                failures.accept(Deletions.withoutOwner(sync, resource.name()));
            }
            sink.lacksIdentity = false;
            if (failures.any()) {
                counts.failed(failures.current(), ownProperties());
                markPartial(failures.current());
                failures.keep(records.line(), GeneratedIds.addTo(records.whole(), GeneratedIds.of(ownVertices())));
            }
            if (!unconverted.isEmpty()) {
                seeDigests();
            }
            if (sync != null) {
                claim(sync, index, sink.deletes, records);
            }
            if (looksUp) {
                offer(index, records);
            }
            held++;
            vertexStarts[held] = vertices.size();
            edgeStarts[held] = edges.size();
            if (held == mostHeld) {
                // Such a record was stored but for some edges, and later runs may have brought newer values since.
                encodeHeld(replays && records.lackedOnlyEnds() ? LineRole.INSERT : LineRole.MERGE);
            }
        }
        encodeHeld(LineRole.MERGE);
        waiting.addSpellings(counts.seen.sought);
    }

    private boolean namesOwner(Sync owned) {
        return ownVertices().stream().anyMatch(vertex -> vertex.vertexType().equals(owned.owns()));
    }

    private Stream<List<Property>> ownProperties() {
        return Stream.concat(
                ownVertices().stream().map(vertex -> vertex.vertexSchema().properties()),
                edges.subList(edgeStarts[held], edges.size()).stream()
                        .map(edge -> edge.edgeSchema().properties()));
    }

    private List<Vertex> ownVertices() {
        return vertices.subList(vertexStarts[held], vertices.size());
    }

    /** A value that failed is not one that the source has cleared. A call does not say which property it was for. */
    private void markPartial(List<Failure> failures) {
        if (sync == null && !plan.mode().mirror()) {
            return;
        }
        for (Failure failure : failures) {
            Predicate<List<Property>> hit = properties -> failure.kind() != Failure.Kind.CONVERSION
                    || properties.stream().anyMatch(property -> failure.label().endsWith("." + property.name()));
            ownVertices().stream()
                    .filter(vertex -> hit.test(vertex.vertexSchema().properties()))
                    .forEach(partial::add);
            edges.subList(edgeStarts[held], edges.size()).stream()
                    .filter(edge -> hit.test(edge.edgeSchema().properties()))
                    .forEach(partial::add);
        }
    }

    private LineRole role(Object row, LineRole usual) {
        return !partial.isEmpty() && usual != LineRole.INSERT && partial.contains(row) ? LineRole.PARTIAL : usual;
    }

    /** Notes the owners of the current record. One that deletes gives nothing but their deletion. */
    private void claim(Sync owned, long index, boolean deletes, RecordCursor records) {
        superseding.clear();
        if (changed != null && !records.continuesChange() && !changed.isEmpty()) {
            // Unlike clear(), this takes no longer once the set has been large.
            changed.removeIf(owner -> true);
        }
        for (Vertex vertex : ownVertices()) {
            if (vertex.vertexType().equals(owned.owns())) {
                String key = OwnershipRules.keyOf(vertex);
                boolean supersedes = changed != null && changed.add(key);
                counts.claims.add(
                        new OwnershipRules.Claim(owned.owns(), key, index, deletes, supersedes, records.isUndated()));
                if (supersedes) {
                    superseding.add(key);
                }
                if (deletes) {
                    batch.role(LineRole.DELETE);
                    batch.add(vertex);
                }
            }
        }
        if (deletes) {
            ownVertices().clear();
            edges.subList(edgeStarts[held], edges.size()).clear();
        }
    }

    private boolean isRuled(EdgeName type) {
        return ordersEdges
                && ruled.computeIfAbsent(
                        type,
                        name -> undoesEdges()
                                || SingleTargets.kind(
                                                plan.manifest().schema(), name.source(), name.relation(), name.target())
                                        != null);
    }

    private void encodeHeld(LineRole usual) {
        for (int record = 0; record < held; record++) {
            batch.startRecord();
            for (int i = vertexStarts[record]; i < vertexStarts[record + 1]; i++) {
                Vertex vertex = vertices.get(i);
                batch.role(role(vertex, changed != null && isFirstOfOwner(vertex) ? LineRole.REPLACE : usual));
                batch.add(vertex);
            }
            for (int i = edgeStarts[record]; i < edgeStarts[record + 1]; i++) {
                Edge edge = edges.get(i);
                LineRole role = role(edge, usual);
                batch.role(role);
                LineBatch.Route route = batch.route(edge);
                if (!(route.isDeclared() || plan.dynamicEdges())) {
                    counts.undeclared(route.name());
                } else if (isRuled(route.name()) || !route.addBetweenMade(edge)) {
                    refer(route, edge, role);
                }
            }
        }
        vertices.clear();
        edges.clear();
        if (!partial.isEmpty()) {
            partial.clear();
        }
        held = 0;
    }

    /** A record may give its owner in parts, which still merge. */
    private boolean isFirstOfOwner(Vertex vertex) {
        return vertex.vertexType().equals(Objects.requireNonNull(sync).owns())
                && superseding.remove(OwnershipRules.keyOf(vertex));
    }

    /** Takes an edge with an end that its record may only refer to. */
    private void refer(LineBatch.Route route, Edge edge, LineRole role) {
        Lookup source = lookup(edge.sourceLookup(), edge.sourceVertex());
        Lookup target = lookup(edge.targetLookup(), edge.targetVertex());
        boolean inOrder = isRuled(route.name());
        if (source == null && target == null && !inOrder) {
            route.add(edge);
        } else {
            counts.waits(route.name());
            waiting.add(new WaitingEdges.Kind(route.name(), edge.edgeSchema(), source, target, role, inOrder), edge);
        }
    }

    /** How the end is to be found among stored vertices, or null if it need not be. */
    private @Nullable Lookup lookup(@Nullable Lookup secondary, Vertex end) {
        if (secondary != null || batch.isMade(end)) {
            return secondary;
        }
        // A directory that appends all it receives is not asked whether it has a vertex.
        return checksEnds ? new Lookup(end.vertexSchema().identity().fields(), Lookup.OnAmbiguous.ALL) : null;
    }

    private void seeDigests() {
        for (Vertex vertex : ownVertices()) {
            if (unconverted.contains(vertex.vertexType())) {
                UnrecordedKeys.addDigested(vertex.vertexSchema(), vertex.propertyMap(), counts.seen.written);
            }
        }
    }

    /** Lets the page write the current record, in the form of a {@link WaitingPage}. */
    private void offer(long index, RecordCursor records) {
        waiting.startRecord(out -> {
            out.raw('[');
            out.value(index);
            out.raw(',');
            out.value(records.line());
            out.raw(',');
            out.value(GeneratedIds.of(vertices));
            out.raw(',');
            if (typed) {
                RecordPreview preview = RecordPreview.of(records.whole());
                out.value(preview.json());
                out.raw(',');
                out.value(preview.types());
            } else {
                byte[] json = records.json();
                if (json == null) {
                    out.value(records.whole());
                } else {
                    out.raw(json, 0, json.length);
                }
            }
            out.raw(']');
        });
    }

    /** Collects what the current record gives. */
    private final class Sink implements GraphSink {
        private final Consumer<Failure> failures;

        /** Whether the record deletes its owner, and so need not have anything else. */
        boolean deletes;

        /** Whether such a record lacks the identity of a vertex of the owned type, which may be one that it refers to. */
        boolean lacksIdentity;

        Sink(Consumer<Failure> failures) {
            this.failures = failures;
        }

        @Override
        public void vertex(Vertex vertex) {
            vertices.add(vertex);
        }

        @Override
        public void edge(Edge edge) {
            edges.add(edge);
        }

        @Override
        public void failure(Failure failure) {
            failures.accept(failure);
        }

        @Override
        public void dropped(Drop drop) {
            if (!deletes) {
                counts.dropped(drop);
            } else if (Deletions.lacksOwner(Objects.requireNonNull(sync), drop)) {
                lacksIdentity = true;
            } else if (drop.subject().equals(sync.owns())) {
                counts.dropped(drop);
            }
        }

        @Override
        public long maxEdgesPerStep() {
            return plan.maxEdgesPerStep();
        }

        @Override
        public FieldCoverage coverage() {
            return deletes ? FieldCoverage.IGNORED : coverage;
        }

        @Override
        public boolean hashesUnconverted(String vertexType) {
            return unconverted.contains(vertexType);
        }
    }
}

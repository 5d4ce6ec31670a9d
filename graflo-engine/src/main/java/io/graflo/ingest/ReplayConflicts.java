package io.graflo.ingest;

import io.graflo.errorfile.ReplaySplit;
import io.graflo.errorfile.ReplayedRecords;
import io.graflo.read.SplitScan;
import io.graflo.runtime.Edge;
import io.graflo.runtime.Failure;
import io.graflo.runtime.GraphSink;
import io.graflo.runtime.RecordRejectedException;
import io.graflo.runtime.Resource;
import io.graflo.runtime.Vertex;
import io.graflo.runtime.schema.EdgeType;
import io.graflo.runtime.schema.Identity;
import io.graflo.runtime.schema.MergeRule;
import io.graflo.runtime.schema.Property;
import io.graflo.runtime.schema.Sync;
import io.graflo.runtime.store.SingleTargets;
import io.graflo.runtime.store.StoredKeys;
import io.graflo.runtime.value.Key;
import io.graflo.spi.EdgeName;
import io.graflo.spi.GraphReader;
import io.graflo.spi.GraphTypes;
import io.graflo.spi.Json;
import io.graflo.spi.TypeName;
import io.graflo.spi.VertexName;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Finds the replayed records that may undo what came after them. A graph does not say which load gave a value, so one that
 * failed before the last load must replace none. One that the last load stored but for some values must still be stored so,
 * or else a later record of that load has changed it.
 */
final class ReplayConflicts implements GraphSink {
    private static final int MOST_HELD = 50_000;

    /**
     * A vertex or an edge, and the line of its record in the error file.
     *
     * @param failed the properties that it may replace
     */
    private record Given(Object row, int line, List<String> failed, Expectation expected) {}

    /** What must hold for a row of a {@code sync} resource, unless a later record has replaced or deleted its owner. */
    private enum Expectation {
        NONE,
        /** It is stored, with all its values. */
        STORED,
        /** It is an owned edge that may have lacked its target. Its source has no edge of its type to another. */
        ONLY_TARGET
    }

    private final GraphTypes types;
    private final StoredGraphLines stored;

    /** By type, and then by the vertex or the edge's source. */
    private final Map<TypeName, Map<Key, List<Given>>> held = new HashMap<>();

    private final BitSet lines = new BitSet();
    private int heldCount;
    private int line;

    /** What the current record gives. */
    private final List<Object> rows = new ArrayList<>();

    private ReplayConflicts(GraphTypes types, StoredGraphLines stored) {
        this.types = types;
        this.stored = stored;
    }

    /** The replay, in which those records fail again. */
    static ReplaySplit setAside(ReplaySplit replay, Resource resource, GraphTypes types, StoredGraphLines stored) {
        ReplayConflicts conflicts = new ReplayConflicts(types, stored);
        SplitScan.read(replay, resource.input(), resource.format(), Long.MAX_VALUE, at -> conflicts.take(resource, at));
        conflicts.compare();
        return replay.settingAside(conflicts.lines);
    }

    private void take(Resource resource, SplitScan at) {
        ReplayedRecords entry = (ReplayedRecords) at.cursor();
        Map<String, ?> record = entry.record();
        line = Math.toIntExact(at.line());
        boolean latest = entry.failedInLastLoad();
        boolean syncs = resource.sync() != null;
        // Without sync, a record that lacked ends only adds what is not there.
        boolean storedInPart = entry.lackedOnlyEnds() ? syncs : latest && entry.lackedOnlyValues();
        if (record == null || (!storedInPart && (latest || entry.lackedOnlyEnds()))) {
            return;
        }
        if (syncs && !storedInPart) {
            // A later load may have cleared or deleted what the record gives, which leaves nothing to compare.
            lines.set(line);
            return;
        }
        rows.clear();
        try {
            resource.cast(record, this);
        } catch (RecordRejectedException again) {
            // The replay itself reports it.
        }
        if (!storedInPart) {
            rows.forEach(this::holdEarlier);
        } else if (!syncs || !resource.deletes(record)) {
            holdStored(entry.lackedOnlyEnds() ? List.of() : entry.nulledFields(), resource.sync());
        }
        if (heldCount >= MOST_HELD) {
            compare();
        }
    }

    @Override
    public void vertex(Vertex vertex) {
        rows.add(vertex);
    }

    @Override
    public void edge(Edge edge) {
        rows.add(edge);
    }

    private void holdEarlier(Object row) {
        if (!(row instanceof Edge edge && isLookedUp(edge))) {
            hold(new Given(row, line, List.of(), Expectation.NONE));
        } else if (stored.count(typeOf(edge)) > 0
                && (replacesTarget(edge)
                        || edge.propertyMap().keySet().stream().anyMatch(name -> types.updates(typeOf(edge), name)))) {
            // Its key is not known before its ends are found.
            lines.set(line);
        }
    }

    /** Nothing can be told if a field that failed went into properties of other names. */
    private void holdStored(List<String> failed, @Nullable Sync sync) {
        Predicate<String> isProperty =
                field -> rows.stream().anyMatch(row -> Property.indexOf(types.properties(typeOf(row)), field) >= 0);
        if (failed.stream().allMatch(isProperty)) {
            rows.stream()
                    .filter(row -> wasStored(row, failed))
                    .forEach(row -> hold(
                            new Given(row, line, failed, sync == null ? Expectation.NONE : expectation(row, sync))));
        }
    }

    private Expectation expectation(Object row, Sync sync) {
        if (!(row instanceof Edge edge)) {
            return ((Vertex) row).vertexType().equals(sync.owns()) ? Expectation.STORED : Expectation.NONE;
        }
        EdgeName type = (EdgeName) typeOf(edge);
        if (sync.edges().stream().noneMatch(owned -> owned.includes(type.source(), type.relation(), type.target()))) {
            return Expectation.NONE;
        }
        if (isMade(edge.sourceVertex()) && isMade(edge.targetVertex())) {
            return Expectation.STORED;
        }
        boolean alone =
                rows.stream().filter(other -> typeOf(other).equals(type)).count() == 1;
        return alone && type.source().equals(sync.owns()) ? Expectation.ONLY_TARGET : Expectation.NONE;
    }

    private boolean isMade(Vertex end) {
        return rows.contains(end);
    }

    /** Whether the first attempt stored it under the key that it has now. */
    private boolean wasStored(Object row, List<String> failed) {
        if (row instanceof Edge edge) {
            return !isLookedUp(edge)
                    && !types.edge((EdgeName) typeOf(edge)).undeclared()
                    && failed.stream().noneMatch(edge.propertyMap()::containsKey)
                    && wasStored(edge.sourceVertex(), failed)
                    && wasStored(edge.targetVertex(), failed);
        }
        Identity identity = ((Vertex) row).vertexSchema().identity();
        return identity.mode() == Identity.Mode.NATURAL && Collections.disjoint(identity.fields(), failed);
    }

    private static boolean isLookedUp(Edge edge) {
        return edge.sourceLookup() != null || edge.targetLookup() != null;
    }

    private static TypeName typeOf(Object row) {
        return row instanceof Edge edge
                ? new EdgeName(
                        edge.sourceVertex().vertexType(),
                        edge.relationName(),
                        edge.targetVertex().vertexType())
                : new VertexName(((Vertex) row).vertexType());
    }

    @Override
    public void failure(Failure again) {}

    private void hold(Given given) {
        held.computeIfAbsent(typeOf(given.row()), unused -> new HashMap<>())
                .computeIfAbsent(StoredKeys.of(start(given.row())), unused -> new ArrayList<>(1))
                .add(given);
        heldCount++;
    }

    private static Vertex start(Object row) {
        return row instanceof Edge edge ? edge.sourceVertex() : (Vertex) row;
    }

    private void compare() {
        held.forEach(this::compare);
        held.clear();
        heldCount = 0;
    }

    private void compare(TypeName type, Map<Key, List<Given>> byStart) {
        Set<Given> met = Collections.newSetFromMap(new IdentityHashMap<>());
        stored.some(
                type,
                GraphReader.End.SOURCE,
                byStart.values().stream()
                        .map(given -> StoredGraphLines.keyOf(start(given.get(0).row())))
                        .collect(Collectors.toSet()),
                found -> {
                    for (Object old : found.values(types)) {
                        for (Given given : byStart.getOrDefault(StoredKeys.of(start(old)), List.of())) {
                            boolean same = hasKeyOf(given.row(), old);
                            if (same) {
                                met.add(given);
                            }
                            if (same ? replacesValue(type, given, old) : displaces(given, (Edge) old)) {
                                lines.set(given.line());
                            }
                        }
                    }
                });
        byStart.values().stream()
                .flatMap(List::stream)
                .filter(given -> given.expected() == Expectation.STORED && !met.contains(given))
                .forEach(given -> lines.set(given.line()));
    }

    /** Both are the same vertex, or start at it. */
    private boolean hasKeyOf(Object row, Object old) {
        if (!(row instanceof Edge edge && old instanceof Edge oldEdge)) {
            return true;
        }
        EdgeType declared = types.edge((EdgeName) typeOf(edge));
        return StoredKeys.of(edge, declared).equals(StoredKeys.of(oldEdge, declared));
    }

    private boolean displaces(Given given, Edge old) {
        Edge edge = (Edge) given.row();
        return (replacesTarget(edge) || given.expected() == Expectation.ONLY_TARGET)
                && !StoredKeys.of(edge.targetVertex()).equals(StoredKeys.of(old.targetVertex()));
    }

    private boolean replacesTarget(Edge edge) {
        return SingleTargets.kind(types.schema(), edge) == MergeRule.Kind.REPLACE;
    }

    private static Map<String, Object> valuesOf(Object row) {
        return row instanceof Edge edge ? edge.propertyMap() : ((Vertex) row).propertyMap();
    }

    private boolean replacesValue(TypeName type, Given given, Object storedRow) {
        Map<String, Object> old = valuesOf(storedRow);
        Map<String, Object> values = valuesOf(given.row());
        if (given.expected() == Expectation.STORED
                && values.keySet().stream()
                        .anyMatch(name ->
                                !old.containsKey(name) && !given.failed().contains(name))) {
            return true;
        }
        Map<String, Object> merged = types.merge(type, old, values);
        return old.entrySet().stream()
                .anyMatch(value -> !value.getValue().equals("")
                        && !given.failed().contains(value.getKey())
                        && !types.unions(type).contains(value.getKey())
                        && !Json.text(value.getValue()).equals(Json.text(merged.get(value.getKey()))));
    }
}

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
     * @param required whether it must be stored, since only a later record can have deleted it
     */
    private record Given(Object row, int line, List<String> failed, boolean required) {}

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
        if (record == null || entry.lackedOnlyEnds() || (latest && !entry.lackedOnlyValues())) {
            return;
        }
        if (resource.sync() != null && !latest) {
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
        if (!latest) {
            rows.forEach(this::holdEarlier);
        } else if (resource.sync() == null || !resource.deletes(record)) {
            holdLatest(entry.nulledFields(), resource.sync() != null);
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
            hold(new Given(row, line, List.of(), false));
        } else if (stored.count(typeOf(edge)) > 0
                && (replacesTarget(edge)
                        || edge.propertyMap().keySet().stream().anyMatch(name -> types.updates(typeOf(edge), name)))) {
            // Its key is not known before its ends are found.
            lines.set(line);
        }
    }

    /** Nothing can be told if a field that failed went into properties of other names. */
    private void holdLatest(List<String> failed, boolean syncs) {
        Predicate<String> isProperty =
                field -> rows.stream().anyMatch(row -> Property.indexOf(types.properties(typeOf(row)), field) >= 0);
        if (failed.stream().allMatch(isProperty)) {
            rows.stream()
                    .filter(row -> wasStored(row, failed))
                    .forEach(row -> hold(new Given(row, line, failed, syncs)));
        }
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
                            if (same ? replacesValue(type, given, old) : displaces((Edge) given.row(), (Edge) old)) {
                                lines.set(given.line());
                            }
                        }
                    }
                });
        byStart.values().stream()
                .flatMap(List::stream)
                .filter(given -> given.required() && !met.contains(given))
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

    private boolean displaces(Edge edge, Edge old) {
        return replacesTarget(edge) && !StoredKeys.of(edge.targetVertex()).equals(StoredKeys.of(old.targetVertex()));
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
        Map<String, Object> merged = types.merge(type, old, values);
        return old.entrySet().stream()
                .anyMatch(value -> !value.getValue().equals("")
                        && !given.failed().contains(value.getKey())
                        && !types.unions(type).contains(value.getKey())
                        && !Json.text(value.getValue()).equals(Json.text(merged.get(value.getKey()))));
    }
}

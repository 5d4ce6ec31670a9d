package io.graflo.ingest;

import io.graflo.errorfile.ReplaySplit;
import io.graflo.read.SplitScan;
import io.graflo.runtime.Edge;
import io.graflo.runtime.Failure;
import io.graflo.runtime.GraphSink;
import io.graflo.runtime.RecordRejectedException;
import io.graflo.runtime.Resource;
import io.graflo.runtime.Vertex;
import io.graflo.runtime.schema.MergeRule;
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
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * Finds the replayed records that failed before the target's last load, and would replace a stored value. A graph does not
 * say which load gave a value, so nothing tells which of the two is later.
 */
final class ReplayConflicts implements GraphSink {
    private static final int MOST_HELD = 50_000;

    /** A vertex or an edge, and the line of its record in the error file. */
    private record Given(Object row, int line) {}

    private final GraphTypes types;
    private final StoredGraphLines stored;

    /** By type, and then by the vertex or the edge's source. */
    private final Map<TypeName, Map<Key, List<Given>>> held = new HashMap<>();

    private final BitSet lines = new BitSet();
    private int heldCount;
    private int line;

    private ReplayConflicts(GraphTypes types, StoredGraphLines stored) {
        this.types = types;
        this.stored = stored;
    }

    /** The replay, in which those records fail again. */
    static ReplaySplit setAside(
            ReplaySplit replay, Resource resource, GraphTypes types, StoredGraphLines stored, LoadNumber last) {
        ReplayConflicts conflicts = new ReplayConflicts(types, stored);
        SplitScan.read(
                replay.except(last.stored()),
                resource.input(),
                resource.format(),
                Long.MAX_VALUE,
                at -> conflicts.take(resource, at));
        conflicts.compare();
        return replay.settingAside(conflicts.lines);
    }

    private void take(Resource resource, SplitScan at) {
        Map<String, ?> record = at.cursor().record();
        line = Math.toIntExact(at.line());
        if (record == null || at.cursor().lackedOnlyEnds()) {
            return;
        }
        if (resource.sync() != null) {
            // A later load may have cleared or deleted what the record gives, which leaves nothing to compare.
            lines.set(line);
            return;
        }
        try {
            resource.cast(record, this);
        } catch (RecordRejectedException again) {
            // The replay itself reports it.
        }
        if (heldCount >= MOST_HELD) {
            compare();
        }
    }

    @Override
    public void vertex(Vertex vertex) {
        hold(new VertexName(vertex.vertexType()), vertex);
    }

    @Override
    public void edge(Edge edge) {
        EdgeName type = new EdgeName(
                edge.sourceVertex().vertexType(),
                edge.relationName(),
                edge.targetVertex().vertexType());
        if (edge.sourceLookup() == null && edge.targetLookup() == null) {
            hold(type, edge);
        } else if (stored.count(type) > 0
                && (replacesTarget(edge)
                        || edge.propertyMap().keySet().stream().anyMatch(name -> types.updates(type, name)))) {
            // Its key is not known before its ends are found.
            lines.set(line);
        }
    }

    @Override
    public void failure(Failure again) {}

    private void hold(TypeName type, Object row) {
        held.computeIfAbsent(type, unused -> new HashMap<>())
                .computeIfAbsent(StoredKeys.of(start(row)), unused -> new ArrayList<>(1))
                .add(new Given(row, line));
        heldCount++;
    }

    private static Vertex start(Object row) {
        return row instanceof Edge edge ? edge.sourceVertex() : (Vertex) row;
    }

    private void compare() {
        held.forEach((type, rows) -> stored.some(
                type,
                GraphReader.End.SOURCE,
                rows.values().stream()
                        .map(given -> StoredGraphLines.keyOf(start(given.get(0).row())))
                        .collect(Collectors.toSet()),
                found -> {
                    for (Object old : found.values(types)) {
                        rows.getOrDefault(StoredKeys.of(start(old)), List.of()).stream()
                                .filter(given -> replaces(type, given.row(), old))
                                .forEach(given -> lines.set(given.line()));
                    }
                }));
        held.clear();
        heldCount = 0;
    }

    private boolean replaces(TypeName type, Object row, Object old) {
        if (!(row instanceof Edge edge && old instanceof Edge oldEdge && type instanceof EdgeName name)) {
            return replaces(type, ((Vertex) row).propertyMap(), ((Vertex) old).propertyMap());
        }
        if (!StoredKeys.of(edge.targetVertex()).equals(StoredKeys.of(oldEdge.targetVertex()))) {
            return replacesTarget(edge);
        }
        return StoredKeys.of(edge, types.edge(name)).equals(StoredKeys.of(oldEdge, types.edge(name)))
                && replaces(type, edge.propertyMap(), oldEdge.propertyMap());
    }

    private boolean replacesTarget(Edge edge) {
        return SingleTargets.kind(types.schema(), edge) == MergeRule.Kind.REPLACE;
    }

    private boolean replaces(TypeName type, Map<String, Object> values, Map<String, Object> old) {
        Map<String, Object> merged = types.merge(type, old, values);
        return old.entrySet().stream()
                .anyMatch(value -> !value.getValue().equals("")
                        && !types.unions(type).contains(value.getKey())
                        && !Json.text(value.getValue()).equals(Json.text(merged.get(value.getKey()))));
    }
}

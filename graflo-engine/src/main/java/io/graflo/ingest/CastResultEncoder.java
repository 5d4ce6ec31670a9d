package io.graflo.ingest;

import io.graflo.ingest.lines.LineBatch;
import io.graflo.runtime.Edge;
import io.graflo.runtime.Vertex;
import io.graflo.runtime.schema.Lookup;
import org.jspecify.annotations.Nullable;

/** Sorts what the records of one chunk were cast into: lines to store, edges that must wait, and things to count. */
final class CastResultEncoder {
    /** HotSpot inlines no method whose result is of a class that is not loaded, even if it is always null. */
    @SuppressWarnings("UnusedVariable")
    private static final Class<Lookup> LOADED = Lookup.class;

    private final LineBatch batch;
    private final BatchCounts counts;
    private final WaitingPageWriter waiting;
    private final boolean dynamicEdges;

    /** A directory that appends all it receives is not asked whether it has a vertex, unless a secondary key is. */
    private final boolean checksEnds;

    CastResultEncoder(IngestPlan plan, LineBatch batch, BatchCounts counts, WaitingPageWriter waiting) {
        this.batch = batch;
        this.counts = counts;
        this.waiting = waiting;
        dynamicEdges = plan.dynamicEdges();
        checksEnds = plan.merge() || plan.toDatabase();
    }

    void sort(CastOutput output) {
        int edges = 0;
        for (int vertices = 0; vertices < output.vertexCount; vertices++) {
            Vertex vertex = output.vertices[vertices];
            if (vertex != null) {
                batch.add(vertex);
                continue;
            }
            for (Edge edge = output.edges[edges++]; edge != null; edge = output.edges[edges++]) {
                LineBatch.Route route = batch.route(edge);
                if (!(route.isDeclared() || dynamicEdges)) {
                    counts.undeclared(route.name());
                } else if (!route.addBetweenMade(edge)) {
                    refer(route, edge);
                }
            }
            batch.startRecord();
        }
        output.clear();
    }

    /** Takes an edge with an end that its record may only refer to. */
    private void refer(LineBatch.Route route, Edge edge) {
        Lookup source = lookup(edge.sourceLookup(), edge.sourceVertex());
        Lookup target = lookup(edge.targetLookup(), edge.targetVertex());
        if (source == null && target == null) {
            route.add(edge);
        } else {
            counts.waits(route.name());
            waiting.add(route.name(), edge, source, target);
        }
    }

    /** How the end is to be found among stored vertices, or null if it need not be. */
    private @Nullable Lookup lookup(@Nullable Lookup secondary, Vertex end) {
        if (secondary != null || batch.isMade(end)) {
            return secondary;
        }

        return checksEnds ? WaitingEdges.byIdentity(end.vertexSchema()) : null;
    }
}

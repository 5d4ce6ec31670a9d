package io.graflo.ingest;

import io.graflo.graph.LineBatch;
import io.graflo.runtime.Drop;
import io.graflo.runtime.Edge;
import io.graflo.runtime.Failure;
import io.graflo.runtime.GraphSink;
import io.graflo.runtime.Vertex;
import io.graflo.runtime.schema.Lookup;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Sorts what the records of one chunk are cast into: lines to store, edges that must wait, and things to count. */
final class BatchSink implements GraphSink {
    private final IngestPlan plan;
    private final LineBatch batch;
    private final BatchCounts counts;
    private final WaitingEdges.Page waiting;

    /** A directory that appends all it receives is not asked whether it has a vertex, unless a secondary key is. */
    private final boolean checksEnds;

    private Consumer<Failure> failures = failure -> {};

    BatchSink(IngestPlan plan, LineBatch batch, BatchCounts counts, WaitingEdges.Page waiting) {
        this.plan = plan;
        this.batch = batch;
        this.counts = counts;
        this.waiting = waiting;
        checksEnds = plan.merge() || plan.toDatabase();
    }

    void startRecord(Consumer<Failure> recordFailures) {
        failures = recordFailures;
        batch.startRecord();
    }

    @Override
    public void vertex(Vertex vertex) {
        batch.add(vertex);
        counts.spellings.see(vertex);
    }

    @Override
    public void edge(Edge edge) {
        LineBatch.Route route = batch.route(edge);
        if (!route.isDeclared() && !plan.dynamicEdges()) {
            counts.undeclared(route.name());
            return;
        }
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
        counts.spellings.see(end);
        return checksEnds ? WaitingEdges.byIdentity(end.vertexSchema()) : null;
    }

    @Override
    public void failure(Failure failure) {
        failures.accept(failure);
    }

    @Override
    public void dropped(Drop drop) {
        counts.dropped(drop);
    }

    @Override
    public long maxEdgesPerStep() {
        return plan.maxEdgesPerStep();
    }
}

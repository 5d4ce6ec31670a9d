package io.graflo.ingest;

import io.graflo.graph.GraphTarget;
import io.graflo.graph.GraphTypes;
import io.graflo.graph.LineBatch;
import io.graflo.graph.Lines;
import io.graflo.read.Feed;
import io.graflo.read.Records;
import io.graflo.run.ChunkFailures;
import io.graflo.run.ChunkWork;
import io.graflo.run.Run;
import io.graflo.run.Summary;
import io.graflo.run.Tally;
import io.graflo.runtime.RecordRejectedException;
import io.graflo.runtime.Resource;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;

/**
 * One load into an open target: resource after resource, chunk after chunk. An engine that spreads a load has one of
 * these for each part, and uses the public methods.
 */
public final class Load implements AutoCloseable {
    private final IngestPlan plan;
    private final Run run;
    private final GraphTypes types;
    private final GraphTarget target;
    private final GraphCounts counts;
    private final WaitingEdges waiting;

    /** Batches that are stored, whose buffers the next ones take over. */
    private final Queue<LineBatch> spent = new ConcurrentLinkedQueue<>();

    /** Starts a load, or a part of one. */
    public Load(IngestPlan plan, Run run, GraphTypes types, GraphTarget target) {
        this.plan = plan;
        this.run = run;
        this.types = types;
        this.target = target;
        counts = new GraphCounts(types.schema(), run.tally());
        waiting = new WaitingEdges(types);
    }

    void read(Resource resource, List<Feed> feeds) {
        for (Feed feed : feeds) {
            cast(resource, feed);
        }
        waiting.resolve(target, run, (resolved, batch) -> storing(batch, resolved));
    }

    /** Stores what the records give, except for edges whose ends must be found, which wait. */
    public void cast(Resource resource, Feed feed) {
        run.read(resource.name(), feed, resource.input(), resource.format(), () -> new Casting(resource));
    }

    /** Gives away the edges that wait, and counts in {@code unmatched} what is dropped if their ends never come. */
    public void handOver(Consumer<WaitingParcel> parcels, Tally unmatched) {
        waiting.handOver(parcels);
        waiting.giveUp(unmatched);
    }

    /** Stores the edges of a parcel whose ends the target has, and treats those that wait on as {@link #handOver}. */
    public void resolve(WaitingParcel parcel, Consumer<WaitingParcel> later, Tally unmatched) {
        try (WaitingEdges edges = new WaitingEdges(types, parcel)) {
            edges.resolve(target, run, (resolved, batch) -> storing(batch, resolved));
            edges.handOver(later);
            edges.giveUp(unmatched);
        }
    }

    /** What it has counted. */
    public GraphCounts.Part counts() {
        return counts.toPart();
    }

    Summary finish() {
        waiting.giveUp(run.tally());
        run.progress("writing", -1);
        target.commit();
        target.notes().forEach(run.tally()::note);
        return run.summary(counts.finish(target::count));
    }

    /** Prepares a batch on this thread, and gives what counts and stores it in its turn. */
    private Runnable storing(LineBatch batch, BatchCounts own) {
        List<Lines> lines = batch.lines();
        Runnable store = target.prepare(lines);
        return () -> {
            counts.add(own, lines);
            store.run();
            spent.add(batch);
        };
    }

    @Override
    public void close() {
        waiting.close();
    }

    private final class Casting implements ChunkWork {
        private final Resource resource;
        private final LineBatch batch = new LineBatch(types, spent.poll());
        private final BatchCounts own = new BatchCounts();
        private final WaitingEdges.Page page = waiting.newPage();

        Casting(Resource resource) {
            this.resource = resource;
        }

        @Override
        public void take(Records records, ChunkFailures failures) {
            CastOutput output = new CastOutput(failures, own, plan.maxEdgesPerStep());
            Sorter sorter = new Sorter(plan, batch, own, page);
            for (; records.next(); failures.endRecord()) {
                Map<String, ?> record = records.record();
                Map<String, ?> exact = record == null ? null : records.withWideFloatsAsText();
                try {
                    if (record == null) {
                        failures.malformed(records.fault());
                    } else if (exact != null) {
                        ExactCast.cast(resource, record, exact, output);
                    } else {
                        resource.cast(record, output);
                    }
                } catch (RecordRejectedException e) {
                    failures.accept(e.failure());
                }
                if (output.endRecord()) {
                    sorter.sort(output);
                }
                if (failures.any()) {
                    failures.keep(records.line(), records.whole());
                }
            }
            sorter.sort(output);
            own.spellings = batch.spellings();
        }

        @Override
        public Runnable finish() {
            Runnable store = storing(batch, own);
            return () -> {
                store.run();
                waiting.add(page);
            };
        }
    }
}

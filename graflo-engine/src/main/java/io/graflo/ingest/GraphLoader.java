package io.graflo.ingest;

import io.graflo.ingest.keys.KeySpellings;
import io.graflo.ingest.lines.LineBatch;
import io.graflo.ingest.lines.LineBuffer;
import io.graflo.run.ChunkFailures;
import io.graflo.run.ChunkWork;
import io.graflo.run.ChunkWorkFactory;
import io.graflo.run.FailedRecord;
import io.graflo.run.RunContext;
import io.graflo.run.Summary;
import io.graflo.runtime.Resource;
import io.graflo.runtime.input.FieldCoverage;
import io.graflo.runtime.input.NeededField;
import io.graflo.spi.GraphTypes;
import io.graflo.spi.RunStoppedException;
import io.graflo.spi.source.NumberStyle;
import io.graflo.spi.source.RecordCursor;
import io.graflo.spi.source.SourceSplit;
import io.graflo.spi.source.SplitReader;
import io.graflo.spi.source.ValueTyping;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One load into an open target: resource after resource, chunk after chunk. An engine that spreads a load has one of
 * these for each part, and uses the public methods.
 */
public final class GraphLoader implements AutoCloseable {
    private final IngestPlan plan;
    private final RunContext run;
    private final GraphTypes types;
    private final GraphTarget target;
    private final GraphCounts counts;
    private final WaitingEdges waiting;

    /** Batches that are stored, whose buffers the next ones take over. */
    private final Queue<LineBatch> spent = new ConcurrentLinkedQueue<>();

    private final Set<String> unconverted;

    /** The lines of a source that may yet be refused, which a database could not take back; and their spellings. */
    private final SpooledLines held = new SpooledLines();

    private KeySpellings heldSpellings = new KeySpellings();
    private final long failuresBefore;
    private int inputs;

    /** Starts a load, or a part of one. */
    public GraphLoader(IngestPlan plan, RunContext run, GraphTypes types, GraphTarget target) {
        this.plan = plan;
        this.run = run;
        this.types = types;
        this.target = target;
        counts = new GraphCounts(types.schema(), run.tally());
        waiting = new WaitingEdges(types);
        unconverted = target.unconverted();
        failuresBefore = run.tally().failureCount();
    }

    /** @param later the resources that the load reads after this one */
    void read(Resource resource, List<SourceSplit> feeds, List<Resource> later) {
        boolean whole = plan.readsWholeSources(resource.name());
        List<NeededField> absent = new ArrayList<>(resource.input().needs());
        for (SourceSplit feed : feeds) {
            FieldCoverage coverage = cast(
                    resource,
                    feed,
                    whole && plan.toDatabase() && target instanceof StreamingTarget,
                    source -> absent.removeIf(need -> !source.absent().containsAll(need.anyOf())));
            if (whole) {
                check(feed.name(), coverage);
            }
        }
        if (target instanceof StagedTarget staged) {
            absent.forEach(need -> staged.absentFields.add("resource '" + resource.name() + "' found no field '"
                    + need.anyOf().get(0) + "'"));
        }
        if (waiting.searches().stream().noneMatch(search -> search.waitsFor(later, types))) {
            waiting.resolve(target, run, this::resolved);
        }
    }

    /**
     * Refuses a source that lacks fields which its resource cannot do without.
     *
     * @throws RunStoppedException if it does
     */
    public static void check(String source, FieldCoverage coverage) {
        String refusal = coverage.refusal();
        if (refusal != null) {
            throw new RunStoppedException(source + ": " + refusal);
        }
    }

    /** Stores what the records give, except for edges whose ends must be found, and tells which fields they had. */
    public FieldCoverage cast(Resource resource, SourceSplit feed) {
        return cast(resource, feed, false, source -> {});
    }

    private FieldCoverage cast(Resource resource, SourceSplit feed, boolean holds, Consumer<SplitReader> afterwards) {
        FieldCoverage coverage = new FieldCoverage();
        int input = inputs++;
        List<SplitReader> opened = new ArrayList<>();
        run.read(resource.name(), feed, resource.input(), resource.format(), source -> {
            opened.add(source);
            Set<String> changed = resource.sync() != null && feed.isChangeLog() ? new HashSet<>() : null;
            return new ChunkWorkFactory() {
                @Override
                public ChunkWork create(ValueTyping typing, @Nullable NumberStyle numbers) {
                    String locale = numbers == null ? null : numbers.tag();
                    return new Casting(resource, feed, typing, locale, input, coverage, holds, changed);
                }

                @Override
                public boolean isSequential() {
                    return changed != null;
                }
            };
        });
        opened.forEach(afterwards);
        return coverage;
    }

    /** Gives away the edges that wait. */
    public void handOver(Consumer<WaitingParcel> parcels) {
        waiting.handOver(parcels);
    }

    /** Stores the edges of a parcel whose ends the target has, and gives away those that wait on. */
    public void resolve(WaitingParcel parcel, Consumer<WaitingParcel> later) {
        try (WaitingEdges edges = new WaitingEdges(types, parcel)) {
            edges.resolve(target, run, this::resolved);
            edges.handOver(later);
        }
    }

    /** What it has counted. */
    public GraphCounts.Part counts() {
        return counts.toPart();
    }

    /**
     * @param rejectedBefore how many records earlier rounds of the run rejected
     * @param complete false if a source stopped early
     */
    Summary finish(StoreTarget store, Map<String, String> checkpoints, long rejectedBefore, boolean complete) {
        waiting.handOver(parcel -> parcel.fail(types, run));
        run.progress("writing", -1);
        Map<String, String> reached = counts().written().isEmpty() ? store.ofNoRows(checkpoints) : checkpoints;
        return run.summary(counts.finish(store.commit(
                reached,
                complete ? counts.lost(run) - rejectedBefore : Long.MAX_VALUE,
                run.tally().failureCount() > failuresBefore,
                run.tally()::note)));
    }

    /** Prepares a batch of edges that found their ends, and gives what counts and stores it in its turn. */
    private Runnable resolved(BatchCounts own, LineBatch batch) {
        batch.addSpellings(own.seen.written);
        Runnable store = target.prepare(batch.lines());
        return () -> {
            counts.add(own, batch.lines());
            target.admit(own.seen.written, "");
            store.run();
            if (!own.ruled.isEmpty()) {
                storeInOrder(own.ruled);
            }
        };
    }

    private void storeInOrder(List<RuledEdge> edges) {
        List<FailedRecord> failures = new ArrayList<>();
        LineBatch batch = new LineBatch(types);
        for (RuledEdge edge : ((StagedTarget) target).admit(edges, failures::add)) {
            batch.role(edge.role());
            batch.add(edge.edge());
        }
        run.record(failures);
        resolved(new BatchCounts(), batch).run();
    }

    @Override
    public void close() {
        try (held) {
            waiting.close();
        }
    }

    private final class Casting implements ChunkWork {
        private final String resource;
        private final String source;
        private final ValueTyping typing;
        private final @Nullable String locale;
        private final int input;
        private final FieldCoverage coverage;
        private final boolean holds;
        private final ChunkCaster caster;
        private long recordsBefore;
        private long linesBefore;

        Casting(
                Resource resource,
                SourceSplit feed,
                ValueTyping typing,
                @Nullable String locale,
                int input,
                FieldCoverage coverage,
                boolean holds,
                @Nullable Set<String> changed) {
            this.resource = resource.name();
            this.source = feed.name();
            this.typing = typing;
            this.locale = locale;
            this.input = input;
            this.coverage = coverage;
            this.holds = holds;
            caster = new ChunkCaster(
                    plan,
                    resource,
                    typing == ValueTyping.TYPED,
                    changed,
                    unconverted,
                    new LineBatch(types, target.takesValues(), spent.poll()),
                    waiting.newPage());
        }

        @Override
        public void take(RecordCursor records, ChunkFailures failures) {
            caster.take(records, failures);
        }

        @Override
        public void startsAt(long records, long lines) {
            recordsBefore = records;
            linesBefore = lines;
        }

        @Override
        public Runnable finish() {
            caster.batch.addSpellings(caster.counts.seen.written);
            List<LineBuffer> lines = caster.batch.lines();
            Runnable store = target.prepare(lines);
            return () -> {
                counts.add(caster.counts, lines);
                coverage.addAll(caster.coverage);
                heldSpellings.addAll(caster.counts.seen.written);
                if (holds && coverage.refusal() != null) {
                    lines.forEach(held::add);
                } else {
                    target.admit(heldSpellings, source + ": ");
                    heldSpellings = new KeySpellings();
                    held.drain(earlier -> target.prepare(List.of(earlier)).run());
                    store.run();
                }
                if (target instanceof StagedTarget staged) {
                    staged.claim(caster.counts.claims, RuledEdge.position(input, recordsBefore));
                }
                spent.add(caster.batch);
                waiting.add(
                        new WaitingPage.Origin(resource, source, typing, locale, input, recordsBefore, linesBefore),
                        caster.waiting);
            };
        }
    }
}

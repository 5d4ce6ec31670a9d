package io.graflo.ingest;

import io.graflo.build.DatasetFeeds;
import io.graflo.errorfile.ReplaySplit;
import io.graflo.run.FatalErrors;
import io.graflo.run.RunContext;
import io.graflo.run.RunOptions;
import io.graflo.run.StreamRounds;
import io.graflo.run.Summary;
import io.graflo.runtime.Resource;
import io.graflo.spi.GraphTypes;
import io.graflo.spi.RunStoppedException;
import io.graflo.spi.source.SourceSplit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Loads in this JVM, on all its cores. */
final class LocalIngestEngine implements IngestEngine {
    @Override
    public String name() {
        return LOCAL;
    }

    @Override
    public Summary run(IngestPlan plan, RunOptions options) {
        try (RunContext run = plan.mode().dryRun() ? new RunContext(options, failed -> {}) : new RunContext(options);
                DatasetFeeds datasets = new DatasetFeeds(plan.manifest(), run, plan.datasets(), plan.target());
                StreamRounds rounds = new StreamRounds(run)) {
            SourceCheckpoints sources = new SourceCheckpoints(plan, run.feeds(), rounds);
            List<Summary.Stored> stored = load(
                    plan,
                    run,
                    sources,
                    checkpoints -> plan.inputs(
                            run, datasets, (resource, connector) -> sources.open(resource, connector, checkpoints)));
            while (rounds.next()) {
                Summary committed = run.summary(stored);
                try {
                    stored = Summary.Stored.sum(
                            stored, load(plan, run, sources, checkpoints -> sources.resume(checkpoints.get())));
                } catch (RunStoppedException e) {
                    throw afterCommits(e, committed);
                }
            }
            return run.summary(stored);
        } catch (OutOfMemoryError e) {
            throw FatalErrors.outOfMemory(e, "give Java more with -Xmx, or use fewer --threads");
        }
    }

    /** A run that stops has no summary, so its message says what stands. */
    private static RunStoppedException afterCommits(RunStoppedException stop, Summary committed) {
        long records =
                committed.records().values().stream().mapToLong(Long::longValue).sum();
        long failures = committed.failureCount();
        return new RunStoppedException(
                stop.getMessage() + " (the run had committed " + records + " records before"
                        + (failures == 0 ? "" : ", whose " + failures + " failures are in " + committed.errorFile())
                        + ")",
                stop);
    }

    /** Reads and commits the inputs that are found from the target's checkpoints. */
    private static List<Summary.Stored> load(
            IngestPlan plan,
            RunContext run,
            SourceCheckpoints sources,
            Function<Supplier<Map<String, String>>, Map<String, List<SourceSplit>>> findInputs) {
        GraphTypes types = new GraphTypes(plan.manifest().schema());
        long rejectedBefore = GraphCounts.rejected(run);
        try (LateTarget target = new LateTarget(resumes -> plan.open(
                        types, run.options().directory(), run.options().environment(), run.workers(), resumes));
                sources) {
            Map<String, List<SourceSplit>> inputs =
                    findInputs.apply(() -> target.get(true).checkpoints());
            plan.checkCovered(inputs.keySet());
            StoreTarget store = target.get(false);
            if (plan.replay() == null) {
                run.startLoad(store.loadNumber().next(plan.mode()));
            } else {
                store.startReplay();
                run.startLoad(store.loadNumber().stored());
            }
            if (plan.replay() != null && !plan.mode().force() && (plan.merge() || plan.toDatabase())) {
                inputs.forEach((name, feeds) -> feeds.replaceAll(feed -> feed instanceof ReplaySplit replay
                        ? store.guard(replay, plan.manifest().resource(name), run.workers())
                        : feed));
            }
            try (GraphLoader load = new GraphLoader(plan, run, types, store)) {
                List<Resource> later = new ArrayList<>(
                        inputs.keySet().stream().map(plan.manifest()::resource).toList());
                inputs.values().forEach(feeds -> load.read(later.remove(0), feeds, later));
                String failure = sources.failure();
                if (failure == null) {
                    Summary summary = load.finish(store, sources.reached(), rejectedBefore, true);
                    if (store.isCheckpointed()) {
                        sources.committed();
                    }
                    return summary.stored();
                }
                // What came before the failure is kept with its checkpoint, but it is not all that a mirror needs.
                if (!plan.mode().mirror()) {
                    load.finish(store, sources.reached(), rejectedBefore, false);
                }
                throw new RunStoppedException(failure);
            }
        }
    }

    /** Opens the target when it is first needed, so that a run whose files are missing makes none. */
    private static final class LateTarget implements AutoCloseable {
        private final Function<Boolean, StoreTarget> open;
        private @Nullable StoreTarget opened;

        LateTarget(Function<Boolean, StoreTarget> open) {
            this.open = open;
        }

        StoreTarget get(boolean resumes) {
            if (opened == null) {
                opened = open.apply(resumes);
            }
            return opened;
        }

        @Override
        public void close() {
            if (opened != null) {
                opened.close();
            }
        }
    }
}

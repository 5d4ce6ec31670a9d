package io.graflo.ingest;

import io.graflo.build.DatasetFeeds;
import io.graflo.run.FatalErrors;
import io.graflo.run.RunContext;
import io.graflo.run.RunOptions;
import io.graflo.run.Summary;
import io.graflo.spi.GraphTypes;
import io.graflo.spi.RunStoppedException;
import io.graflo.spi.source.SourceSplit;
import java.util.List;
import java.util.Map;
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
        try (RunContext run = new RunContext(options);
                DatasetFeeds datasets = new DatasetFeeds(plan.manifest(), run, plan.datasets(), plan.target())) {
            return load(plan, run, datasets);
        } catch (OutOfMemoryError e) {
            throw FatalErrors.outOfMemory(e, "give Java more with -Xmx, or use fewer --threads");
        }
    }

    private static Summary load(IngestPlan plan, RunContext run, DatasetFeeds datasets) {
        GraphTypes types = new GraphTypes(plan.manifest().schema());
        try (LateTarget target = new LateTarget(() -> plan.open(types, run));
                SourceCheckpoints sources = new SourceCheckpoints(
                        plan, run.feeds(), () -> target.get().checkpoints())) {
            Map<String, List<SourceSplit>> inputs = plan.inputs(run, datasets, sources::open);
            try (GraphLoader load = new GraphLoader(plan, run, types, target.get())) {
                inputs.forEach((resource, feeds) -> load.read(plan.manifest().resource(resource), feeds));
                String failure = sources.failure();
                if (failure == null) {
                    return load.finish(target.get(), sources.reached());
                }
                // What came before the failure is kept with its checkpoint, but it is not all that a mirror needs.
                if (!plan.mode().mirror()) {
                    load.finish(target.get(), sources.reached());
                }
                throw new RunStoppedException(failure);
            }
        }
    }

    /** Opens the target when it is first needed, so that a run whose files are missing makes none. */
    private static final class LateTarget implements AutoCloseable {
        private final Supplier<StoreTarget> open;
        private @Nullable StoreTarget opened;

        LateTarget(Supplier<StoreTarget> open) {
            this.open = open;
        }

        StoreTarget get() {
            if (opened == null) {
                opened = open.get();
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

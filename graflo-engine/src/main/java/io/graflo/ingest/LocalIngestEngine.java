package io.graflo.ingest;

import io.graflo.build.DatasetFeeds;
import io.graflo.run.FatalErrors;
import io.graflo.run.RunContext;
import io.graflo.run.RunOptions;
import io.graflo.run.Summary;
import io.graflo.spi.GraphTypes;
import io.graflo.spi.source.SourceSplit;
import java.util.List;
import java.util.Map;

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
            return load(plan, run, plan.inputs(run, datasets));
        } catch (OutOfMemoryError e) {
            throw FatalErrors.outOfMemory(e, "give Java more with -Xmx, or use fewer --threads");
        }
    }

    private static Summary load(IngestPlan plan, RunContext run, Map<String, List<SourceSplit>> inputs) {
        GraphTypes types = new GraphTypes(plan.manifest().schema());
        try (StoreTarget target = plan.open(types, run);
                GraphLoader load = new GraphLoader(plan, run, types, target)) {
            for (Map.Entry<String, List<SourceSplit>> input : inputs.entrySet()) {
                load.read(plan.manifest().resource(input.getKey()), input.getValue());
            }
            return load.finish(target);
        }
    }
}

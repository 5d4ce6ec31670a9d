package io.graflo.ingest;

import io.graflo.build.DatasetFeeds;
import io.graflo.directory.AppendingTarget;
import io.graflo.directory.GraphDirectory;
import io.graflo.directory.MergingTarget;
import io.graflo.graph.GraphTarget;
import io.graflo.graph.GraphTypes;
import io.graflo.read.Feed;
import io.graflo.run.FatalErrors;
import io.graflo.run.Run;
import io.graflo.run.RunOptions;
import io.graflo.run.Summary;
import java.util.List;
import java.util.Map;

/** Loads in this JVM, on all its cores. */
final class LocalEngine implements IngestEngine {
    @Override
    public String name() {
        return LOCAL;
    }

    @Override
    public Summary run(IngestPlan plan, RunOptions options) {
        try (Run run = new Run(options);
                DatasetFeeds datasets = new DatasetFeeds(plan.manifest(), run, plan.datasets(), plan.target())) {
            return load(plan, run, plan.inputs(run, datasets));
        } catch (OutOfMemoryError e) {
            String ways = plan.merge() && !plan.toDatabase()
                    ? "merging holds the graph in memory. Give Java more with -Xmx, write with --no-merge, or load into a"
                            + " database with --to neo4j://... or --to jdbc:..."
                    : "give Java more with -Xmx, or use fewer --threads";
            throw FatalErrors.outOfMemory(e, ways);
        }
    }

    private static Summary load(IngestPlan plan, Run run, Map<String, List<Feed>> inputs) {
        GraphTypes types = new GraphTypes(plan.manifest().schema());
        try (GraphTarget target = open(plan, types, run);
                Load load = new Load(plan, run, types, target)) {
            for (Map.Entry<String, List<Feed>> input : inputs.entrySet()) {
                load.read(plan.manifest().resource(input.getKey()), input.getValue());
            }
            return load.finish();
        }
    }

    private static GraphTarget open(IngestPlan plan, GraphTypes types, Run run) {
        if (plan.toDatabase()) {
            return new ConflictWatchingTarget(plan.connect(types, run.options().environment()));
        }
        GraphDirectory directory = GraphDirectory.open(run.options().directory().resolve(plan.target()), types);
        return plan.merge()
                ? new MergingTarget(directory, types, run.workers(), plan.gzip())
                : new AppendingTarget(directory, types, run.workers(), plan.gzip());
    }
}

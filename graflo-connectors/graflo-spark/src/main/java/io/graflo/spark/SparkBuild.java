package io.graflo.spark;

import io.graflo.build.Build;
import io.graflo.build.BuildResult;
import io.graflo.run.RunOptions;
import io.graflo.runtime.dataset.Pipeline;
import io.graflo.spark.internal.SparkCluster;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

/** Builds datasets from within a Spark program, where a pipeline can also read the rows of a {@code Dataset<Row>}. */
public final class SparkBuild {
    private final SparkSession session;
    private final Build build;
    private final Map<String, Dataset<Row>> frames = new LinkedHashMap<>();

    /** Runs that build in that session. */
    public SparkBuild(SparkSession session, Build build) {
        this.session = session;
        this.build = build;
    }

    /**
     * Gives a pipeline these rows in the place of its {@code from}, should the build run it. Each partition is batched
     * by itself, and a {@code slice} over several is refused.
     *
     * @throws IllegalArgumentException if the manifest has no such pipeline
     */
    public SparkBuild rows(String dataset, Dataset<Row> rows) {
        List<String> pipelines = build.manifest().datasets().stream()
                .filter(Pipeline.class::isInstance)
                .map(pipeline -> pipeline.name())
                .toList();
        if (!pipelines.contains(dataset)) {
            throw new IllegalArgumentException(
                    "'" + dataset + "' is no dataset with a pipeline; these are: " + pipelines);
        }
        frames.put(dataset, rows);
        return this;
    }

    /** Runs with the default options. */
    public BuildResult run() {
        return run(RunOptions.builder().build());
    }

    /** As {@link Build#run(RunOptions)}. The session stays open. */
    public BuildResult run(RunOptions options) {
        return build.run(options, new SparkBuildEngine(SparkCluster.of(session), frames));
    }
}

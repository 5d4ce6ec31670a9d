package io.graflo.spark;

import io.graflo.build.BuildEngine;
import io.graflo.build.DatasetJob;
import io.graflo.spark.internal.SparkCluster;
import io.graflo.spark.internal.TableBuild;
import java.util.Map;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.jspecify.annotations.Nullable;

/** Runs pipelines under {@code build --engine spark}, and every method over Spark's types. */
public final class SparkBuildEngine implements BuildEngine {
    private final Map<String, Dataset<Row>> frames;
    private @Nullable SparkCluster cluster;

    /** Called by {@link java.util.ServiceLoader}. Spark is started when the first dataset needs it. */
    public SparkBuildEngine() {
        frames = Map.of();
    }

    SparkBuildEngine(SparkCluster cluster, Map<String, Dataset<Row>> frames) {
        this.cluster = cluster;
        this.frames = frames;
    }

    @Override
    public String name() {
        return SparkCluster.ENGINE;
    }

    @Override
    public boolean feeds(io.graflo.runtime.dataset.Dataset dataset) {
        return frames.containsKey(dataset.name());
    }

    @Override
    public void run(DatasetJob job) throws Exception {
        Dataset<Row> frame = frames.get(job.dataset().name());
        if (cluster == null) {
            SparkEngine.requireSpark();
            cluster =
                    SparkCluster.open(job.manifest().name(), job.run().options().threads());
        }
        cluster.release();
        new TableBuild(cluster, job).run(frame);
    }

    @Override
    public void close() {
        if (cluster != null) {
            cluster.close();
        }
    }
}

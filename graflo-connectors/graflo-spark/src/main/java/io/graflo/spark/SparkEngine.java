package io.graflo.spark;

import io.graflo.ingest.IngestEngine;
import io.graflo.ingest.IngestPlan;
import io.graflo.run.RunOptions;
import io.graflo.run.Summary;
import io.graflo.spark.internal.GraphLoad;
import io.graflo.spark.internal.SparkCluster;
import io.graflo.spi.RunStoppedException;
import java.util.Map;

/** What {@code --engine spark} selects. It uses the program's Spark session, or else starts and stops its own. */
public final class SparkEngine implements IngestEngine {
    /** Called by {@link java.util.ServiceLoader}. */
    public SparkEngine() {}

    @Override
    public String name() {
        return SparkCluster.ENGINE;
    }

    @Override
    public Summary run(IngestPlan plan, RunOptions options) {
        requireSpark();
        try (SparkCluster cluster = SparkCluster.open(plan.manifest().name(), options.threads())) {
            return GraphLoad.run(cluster, plan, Map.of(), options);
        }
    }

    static void requireSpark() {
        if (SparkEngine.class.getResource("/org/apache/spark/sql/SparkSession.class") == null) {
            throw new RunStoppedException("Spark is not on the class path; start the program with spark-submit, or add"
                    + " the dependency org.apache.spark:spark-sql_2.13");
        }
    }
}

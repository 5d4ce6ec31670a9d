package io.graflo.spark;

import io.graflo.ingest.Ingest;
import io.graflo.ingest.IngestPlan;
import io.graflo.run.RunOptions;
import io.graflo.run.Summary;
import io.graflo.spark.internal.GraphLoad;
import io.graflo.spark.internal.SparkCluster;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

/** Loads a graph from within a Spark program, where records can also be the rows of a {@code Dataset<Row>}. */
public final class SparkIngest {
    private final SparkSession session;
    private final IngestPlan plan;
    private final Map<String, List<Dataset<Row>>> frames = new LinkedHashMap<>();

    /** Runs that load, with its target, files and settings as they are now, in that session. */
    public SparkIngest(SparkSession session, Ingest load) {
        this.session = session;
        plan = load.plan();
    }

    /**
     * Gives a resource these rows, after its files. The manifest's bindings are then not used. Later rows win a merge,
     * so sort the rows if their order matters and Spark has shuffled them.
     *
     * @throws IllegalArgumentException if the manifest has no such resource
     */
    public SparkIngest rows(String resource, Dataset<Row> rows) {
        frames.computeIfAbsent(plan.manifest().resource(resource).name(), unused -> new ArrayList<>())
                .add(rows);
        return this;
    }

    /** Runs with the default options. */
    public Summary run() {
        return run(RunOptions.builder().build());
    }

    /**
     * Runs, and leaves the session open. Records that fail are set aside and counted in the summary.
     *
     * @throws io.graflo.spi.RunStoppedException if the run cannot finish
     */
    public Summary run(RunOptions options) {
        try (SparkCluster cluster = SparkCluster.of(session)) {
            return GraphLoad.run(cluster, plan, frames, options);
        }
    }
}

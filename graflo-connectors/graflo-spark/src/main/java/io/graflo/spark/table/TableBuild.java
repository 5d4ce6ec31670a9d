package io.graflo.spark.table;

import io.graflo.build.Job;
import io.graflo.build.JobTables;
import io.graflo.build.PipelineRun;
import io.graflo.read.Feed;
import io.graflo.runtime.dataset.Derived;
import io.graflo.runtime.dataset.Pipeline;
import io.graflo.runtime.dataset.Stage;
import io.graflo.spark.job.Cluster;
import io.graflo.spark.job.FrameRows;
import io.graflo.spark.job.Portion;
import io.graflo.spark.job.Splits;
import io.graflo.spi.RunStoppedException;
import java.util.List;
import org.apache.spark.SparkException;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.AnalysisException;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.jspecify.annotations.Nullable;

/** Runs one dataset on Spark. It gives a method its frames, and its other inputs as the local engine does. */
public final class TableBuild extends JobTables {
    private final Cluster cluster;
    private final Job job;

    /** A run of that job. */
    public TableBuild(Cluster cluster, Job job) {
        super(job);
        this.cluster = cluster;
        this.job = job;
    }

    /** Runs a pipeline over its own source, or over a frame if one is given. */
    public void pipeline(Pipeline pipeline, @Nullable Dataset<Row> frame) {
        TableWrite write = new TableWrite(cluster, job, pipeline.outputs().get(0).name());
        Source source = new Source.OfPipeline(
                job.manifest(),
                pipeline,
                write.inTasks(),
                pipeline.inputs().isEmpty() ? null : job.input(pipeline.inputs().get(0).table()));
        // A slice counts from the ends of a file, and where a batch ends depends on all rows before it.
        boolean cuts = pipeline.stages().stream().allMatch(Stage.Rows.class::isInstance);
        Cluster.guard(() -> {
            JavaRDD<Portion> portions;
            if (frame == null) {
                List<Feed> feeds = new PipelineRun(job, pipeline).feeds(write.writer());
                portions = Splits.of(cluster, job.run(), source, feeds, cuts);
            } else {
                portions = FrameRows.portions("the Dataset of " + pipeline.name(), sliceable(pipeline, frame));
            }
            write.shape(source, portions).count(job.run());
            return true;
        });
    }

    private static Dataset<Row> sliceable(Pipeline pipeline, Dataset<Row> frame) {
        if (pipeline.stages().stream().anyMatch(Stage.Slice.class::isInstance) && frame.javaRDD().getNumPartitions() > 1) {
            throw new RunStoppedException("slice counts the rows of a file, and cannot be split among the partitions"
                    + " of a Dataset; cut the rows with Spark, or give it one partition");
        }
        return frame;
    }

    /**
     * Calls a method.
     *
     * @throws Exception whatever it throws
     */
    public void method(Derived derived) throws Exception {
        try {
            derived.run(this);
        } catch (AnalysisException e) {
            throw new RunStoppedException(e.getSimpleMessage(), e);
        } catch (SparkException e) {
            throw Cluster.stop(e);
        }
    }

    @Override
    public Dataset<Row> readFrame(String table) {
        return StoredFrames.read(cluster, job, job.input(table));
    }

    @Override
    public void writeFrame(String table, Object frame) {
        new TableWrite(cluster, job, table)
                .shape(new Source.OfResult(job.dataset().name()), FrameRows.portions(table, ((Dataset<?>) frame).toDF()));
    }

    @Override
    public Object session() {
        return cluster.session();
    }
}

package io.graflo.spark.internal;

import io.graflo.build.DatasetJob;
import io.graflo.build.JobTables;
import io.graflo.build.PipelineRun;
import io.graflo.runtime.dataset.Derived;
import io.graflo.runtime.dataset.Pipeline;
import io.graflo.runtime.dataset.Stage;
import io.graflo.spi.RunStoppedException;
import org.apache.spark.SparkException;
import org.apache.spark.sql.AnalysisException;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.jspecify.annotations.Nullable;

/** Runs one dataset on Spark. It gives a method its frames, and its other inputs as the local engine does. */
public final class TableBuild extends JobTables {
    private final SparkCluster cluster;
    private final DatasetJob job;

    /** A run of that job. */
    public TableBuild(SparkCluster cluster, DatasetJob job) {
        super(job);
        this.cluster = cluster;
        this.job = job;
    }

    /**
     * Calls the method, or runs the pipeline.
     *
     * @param frame what a pipeline reads in the place of its own source, if anything
     * @throws Exception whatever a method throws
     */
    public void run(@Nullable Dataset<Row> frame) throws Exception {
        SparkCluster.refuseBucket(job.target());
        try {
            if (job.dataset() instanceof Derived derived) {
                derived.run(this);
            } else {
                run((Pipeline) job.dataset(), frame);
            }
        } catch (AnalysisException e) {
            throw new RunStoppedException(e.getSimpleMessage(), e);
        } catch (SparkException e) {
            throw SparkCluster.stop(e);
        }
    }

    private void run(Pipeline pipeline, @Nullable Dataset<Row> frame) {
        if (frame == null && !pipeline.inputs().stream().allMatch(input -> job.isVisible(job.input(input.table())))) {
            new PipelineRun(job, pipeline).run();
            return;
        }
        TableWrite write =
                new TableWrite(cluster, job, pipeline.outputs().get(0).name());
        TableInput source = new TableInput.OfPipeline(
                job.manifest(),
                pipeline,
                write.inTasks(),
                pipeline.inputs().isEmpty()
                        ? null
                        : job.input(pipeline.inputs().get(0).table()));
        // A slice counts from the ends of a file, and where a batch ends depends on all rows before it.
        boolean cuts = pipeline.stages().stream().allMatch(Stage.Rows.class::isInstance);

        write.runner().retryQuarantine(job.store());
        write.shape(
                source,
                frame == null
                        ? InputSplitter.of(
                                cluster,
                                job.run(),
                                source,
                                new PipelineRun(job, pipeline)
                                        .feeds(write.runner().writer()),
                                cuts)
                        : FrameRows.portions("the Dataset of " + pipeline.name(), sliceable(pipeline, frame)));
    }

    private static Dataset<Row> sliceable(Pipeline pipeline, Dataset<Row> frame) {
        if (pipeline.stages().stream().anyMatch(Stage.Slice.class::isInstance)
                && frame.javaRDD().getNumPartitions() > 1) {
            throw new RunStoppedException("slice counts the rows of a file, and cannot be split among the partitions"
                    + " of a Dataset; cut the rows with Spark, or give it one partition");
        }
        return frame;
    }

    @Override
    public Dataset<Row> readFrame(String table) {
        return StoredFrames.read(cluster, job, job.input(table));
    }

    @Override
    public void writeFrame(String table, Object frame) {
        new TableWrite(cluster, job, table)
                .shape(
                        new TableInput.OfResult(job.dataset().name()),
                        FrameRows.portions(table, ((Dataset<?>) frame).toDF()));
    }

    @Override
    public Object session() {
        return cluster.session();
    }
}

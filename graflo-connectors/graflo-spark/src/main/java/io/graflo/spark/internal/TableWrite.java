package io.graflo.spark.internal;

import io.graflo.build.DatasetJob;
import io.graflo.build.spool.SpoolBlock;
import io.graflo.build.stage.StageRunner;
import io.graflo.build.write.CommitPreparer;
import io.graflo.build.write.PreparedCommit;
import io.graflo.build.write.TableWriter;
import io.graflo.parquet.internal.store.ParquetStore;
import java.util.HashMap;
import java.util.Map;
import org.apache.spark.api.java.JavaRDD;
import org.jspecify.annotations.Nullable;

/**
 * The driver's side of one table. Tasks run the steps at once. When the job has made all outputs, they write their rows
 * as files if those need not meet any other row; otherwise the driver fetches them, and goes on as the local engine does.
 */
final class TableWrite {

    private final SparkCluster cluster;
    private final DatasetJob job;
    private final StageRunner runner;
    private final Map<String, String> sources = new HashMap<>();
    private @Nullable ReadingPass<StepsTask.Report> unfetched;

    TableWrite(SparkCluster cluster, DatasetJob job, String table) {
        this.cluster = cluster;
        this.job = job;
        runner = job.writer(table, this::prepare);
    }

    StageRunner runner() {
        return runner;
    }

    TableJob inTasks() {
        return TableJob.of(job, runner.writer());
    }

    /** Runs the steps. */
    void shape(TableInput source, JavaRDD<InputPortion> portions) {
        ReadingPass<StepsTask.Report> reading = new ReadingPass<>(
                cluster, job.run(), source, portions, StepsTask.Report.class, StepsTask.of(inTasks(), source));
        reading.reports().forEach(report -> report.addTo(runner, sources, job.run()));
        unfetched = reading;
    }

    private PreparedCommit prepare(CommitPreparer preparer) {
        TableWriter writer = runner.writer();
        ReadingPass<StepsTask.Report> reading = unfetched;
        unfetched = null;
        return SparkCluster.guard(() -> {
            if (reading != null && job.store() instanceof ParquetStore store && preparer.rowsAreIndependent()) {
                return ToFiles.prepare(
                        cluster, inTasks(), reading.pieces(SpoolBlock.Packed.class), writer, preparer, store);
            }
            if (reading != null) {
                reading.toDriver(SpoolBlock.Packed.class).forEachRemaining(writer::add);
            }
            return preparer.prepare();
        });
    }
}

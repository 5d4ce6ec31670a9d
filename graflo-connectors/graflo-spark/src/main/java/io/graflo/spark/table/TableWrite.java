package io.graflo.spark.table;

import io.graflo.build.Job;
import io.graflo.parquet.store.ParquetStore;
import io.graflo.spark.job.Cluster;
import io.graflo.spark.job.Exchange;
import io.graflo.spark.job.Portion;
import io.graflo.spark.job.Reading;
import io.graflo.spark.job.Wire;
import io.graflo.spool.Block;
import io.graflo.stage.StageRunner;
import io.graflo.write.PreparedCommit;
import io.graflo.write.TableWriter;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.spark.api.java.JavaRDD;
import org.jspecify.annotations.Nullable;

/**
 * The driver's side of one table. Tasks run the steps at once. When the job has made all outputs, they write their rows
 * as files if those need not meet any other row; otherwise the driver fetches them, and goes on as the local engine does.
 */
final class TableWrite {
    /** About how much of the rows the driver holds in memory at a time. */
    private static final int DRIVER_BYTES = 16 << 20;

    private final Cluster cluster;
    private final Job job;
    private final StageRunner runner;
    private final Map<String, String> sources = new HashMap<>();
    private @Nullable Reading<Shaper.Report> unfetched;

    TableWrite(Cluster cluster, Job job, String table) {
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
    void shape(Source source, JavaRDD<Portion> portions) {
        Reading<Shaper.Report> reading =
                new Reading<>(cluster, job.run(), source, portions, Shaper.Report.class, Shaper.of(inTasks(), source));
        reading.reports().forEach(report -> report.addTo(runner, sources, job.run()));
        unfetched = reading;
    }

    private PreparedCommit prepare(TableWriter writer) {
        Reading<Shaper.Report> reading = unfetched;
        unfetched = null;
        return Cluster.guard(() -> {
            if (reading != null && job.store() instanceof ParquetStore store && writer.rowsAreIndependent()) {
                return ToFiles.prepare(cluster, inTasks(), reading.pieces(Shaper.Rows.class), writer, store);
            }
            if (reading != null) {
                fetch(reading, writer);
            }
            return writer.prepare();
        });
    }

    private static void fetch(Reading<Shaper.Report> reading, TableWriter writer) {
        List<Shaper.Report> reports = reading.reports();
        long[] starts = new long[reports.size() + 1];
        for (int task = 0; task < reports.size(); task++) {
            starts[task + 1] = starts[task] + reports.get(task).bytes();
        }
        JavaRDD<Exchange.Parcel> parcels = reading.pieces(Shaper.Rows.class)
                .map(rows -> new Exchange.Parcel(
                        Exchange.address((int) ((starts[rows.task()] + rows.bytesBefore()) / DRIVER_BYTES), 0),
                        Wire.write(rows.block())));
        Exchange.send(parcels, (int) (starts[reports.size()] / DRIVER_BYTES + 1))
                .flatMap(Exchange.Group::parcels)
                .toLocalIterator()
                .forEachRemaining(bytes -> writer.add(Wire.read(bytes, Block.Packed.class)));
    }
}

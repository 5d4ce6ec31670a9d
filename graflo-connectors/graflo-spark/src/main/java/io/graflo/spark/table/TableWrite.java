package io.graflo.spark.table;

import io.graflo.build.Job;
import io.graflo.parquet.store.ParquetStore;
import io.graflo.spark.job.Cluster;
import io.graflo.spark.job.Portion;
import io.graflo.spark.job.Reading;
import io.graflo.stage.Shaping;
import io.graflo.write.SpooledRows;
import io.graflo.write.TableWriter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.spark.api.java.JavaRDD;

/** The driver's side of one table: the first pass at once, and the second when its job has made all outputs. */
final class TableWrite {
    private final Cluster cluster;
    private final Job job;
    private final Shaping shaping;
    private final List<JavaRDD<SpooledRows>> parts = new ArrayList<>();
    private final Map<String, String> sources = new HashMap<>();

    TableWrite(Cluster cluster, Job job, String table) {
        this.cluster = cluster;
        this.job = job;
        shaping = job.writer(table, this::stage);
    }

    TableWriter writer() {
        return shaping.writer();
    }

    TableJob inTasks() {
        return TableJob.of(job, writer());
    }

    /** Runs the first pass. */
    void shape(Source source, JavaRDD<Portion> portions) {
        Reading<Shaper.Report> reading =
                new Reading<>(cluster, job.run(), source, portions, Shaper.Report.class, Shaper.of(inTasks(), source));
        reading.reports().forEach(report -> report.addTo(shaping, sources, job.run()));
        parts.add(reading.pieces(SpooledRows.class));
    }

    private Job.Staged stage(TableWriter writer) {
        Finish finish = new Finish(inTasks(), writer.learned());
        JavaRDD<SpooledRows> all = cluster.join(parts);
        if (job.store() instanceof ParquetStore store) {
            return Cluster.guard(() -> ToFiles.stage(finish, all, writer, store, job.run()));
        }
        // The rows meet the stored ones only in the commit, by when another output may be committed.
        if (!writer.isHeldBack()) {
            writer.destination().checkReplacement(finish.learned().rows());
        }
        return new Job.Staged(writer.columns(), () -> Cluster.guard(() -> ToTable.commit(finish, all, job.run())));
    }
}

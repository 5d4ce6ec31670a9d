package io.graflo.spark.table;

import io.graflo.parquet.store.ParquetStore;
import io.graflo.run.Run;
import io.graflo.spark.job.Cluster;
import io.graflo.spark.job.Wire;
import io.graflo.table.TableData;
import io.graflo.table.TableState;
import io.graflo.write.Learned;
import io.graflo.write.PreparedCommit;
import io.graflo.write.TableWriter;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaRDD;

/** Tasks write Parquet files under names of their attempt, and the driver commits those that Spark accepted. */
final class ToFiles {
    private record Part(String file, long rows) implements Serializable {}

    private ToFiles() {}

    static PreparedCommit prepare(
            Cluster cluster, TableJob job, JavaRDD<Shaper.Rows> blocks, TableWriter whole, ParquetStore store) {
        String scratch = store.scratch().toAbsolutePath().toString();
        Learned learned = whole.learned();
        List<Part> parts = blocks
                .mapPartitions(some -> some.hasNext()
                        ? List.of(Wire.write(write(job, learned, some, Path.of(scratch))))
                                .iterator()
                        : Collections.<byte[]>emptyIterator())
                .collect()
                .stream()
                .map(bytes -> Wire.read(bytes, Part.class))
                .toList();
        List<Path> files = parts.stream().map(part -> Path.of(part.file())).toList();
        TableState stored = whole.destination().previous();
        long unchanged = whole.destination().replaces() && stored.rows() > 0
                ? StoredFrames.read(cluster, stored, files)
                        .intersectAll(StoredFrames.read(cluster, stored, store.files(stored)))
                        .count()
                : 0;
        return whole.prepare(files, parts.stream().mapToLong(Part::rows).sum(), unchanged);
    }

    /** What was learned is of all rows, so that every task gives them the same columns. */
    private static Part write(TableJob job, Learned learned, Iterator<Shaper.Rows> blocks, Path scratch)
            throws IOException {
        Cluster.requireShared(scratch);
        Path file = scratch.resolve("attempt-" + TaskContext.get().taskAttemptId() + ".rows");
        try (Run run = new Run(job.options().inTask());
                TableWriter writer = job.writer(run)) {
            writer.learn(learned);
            blocks.forEachRemaining(rows -> writer.add(rows.block()));
            TableData rows = writer.rows();
            ParquetStore.write(rows, file, run.workers());
            return new Part(file.toString(), rows.size());
        }
    }
}

package io.graflo.spark.internal;

import io.graflo.build.spool.SpoolBlock;
import io.graflo.build.write.CommitPreparer;
import io.graflo.build.write.LearnedColumns;
import io.graflo.build.write.PreparedCommit;
import io.graflo.build.write.TableWriter;
import io.graflo.parquet.internal.store.ParquetStore;
import io.graflo.run.RunContext;
import io.graflo.spi.table.TableData;
import io.graflo.spi.table.TableState;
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
            SparkCluster cluster,
            TableJob job,
            JavaRDD<SpoolBlock.Packed> blocks,
            TableWriter whole,
            CommitPreparer preparer,
            ParquetStore store) {
        String scratch = store.scratch().toAbsolutePath().toString();
        LearnedColumns learned = whole.learned();
        List<Part> parts = blocks
                .mapPartitions(some -> some.hasNext()
                        ? List.of(JavaSerialization.write(write(job, learned, some, Path.of(scratch))))
                                .iterator()
                        : Collections.<byte[]>emptyIterator())
                .collect()
                .stream()
                .map(bytes -> JavaSerialization.read(bytes, Part.class))
                .toList();
        List<Path> files = parts.stream().map(part -> Path.of(part.file())).toList();
        TableState stored = whole.destination().previous();
        long unchanged = whole.destination().replaces() && stored.rows() > 0
                ? StoredFrames.read(cluster, stored, files)
                        .intersectAll(StoredFrames.read(cluster, stored, store.files(stored)))
                        .count()
                : 0;
        return preparer.prepare(files, parts.stream().mapToLong(Part::rows).sum(), unchanged);
    }

    /** What was learned is of all rows, so that every task gives them the same columns. */
    private static Part write(TableJob job, LearnedColumns learned, Iterator<SpoolBlock.Packed> blocks, Path scratch)
            throws IOException {
        SparkCluster.requireShared(scratch);
        Path file = scratch.resolve("attempt-" + TaskContext.get().taskAttemptId() + ".rows");
        try (RunContext run = new RunContext(job.options().inTask());
                TableWriter writer = job.writer(run)) {
            writer.learn(learned);
            blocks.forEachRemaining(writer::add);
            TableData rows = writer.rows();
            ParquetStore.write(rows, file);
            return new Part(file.toString(), rows.size());
        }
    }
}

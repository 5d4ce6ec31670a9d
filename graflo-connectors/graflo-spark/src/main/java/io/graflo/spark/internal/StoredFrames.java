package io.graflo.spark.internal;

import io.graflo.build.DatasetJob;
import io.graflo.build.write.StoredRows;
import io.graflo.parquet.internal.store.ParquetStore;
import io.graflo.spi.Cursors;
import io.graflo.spi.Rows;
import io.graflo.spi.RunStoppedException;
import io.graflo.spi.table.TableState;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.jspecify.annotations.Nullable;

/** Stored tables as Spark's frames, with the same schema whichever store they are in. */
final class StoredFrames {
    private StoredFrames() {}

    /** A database is read by a task and not by Spark's JDBC source, which would put its address in the plan. */
    static Dataset<Row> read(SparkCluster cluster, DatasetJob job, TableState table) {
        if (!job.isVisible(table)) {
            throw new RunStoppedException("a method over Spark's types cannot read '" + table.name()
                    + "' as a dry run would leave it; name the method's dataset alone");
        }
        if (job.store() instanceof ParquetStore store) {
            return read(cluster, table, store.files(table));
        }
        TableJob.Target target = new TableJob.Target(job.target());
        TaskOptions options = TaskOptions.of(job.run().options());
        JavaRDD<Row> rows =
                cluster.tasks(List.of(table), TableState.class).flatMap(state -> rows(target, options, state));
        return cluster.session().createDataFrame(rows, SparkTypes.schema(table.columns()));
    }

    /** Parquet files that have the table's columns. */
    static Dataset<Row> read(SparkCluster cluster, TableState table, List<Path> files) {
        return cluster.session()
                .read()
                .schema(SparkTypes.schema(table.columns()))
                .parquet(files.stream().map(StoredFrames::literal).toArray(String[]::new));
    }

    /** Hadoop would take a path for a pattern, and look for it in the cluster's own file system. */
    private static String literal(Path file) {
        return "file:" + file.toUri().getPath().replaceAll("[\\\\*?\\[\\]{}]", "\\\\$0");
    }

    private static Iterator<Row> rows(TableJob.Target target, TaskOptions options, TableState table) {
        Rows rows = new StoredRows(target.open(options.inTask()), table);
        SparkCluster.atEndOfTask(rows::close);
        return Cursors.iterator(() -> {
            @Nullable Object[] values = rows.next();
            for (int i = 0; values != null && i < values.length; i++) {
                values[i] = SparkTypes.toSpark(table.columns().get(i).type(), values[i]);
            }
            return values == null ? null : RowFactory.create(values);
        });
    }
}

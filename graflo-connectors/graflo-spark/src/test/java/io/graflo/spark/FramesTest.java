package io.graflo.spark;

import static org.apache.spark.sql.functions.col;
import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.fixtures.library.LibraryManifest;
import io.graflo.ingest.Ingest;
import io.graflo.run.RunOptions;
import io.graflo.run.Summary;
import java.io.IOException;
import java.nio.file.Path;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.Test;

/** The Java API on {@code Dataset<Row>}. */
class FramesTest extends Workspace {
    private final SparkSession spark = LocalSpark.SESSION;

    @Test
    void rowsLoadAsTheSameRowsInAParquetFileDo() throws IOException {
        Dataset<Row> loans = spark.range(0, 90, 1, 3)
                .selectExpr(
                        "CAST(id % 7 AS INT) AS card",
                        "IF(id % 2 = 0, NULL, 'name ' || id) AS name",
                        "CAST(id % 3 AS SHORT) AS shelf",
                        "CAST(1.5 AS DECIMAL(5, 2)) AS price",
                        "DATE'2031-05-01' AS bought",
                        "CAST(0.1 AS FLOAT) AS desk",
                        "named_struct('at', TIMESTAMP'2031-05-01 10:00:00Z', 'bytes', X'CAFE', 'more', array(map('k', id), NULL)) AS remark");
        loans.coalesce(1).write().parquet(folder.resolve("saved").toString());
        Summary local = library("local", "loans=saved").run(options.build());
        String target = folder.resolve("spark").toString();

        Summary summary = new SparkIngest(spark, new Ingest(LibraryManifest.INSTANCE, target))
                .rows("loans", loans.where(col("card").isNotNull()))
                .run(RunOptions.builder().directory(folder).build());

        assertThat(summary.stored()).isEqualTo(local.stored());
        assertThat(Outcome.graph(Path.of(target)))
                .isEqualTo(Outcome.graph(folder.resolve("local")))
                .anyMatch(line -> line.contains("name 89"));
        assertThat(spark.sparkContext().getPersistentRDDs().size()).isZero();
    }

    @Test
    void aFailedRowHasItsPlaceAmongAllPartitions() {
        Dataset<Row> loans =
                spark.range(0, 90, 1, 3).selectExpr("IF(id = 70, 'x', '1') AS card", "'A' AS shelf", "1 AS price");

        Outcome outcome =
                Outcome.of(options.build(), new SparkIngest(spark, library("spark")).rows("loans", loans)::run);

        assertThat(outcome.errors())
                .singleElement()
                .asString()
                .contains("\"doc_index\":70", "\"source\":\"Dataset 1 of loans\"");
    }
}

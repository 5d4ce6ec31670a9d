package io.graflo.spark;

import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.build.Build;
import io.graflo.build.BuildResult;
import io.graflo.build.write.RowCounts;
import io.graflo.fixtures.depot.DepotManifest;
import io.graflo.ingest.Ingest;
import io.graflo.spi.source.ReadLimits;
import io.graflo.testing.PostgresServer;
import io.graflo.testing.Sql;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** Spark builds the tables that the local engine builds, and says the same about them. */
class SameTablesTest extends Workspace {
    private String local = "local";
    private String spark = "spark";

    private BuildResult onBoth(String... datasets) {
        return onBoth(UnaryOperator.identity(), datasets);
    }

    private BuildResult onBoth(UnaryOperator<Build> flags, String... datasets) {
        BuildResult expected = flags.apply(Depot.build(local, datasets)).run(options.build());
        List<String> errors = Outcome.takeErrors(folder);
        BuildResult result =
                flags.apply(Depot.build(spark, datasets)).engine("spark").run(options.build());

        assertThat(result.outcomes().toString().replace("spark", "local"))
                .isEqualTo(expected.outcomes().toString().replace("spark", "local"));
        assertThat(result.summary()).isEqualTo(expected.summary());
        assertThat(Outcome.takeErrors(folder)).containsExactlyElementsOf(errors);
        assertThat(Depot.stored(spark, options.build()))
                .containsExactlyElementsOf(Depot.stored(local, options.build()));
        return result;
    }

    @Test
    void columnsAreLearnedFromAllTasksWhichEachWriteAFile() throws IOException {
        save("parts-1.csv", Depot.parts(900));
        save("parts-2.csv", "id,count,rare,late\n1,1,x,2031-05-01\n");

        BuildResult result = onBoth("parts", "light_parts");

        assertThat(result.failed()).isFalse();
        assertThat(result.summary().failureCount()).isEqualTo(4);
        assertThat(result.summary().notes()).contains("parts: exclude never matched 'never'");
        assertThat(folder.resolve("spark/parts").toFile().list()).hasSizeGreaterThan(2);
    }

    @Test
    void aRetriedAppendAddsItsRowsOnceAndANewColumnRewritesTheOldOnes() throws IOException {
        save("parts-1.csv", Depot.parts(500));
        onBoth("part_log");
        LocalSpark.withEveryTaskFailingOnce(() -> onBoth("part_log"));
        save("parts-1.csv", "id,late\n1,x\n");

        assertThat(onBoth("part_log").summary().stored().get(0).total()).isEqualTo(1001);
    }

    @Test
    void slicesAndBatchesGoByFileAndFailedBatchesAreQuarantined() throws IOException {
        save("parts-1.csv", Depot.parts(600));
        save("parts-2.csv", Depot.parts(400));

        assertThat(onBoth("checked_parts").outcomes().get(0).quarantined()).isEqualTo(140);
        assertThat(folder.resolve("spark/checked_parts.quarantine/run-00000001.jsonl"))
                .hasSameTextualContentAs(folder.resolve("local/checked_parts.quarantine/run-00000001.jsonl"));
    }

    @Test
    void aReplacementIsCountedAndGuarded() throws IOException {
        save("parts-1.csv", "id,count\n" + "1,1\n".repeat(600));
        onBoth("parts");
        save("parts-1.csv", "id,count\n" + "1,1\n".repeat(200) + "2,2\n");

        assertThat(onBoth("parts").outcomes().get(0).reason()).contains("201 of the 600");
        onBoth(build -> build.force(true).dryRun(true), "parts");
        assertThat(onBoth(build -> build.force(true), "parts").outcomes().get(0).rows())
                .containsValue(new RowCounts(1, 0, 200, 400, 0, 0, 0, 0));
        save("parts-1.csv", "id,count\n" + "3,3\n".repeat(400) + "4,4,4,4\n");
        assertThat(onBoth("parts").outcomes().get(0).status()).isEqualTo(BuildResult.Status.HELD_BACK);
    }

    @Test
    void tiesAreAppendedOnceAndTheQuarantineIsTriedAgain() throws IOException {
        save("parts-1.csv", Depot.parts(600));
        onBoth("part_ties", "checked_parts");
        save(
                "parts-1.csv",
                "id,weight,code,count,secret\n" + "599,5,7,many,\"hidden\nvalue\"\n".repeat(2) + "0,1,1,1,late\n");

        List<BuildResult.Outcome> outcomes =
                onBoth("part_ties", "checked_parts").outcomes();

        assertThat(outcomes.get(0).rows()).containsValue(new RowCounts(1, 0, 0, 0, 1, 1, 0, 0));
        assertThat(outcomes.get(1).quarantined()).isPositive();
    }

    @Test
    void anUpsertMergesTheRowsOfAllTasksFromItsCursor() throws IOException {
        save("orders.jsonl", Depot.orders(0, 300));
        onBoth("order_lines");
        save("orders.jsonl", Depot.orders(250, 340));

        assertThat(onBoth("order_lines").failed()).isFalse();
    }

    @Test
    void aDatabaseGetsEachCommitOnceThoughItsTaskFailsAfterIt() throws IOException {
        local = PostgresServer.shared().newDatabase();
        spark = PostgresServer.shared().newDatabase();
        save("parts-1.csv", Depot.parts(400));
        save("orders.jsonl", Depot.orders(0, 200));
        onBoth("part_log", "order_lines");
        save("orders.jsonl", Depot.orders(150, 240));

        LocalSpark.withEveryTaskFailingOnce(() -> assertThat(
                        onBoth("part_log", "order_lines", "checked_parts").failed())
                .isFalse());
    }

    @Test
    void aStoredTableOfOneFileIsReadInPartsToo() throws IOException {
        save("parts-1.csv", "id,count\n" + "1,3\n".repeat(130_000) + "2,1\n");
        Depot.build(spark, "parts").run(options.limits(ReadLimits.DEFAULT).build());

        BuildResult result = Depot.build(spark, "light_parts").engine("spark").run(options.build());

        assertThat(result.summary().records()).containsEntry("light_parts", 130_001L);
        assertThat(result.summary().stored().get(0).total()).isEqualTo(1);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aTapRunsOnTheDriver() throws IOException {
        save("tap.jsonl", "{\"type\":\"RECORD\",\"stream\":\"users\",\"record\":{\"id\":1}}\n");

        BuildResult result = Depot.build(spark, "users")
                .engine("spark")
                .run(options.environment(System.getenv()).build());

        assertThat(result.summary().notes())
                .containsExactly("users: its tap is read in one process, so the driver ran it");
        assertThat(Depot.stored(spark, options.build())).endsWith("users {\"id\":1}");
    }

    @Test
    void aSourceTableIsReflected() {
        String source = "jdbc:h2:" + folder.resolve("source");
        Sql.execute(
                source,
                "CREATE TABLE stock (id INT PRIMARY KEY, price DECIMAL(6, 2) NOT NULL)",
                "INSERT INTO stock VALUES (1, 2)");
        options.environment(Map.of("GRAFLO_SOURCE_URL", source));

        assertThat(onBoth("stock_copy").failed()).isFalse();
    }

    @Test
    void namesThatClashInDifferentTasksFailTheDataset() throws IOException {
        save("orders.jsonl", Depot.orders(0, 300) + "{\"id\":1,\"changed\":1,\"lines\":[{\"sku\":1,\"size__h\":1}]}");

        BuildResult result = Depot.build(spark, "order_lines").engine("spark").run(options.build());

        assertThat(result.outcomes())
                .isEqualTo(
                        Depot.build(local, "order_lines").run(options.build()).outcomes());
        assertThat(result.outcomes().get(0).reason()).contains("both become the column 'size__h'");
    }

    @Test
    void aResourceReadsADatasetThatSparkBuildsForIt() throws IOException {
        save("parts-1.csv", Depot.parts(900));

        Outcome outcome = inDirectories(target -> new Ingest(DepotManifest.INSTANCE, target));

        assertThat(outcome.summary().records()).containsEntry("part_vertices", 900L);
    }
}

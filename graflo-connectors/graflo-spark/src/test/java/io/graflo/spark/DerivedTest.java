package io.graflo.spark;

import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.build.Build;
import io.graflo.build.BuildResult;
import io.graflo.cli.Cli;
import io.graflo.fixtures.depot.DepotManifest;
import io.graflo.testing.PostgresServer;
import java.io.File;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Methods over {@code Dataset<Row>}, and pipelines that are given one. */
class DerivedTest extends Workspace {
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void framesKeepTheirTypesAndValuesAndMixWithPlainMethods(boolean inDatabase) {
        String target = inDatabase ? PostgresServer.shared().newDatabase() : "tables [1] {a,b}";

        BuildResult result = Depot.build(target, "label_count").run(options.build());

        assertThat(result.outcomes())
                .extracting(BuildResult.Outcome::status)
                .as(result.toString())
                .containsOnly(BuildResult.Status.BUILT);
        String row = " {'id':0,'small':0,'tiny':0,'truth':false,'single':0.1,'twice':NaN,'price':'1.50','wide':'1.50',"
                + "'code':null,'first_day':'0001-01-01','instant':'0001-01-01T10:00:00.000001Z',"
                + "'local_time':'2031-05-01T10:00:00Z','bytes':'yv4=','numbers':[1,null],'nested':";
        assertThat(Depot.stored(target, options.build()).stream().map(line -> line.replace('"', '\'')))
                .contains("kinds" + row + "{'a':0}}", "copy" + row + "'{\\'a\\':0}'}", "label_count {'labels':2}");
        assertThat(Depot.build(target).stored(options.build()))
                .filteredOn(table -> table.name().equals("nothing"))
                .singleElement()
                .satisfies(table -> assertThat(table.columns()).hasSize(15));
    }

    @Test
    void aMethodThatFailsWhenPlannedOrWhenRunStoresNothingAndSaysWhy() {
        BuildResult result = Depot.build("tables", "misspelled", "divided").run(options.build());

        assertThat(result.outcomes().get(1).reason())
                .contains("`lable` cannot be resolved")
                .hasLineCount(1);
        assertThat(result.outcomes().get(2).reason()).contains("Division by zero");
        assertThat(Depot.build("tables").stored(options.build())).hasSize(1);
    }

    @Test
    void withoutSparkOnTheClassPathTheMessageSaysHowToGetIt() throws Exception {
        String classPath = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(entry -> !entry.contains("_2.13"))
                .collect(Collectors.joining(File.pathSeparator));
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();

        Process process = new ProcessBuilder(java, "-cp", classPath, WithoutSpark.class.getName())
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();

        assertThat(new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8).lines())
                .hasSize(2)
                .allMatch(line -> line.contains("Spark is not on the class path; start the program with spark-submit"));
    }

    static final class WithoutSpark {
        private WithoutSpark() {}

        public static void main(String[] args) {
            Cli.run(DepotManifest.INSTANCE, "build", "kinds", "--to", "tables");
            Cli.run(DepotManifest.INSTANCE, "ingest", "--engine", "spark", "--to", "graph");
        }
    }

    @Test
    void aPipelineReadsAFrameUnlessItWouldSliceSeveralPartitions() {
        Dataset<Row> parts = LocalSpark.SESSION.range(0, 9, 1, 3).selectExpr("id", "'2' AS count", "'x' AS secret");
        Build build = Depot.build("tables", "parts", "checked_parts");

        BuildResult result = new SparkBuild(LocalSpark.SESSION, build)
                .rows("parts", parts)
                .rows("checked_parts", parts)
                .run(options.build());

        assertThat(Depot.stored("tables", options.build())).hasSize(10).endsWith("parts {\"id\":8,\"count\":2}");
        assertThat(result.outcomes().get(1).reason()).startsWith("slice counts the rows of a file");
    }
}

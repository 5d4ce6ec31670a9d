package io.graflo.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.fixtures.open.OpenManifest;
import io.graflo.fixtures.shop.ShopManifest;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ModulesTest extends Workspace {
    @Test
    void storeGetsMergedTypedRowsAndEdgesWhoseEndsAreFound() throws IOException {
        save("c.csv", "id,email\n1,a\n");
        save("o.csv", "id,number,total,placed,channel,note\n2,x,1.50,2031-05-01,web,first\n2,x,2.50,,web,second\n");
        save("r.csv", "email,number\na,y\n");
        environment.put("GRAFLO_TARGET_URL", MemoryDatabase.SCHEME + folder.resolve("log"));
        environment.put("GRAFLO_TARGET_USER", "ann");

        assertThat(run(ShopManifest.INSTANCE, "ingest returns=r.csv orders=o.csv customers=c.csv")
                        .is(Cli.OK)
                        .table())
                .contains("vertex order 3 2\n");

        assertThat(text("log").lines())
                .isEqualTo(json(
                        "batch",
                        "customer {'id':1} [Long:1, String:a]",
                        "batch",
                        "customer {'id':2} [Long:2]",
                        "order {'number':'x'} [String:x, BigDecimal:2.50, LocalDate:2031-05-01]",
                        "customer -[placed]-> order {'id':2}{'number':'x'}{'channel':'web'} [String:web, String:first]",
                        "batch",
                        "order {'number':'y'} [String:y]",
                        "batch",
                        "customer -[returned]-> order {'id':1}{'number':'y'}{} []"));
    }

    @Test
    void tableIsReadThroughItsProxy() throws IOException {
        assertThat(loose("").is(Cli.STOPPED).err()).contains("set GRAFLO_MAIN_DB_URL");
        environment.putAll(Map.of("GRAFLO_MAIN_DB_URL", MemoryDatabase.SCHEME, "GRAFLO_MAIN_DB_USER", "ann"));

        loose("").is(Cli.SOME_FAILED);
        loose("").is(Cli.SOME_FAILED);

        assertThat(lines("thing")).isEqualTo(json("{'a':'1.5','b':'2031-05-01','extra':'second'}"));
        assertThat(errors().get(0))
                .containsEntry("source", "things")
                .containsEntry("doc_index", 1L)
                .containsEntry("line", null);
    }

    @Test
    void noMessageShowsAPassword() throws IOException {
        save("c.csv", "id\n1\n");
        environment.putAll(Map.of(
                "GRAFLO_TARGET_PASSWORD",
                "hunter2",
                "GRAFLO_MAIN_DB_URL",
                "memory://",
                "GRAFLO_MAIN_DB_PASSWORD",
                "hunter2"));

        List<Result> results = List.of(
                loose(""),
                run(ShopManifest.INSTANCE, "ingest customers=c.csv --to memory://bo:hunter3@localhost"),
                run(ShopManifest.INSTANCE, "ingest customers=c.csv --to neo4j://bo:hunter3@localhost"),
                shop("neo4j://bo:hunter3@localhost"),
                shop("jdbc:h2:graph;USER=bo;PWD=hunter3"));

        assertThat(results)
                .allSatisfy(
                        result -> assertThat(result.err()).startsWith("error: ").doesNotContain("hunter"));
    }

    @Test
    void missingModuleIsNamed() throws IOException {
        save("c.csv", "id\n1\n");
        save("c.parquet", "PAR1");

        assertThat(shop("customers=c.parquet").is(Cli.STOPPED).err()).contains("io.graflo:graflo-parquet");
        assertThat(shop("customers=c.csv --engine spark").is(Cli.STOPPED).err()).contains("io.graflo:graflo-spark");
        assertThat(run(ShopManifest.INSTANCE, "ingest customers=c.csv --to neo4j://localhost")
                        .is(Cli.STOPPED)
                        .err())
                .contains("io.graflo:graflo-neo4j");
        assertThat(run(ShopManifest.INSTANCE, "ingest customers=c.csv --to jdbc:h2:mem:")
                        .is(Cli.STOPPED)
                        .err())
                .contains("io.graflo:graflo-jdbc");
    }

    @Test
    void connectorWhoseModuleIsMissingStopsOnlyARunThatNeedsIt() throws IOException {
        save("r.csv", "x\n1\n");

        assertThat(run(OpenManifest.INSTANCE, "ingest --to graph")
                        .is(Cli.STOPPED)
                        .err())
                .contains("connector 'feed'", "<artifactId>graflo-kafka</artifactId>");
        run(OpenManifest.INSTANCE, "ingest rows=r.csv --to graph").is(Cli.OK);
    }
}

package io.graflo.jdbc.graph;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.graflo.cli.Cli;
import io.graflo.runtime.Manifest;
import io.graflo.testing.PostgresServer;
import io.graflo.testing.Sql;
import io.graflo.testing.depot.DepotManifest;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class PostgresGraphTest extends SqlGraphContract {
    @Override
    protected String emptyDatabase() {
        return PostgresServer.shared().newDatabase();
    }

    @Override
    protected void goAway() {
        PostgresServer.shared().crash();
    }

    @Override
    protected void comeBack() {
        PostgresServer.shared().start();
    }

    @Test
    void refusesASecondRunWhileOneIsWriting() throws IOException {
        records("fleet", lines(20, i -> VAN));
        List<String> refusals = new ArrayList<>();

        ingest(DepotManifest.INSTANCE, target)
                .run(afterSomeBatches(
                        () -> refusals.add(command(Cli.STOPPED, DepotManifest.INSTANCE, Map.of(), target))));

        assertThat(refusals).singleElement().asString().contains("another run is writing the graph in schema 'public'");
    }

    @Test
    void writesToTheSchemaThatTheAddressNames() throws IOException {
        records("fleet", VAN);
        target += "&currentSchema=graph";
        assertThatThrownBy(() -> load(DepotManifest.INSTANCE)).hasMessageContaining("does not exist");

        Sql.execute(target, "CREATE SCHEMA graph");
        load(DepotManifest.INSTANCE);
        assertThat(Sql.rows(target, "SELECT plate FROM graph.van")).containsExactly(List.of("A1"));
    }

    @Test
    void logsInWithAPasswordAndNeverShowsIt() throws IOException {
        String role = PostgresServer.GUARDED_ROLE;
        Sql.execute(target, "CREATE ROLE " + role + " LOGIN SUPERUSER PASSWORD 'sesame&'");
        records("fleet", VAN);
        String url = target.substring(0, target.indexOf('?'));
        Manifest depot = DepotManifest.INSTANCE;

        command(Cli.OK, depot, Map.of("GRAFLO_TARGET_USER", role, "GRAFLO_TARGET_PASSWORD", "sesame&"), url);
        command(Cli.OK, depot, Map.of(), url + "?user=" + role + "&password=sesame%26");
        assertThat(command(Cli.STOPPED, depot, Map.of(), url + "?user=" + role + "&password=sesame"))
                .contains("password authentication failed")
                .doesNotContain("sesame");
        for (String wrong : List.of(
                url + "/more?password=sesame",
                url + "?password=sesame%",
                url + ";password=sesame",
                url.replace("//", "//me:sesame@"))) {
            assertThat(command(Cli.STOPPED, depot, Map.of(), wrong))
                    .contains("error: ")
                    .doesNotContain("sesame");
        }
    }
}

package io.graflo.jdbc.graph;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.graflo.cli.Cli;
import io.graflo.ingest.Ingest;
import io.graflo.run.Summary;
import io.graflo.runtime.Manifest;
import io.graflo.testing.PostgresServer;
import io.graflo.testing.Sql;
import io.graflo.testing.awkward.AwkwardManifest;
import io.graflo.testing.depot.DepotManifest;
import io.graflo.testing.staff.StaffManifest;
import java.io.IOException;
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
    void writesToTheSchemaThatTheAddressNames() throws IOException {
        records("fleet", VAN);
        String database = target;
        target += "&currentSchema=graph";
        assertThatThrownBy(() -> load(DepotManifest.INSTANCE)).hasMessageContaining("does not exist");

        Sql.execute(database, "CREATE SCHEMA graph");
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

    @Test
    void aMirrorReadsNoValuesOfTheRowsThatItsSourceStillHas() throws IOException {
        String ann = "{'name': 'Ann', 'pay': 7, 'region': 1, 'team': 'Ops', 'site': null}\n";
        records("people", ann);
        Ingest mirror = ingest(StaffManifest.INSTANCE, target).mirror(true);
        load(StaffManifest.INSTANCE);
        records("people", ann + "{'name': 'Bo', 'pay': 1}");
        mirror.run(options().build());
        // Only a forged digest can hide a change.
        Sql.execute(
                target,
                "UPDATE person SET pay = 0, _graflo_row = _graflo_row # xmin::text::bigint # (txid_current() % 4294967296)");

        assertThat(mirror.run(options().build()).stored().get(0).changes()).isEqualTo(new Summary.Changes(0, 0, 2, 0));

        Sql.execute(target, "UPDATE person SET pay = 0");
        assertThat(mirror.run(options().build()).stored().get(0).changes()).isEqualTo(new Summary.Changes(0, 2, 0, 0));
    }

    @Test
    void findsEndsWithoutReadingTheirTable() throws IOException {
        records("loose", lines(3000, i -> "{'region': null, 'number': " + i + ", 'mail': 'm" + i + "'}"));
        records("typed", "{'id': 'a'}");
        records("mails", "{'since': null, 'mail': 'm1', 'id': 'a'}");
        load(AwkwardManifest.INSTANCE);
        // A first load finds its ends among its own rows, so it is the second that makes an index for them.
        onlyRecords("mails", "{'since': null, 'mail': 'm1', 'id': 'a'}");
        load(AwkwardManifest.INSTANCE);
        long read = rowsRead("loose");

        onlyRecords("mails", "{'since': null, 'mail': 'm2', 'id': 'a'}");
        records("mentions", "{'region': null, 'since': null, 'number': 3, 'id': 'a'}");
        assertThat(load(AwkwardManifest.INSTANCE).failureCount()).isZero();

        assertThat(rowsRead("loose") - read).isLessThan(100);
    }

    @Test
    void aFirstLoadCopiesTextExactlyAndLeavesItsKeys() throws IOException {
        records(
                "links",
                lines(
                        3,
                        i -> "{'region': null, 'number': 'a:n\\\\N', 'id': '\\t\\'" + i + "', 'text': '\\\\.\\r\\n\\\\u"
                                + "\\u0001".repeat(i) + "', 'since': '\\\\N'}"));

        assertThat(loadEverywhere(AwkwardManifest.INSTANCE)).hasSize(7);
        assertThat(
                        Sql.rows(
                                target,
                                "SELECT contype::text FROM pg_constraint WHERE conrelid = 'loose____typed'::regclass AND convalidated ORDER BY 1"))
                .containsExactly(List.of("f"), List.of("f"), List.of("p"));
    }

    /** A session reports its statistics before it ends. */
    private long rowsRead(String table) {
        String others = "SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND query NOT LIKE '%pg_s%'";
        while (!Sql.rows(target, others).isEmpty()) {
            Sql.rows(target, "SELECT 1 FROM pg_sleep(0.02)");
        }
        String query = "SELECT seq_tup_read + idx_tup_fetch FROM pg_stat_user_tables WHERE relname = '" + table + "'";
        return (Long) Sql.rows(target, query).get(0).get(0);
    }
}

package io.graflo.jdbc.dataset;

import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.build.BuildResult;
import io.graflo.cli.Cli;
import io.graflo.jdbc.SqlConnection;
import io.graflo.jdbc.TargetConnection;
import io.graflo.spi.Address;
import io.graflo.testing.PostgresServer;
import io.graflo.testing.Sql;
import io.graflo.testing.books.BooksManifest;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class PostgresBuildTest extends SqlBuildContract {
    @Override
    protected String emptyTarget() {
        return PostgresServer.shared().newDatabase();
    }

    /** The command line, for a JVM of its own. */
    static final class Child {
        public static void main(String[] args) {
            System.exit(Cli.run(BooksManifest.INSTANCE, args));
        }

        private Child() {}
    }

    @Test
    @Timeout(120)
    void aRunThatIsKilledBetweenDataAndStateLeavesNeither() throws IOException, InterruptedException, SQLException {
        build("followed", "{'id':1,'at':1}");
        input("{'id':1,'at':1}", "{'id':2,'at':2,'late':true}");
        String sessions =
                "SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND query LIKE 'DELETE FROM %graflo_datasets%'";

        try (SqlConnection blocker = TargetConnection.write(new Address(target, null, null), database -> database)) {
            blocker.execute("LOCK TABLE graflo_datasets IN EXCLUSIVE MODE");
            Process child = new ProcessBuilder(
                            Path.of(System.getProperty("java.home"), "bin", "java")
                                    .toString(),
                            "-XX:TieredStopAtLevel=1",
                            "-cp",
                            System.getProperty("java.class.path"),
                            Child.class.getName(),
                            "build",
                            "followed",
                            "--to",
                            target)
                    .directory(folder.toFile())
                    .start();
            while (Sql.rows(target, sessions).isEmpty()) {
                assertThat(child.waitFor(50, TimeUnit.MILLISECONDS)).isFalse();
            }
            child.destroyForcibly().waitFor();
        }
        while (!Sql.rows(target, sessions).isEmpty()) {
            Thread.sleep(20);
        }

        assertThat(rows("followed")).containsExactly("1|1");
        assertThat(attempt("followed").failed()).isFalse();
        assertThat(rows("followed")).containsExactly("1|1|null", "2|2|true");
    }

    @Test
    void rowsThatWereEncodedWhileOthersWereReadAreEncodedAgainIfAColumnWidens() throws IOException {
        String source = source("CREATE TABLE stock AS SELECT i, 1::NUMERIC AS n FROM generate_series(1, 125000) i");
        target = "lake";
        build("copied");
        assertThat(rows("copied")).hasSize(125_000).contains("1|1", "125000|1");

        Sql.execute(source, "INSERT INTO stock VALUES (0, 0.5)");
        rebuild("copied");

        assertThat(rows("copied")).contains("1|1.0", "0|0.5");
    }

    @Test
    void setsAsideTextThatItCannotStore() throws IOException {
        BuildResult result = build("replaced", "{'a':'x\\u0000'}", "{'a':'y'}");

        assertThat(failures(result)).singleElement().asString().contains("U+0000");
        assertThat(rows("replaced")).containsExactly("y");
    }

    @Test
    void reflectKeepsItsOwnTypes() throws IOException {
        String source = source(
                "CREATE TABLE stock (id SERIAL, n NUMERIC, host INET, wait INTERVAL, doc JSONB, note TEXT, tags TEXT[])",
                "INSERT INTO stock VALUES (1, 1.50, '127.0.0.1', '1 day', '[1]', '', '{a}'), (2, 0.125, NULL, NULL, NULL, NULL, NULL)");

        build("copied");

        assertThat(definition(target, "copied")).isEqualTo(definition(source, "stock"));
        assertThat(Sql.rows(target, "SELECT c::text FROM copied c WHERE id = 1"))
                .containsExactly(List.of("(1,1.50,127.0.0.1,\"1 day\",[1],\"\",{a})"));
    }
}

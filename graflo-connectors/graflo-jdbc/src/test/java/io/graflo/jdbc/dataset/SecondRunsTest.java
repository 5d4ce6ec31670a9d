package io.graflo.jdbc.dataset;

import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.testing.PostgresServer;
import io.graflo.testing.SecondRunContract;
import io.graflo.testing.Sql;
import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;

/** Runs {@link SecondRunContract} on each store. */
class SecondRunsTest {
    @Nested
    class InParquet extends SecondRunContract {
        @Override
        protected String emptyTarget() {
            return "lake";
        }

        @Test
        void aDryRunMakesNoFolder() throws IOException {
            run(command("people").dryRun(true), "{'id':1}");

            assertThat(folder.toFile().list()).containsExactly("in");
        }
    }

    abstract static class InDatabase extends SecondRunContract {
        @Test
        void aStoredInputIsReadWhileItsOwnSourceIsOutOfReach() {
            String source = "jdbc:h2:" + folder.resolve("source");
            Sql.execute(source, "CREATE TABLE ledger AS SELECT 1 AS id");
            environment = Map.of("GRAFLO_SOURCE_URL", source);
            attempt("report");
            environment = Map.of();

            assertThat(counts(last(attempt("report"))).unchanged()).isEqualTo(1);
        }

        @Test
        void theCursorFallsBackWhenSomeoneDeletesTheRowThatSetIt() throws IOException {
            build("events", "{'id':1,'at':4}", "{'id':2,'at':4000}");
            Sql.execute(target, "DELETE FROM events WHERE id = 2");

            build("events", "{'id':1,'at':4}", "{'id':3,'at':5}");

            assertThat(rows("events")).containsExactly("1|4", "3|5");
        }
    }

    @Nested
    class InPostgres extends InDatabase {
        @Override
        protected String emptyTarget() {
            return PostgresServer.shared().newDatabase();
        }
    }

    @Nested
    class InH2 extends InDatabase {
        @Override
        protected String emptyTarget() {
            return "jdbc:h2:" + folder.resolve("db");
        }
    }
}

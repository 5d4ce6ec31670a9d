package io.graflo.jdbc.dataset;

import io.graflo.testing.PostgresServer;
import io.graflo.testing.RandomRunsContract;
import org.junit.jupiter.api.Nested;

/** Runs {@link RandomRunsContract} on each store. */
class RandomRunsTest {
    private int targets;

    @Nested
    class InParquet extends RandomRunsContract {
        @Override
        protected String emptyTarget() {
            return "lake" + ++targets;
        }
    }

    @Nested
    class InPostgres extends RandomRunsContract {
        @Override
        protected String emptyTarget() {
            return PostgresServer.shared().newDatabase();
        }
    }

    @Nested
    class InH2 extends RandomRunsContract {
        @Override
        protected String emptyTarget() {
            return "jdbc:h2:" + folder.resolve("db" + ++targets);
        }
    }
}

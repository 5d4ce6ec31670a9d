package io.graflo.jdbc.dataset;

import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.testing.Sql;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class H2BuildTest extends SqlBuildContract {
    private int databases;

    @Override
    protected String emptyTarget() {
        return "jdbc:h2:" + folder.resolve("db" + ++databases);
    }

    @Test
    void finishesACommitThatWasKilledBeforeItsTableGotItsName() throws IOException {
        build("replaced", "{'id':1}");
        Sql.execute(
                target,
                "ALTER TABLE replaced RENAME TO graflo_next",
                "CREATE TABLE replaced AS SELECT 'old' AS id",
                "UPDATE graflo_datasets SET pending = 'graflo_next'");

        assertThat(rows("replaced")).containsExactly("1");
    }
}

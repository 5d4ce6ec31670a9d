package io.graflo.jdbc.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.graflo.spi.RunStoppedException;
import io.graflo.testing.Sql;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class H2TableReadingTest extends TableReadingContract {
    @Override
    String database(Path folder) {
        String url = "jdbc:h2:" + folder.resolve("fleet");
        Sql.execute(url, "CREATE VIEW endless AS SELECT x FROM SYSTEM_RANGE(1, 1000000000000)");
        return url;
    }

    @Test
    void aMistypedPathCreatesNoDatabase(@TempDir Path folder) {
        assertThatThrownBy(() -> Sql.rows("jdbc:h2:" + folder.resolve("typo"), "SELECT 1"))
                .isInstanceOf(RunStoppedException.class)
                .hasMessageContaining("not found");
        assertThat(folder.resolve("typo.mv.db")).doesNotExist();
    }
}

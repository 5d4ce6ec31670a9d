package io.graflo.jdbc.table;

import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.testing.PostgresServer;
import io.graflo.testing.Sql;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class PostgresTableReadingTest extends TableReadingContract {
    @Override
    String database(Path folder) {
        String url = PostgresServer.shared().newDatabase();
        Sql.execute(url, "CREATE VIEW endless AS SELECT generate_series(1, 1000000000000)");
        return url;
    }

    @Test
    void theDatabaseThatAParameterNamesIsTheOneReached() {
        String url = PostgresServer.shared().newDatabase();
        String name = url.replaceAll(".*/|\\?.*", "");

        for (String path : List.of("/", "/postgres")) {
            assertThat(Sql.rows(url.replace("/" + name, path) + "&dbname=" + name, "SELECT current_database()"))
                    .containsExactly(List.of(name));
        }
    }

    @Test
    void whatRecordsHaveNoFormForIsText() {
        String query = """
                SELECT 'infinity'::timestamptz, '-infinity'::date, interval '2 days', 1234.5::money, B'101',
                  'NaN'::numeric, ARRAY[[1, 2], [3, 4]]""";

        assertThat(Sql.rows(PostgresServer.shared().newDatabase(), query).get(0))
                .containsExactly(
                        "infinity",
                        "-infinity",
                        "2 days",
                        "$1,234.50",
                        "101",
                        Double.NaN,
                        List.of(List.of(1L, 2L), List.of(3L, 4L)));
    }
}

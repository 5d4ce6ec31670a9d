package io.graflo.jdbc.table;

import static io.graflo.runtime.schema.Condition.Comparator.GE;
import static io.graflo.runtime.schema.Condition.Comparator.GT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.graflo.spi.Rows;
import io.graflo.spi.RunStoppedException;
import io.graflo.testing.Sql;
import java.math.BigDecimal;
import java.sql.SQLException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.util.List;
import org.junit.jupiter.api.Test;

class SqliteSourceTest extends SourceWorkspace {
    private static final String TABLE = """
            CREATE TABLE sample (id INT PRIMARY KEY, ratio REAL, name VARCHAR(2), flag BOOLEAN, born DATE, wall DATETIME,
            price DECIMAL(5, 2), raw BLOB)""";
    private static final String TIDY = """
            INSERT INTO sample VALUES (9223372036854775807, 0.1234567890123, 'long', 1, '2031-05-01',
            '2031-03-30 02:30:00', 1.125, x'616263')""";

    @Override
    String emptyDatabase() {
        return "jdbc:sqlite:" + folder.resolve("source.db");
    }

    @Test
    void valuesThatFitTheirColumnsAreCopiedInTheirTypes() throws SQLException {
        execute(TABLE, TIDY);

        build("copy", h2());

        assertThat(Sql.rows(h2(), "SELECT * FROM copy").get(0))
                .containsExactly(
                        Long.MAX_VALUE,
                        0.1234567890123,
                        "long",
                        true,
                        LocalDate.of(2031, 5, 1),
                        LocalDateTime.of(2031, 3, 30, 2, 30),
                        new BigDecimal("1.125"),
                        "YWJj");
    }

    @Test
    void aValueIsWhatItIsWhateverItsColumnDeclares() throws SQLException {
        execute(TABLE, TIDY, "INSERT INTO sample VALUES ('n/a', '', 7, 2, '2031-02-30', 1935360000, 'free', 'text')");

        assertThat(read().get(1)).containsExactly("n/a", "", "7", 2L, "2031-02-30", 1935360000L, "free", "text");
        build("copy", h2());
        assertThat(Sql.rows(h2(), "SELECT * FROM copy ORDER BY id"))
                .containsExactly(
                        List.of(
                                "9223372036854775807",
                                "0.1234567890123",
                                "long",
                                "1",
                                "2031-05-01",
                                "2031-03-30 02:30:00",
                                "1.125",
                                "YWJj"),
                        List.of("n/a", "", "7", "2", "2031-02-30", "1935360000", "free", "text"));
    }

    @Test
    void filtersCompareTimesAndNumbersInAnySpelling() throws SQLException {
        execute("CREATE TABLE sample (id INT, at DATETIME, size)", """
                INSERT INTO sample VALUES (1, '2031-05-01 09:00:00', 1), (2, '2031-05-01T07:00:00Z', 2.5),
                (3, '2031-05-01 09:00:00+02:00', 3), (4, NULL, NULL)""");

        assertThat(idsWhere("at", GE, OffsetDateTime.parse("2031-05-01T08:00Z")))
                .containsExactly(1L);
        assertThat(idsWhere("size", GT, 1.5)).containsExactly(2L, 3L);

        execute("INSERT INTO sample VALUES (5, 1935360000000, 0)");
        assertThatThrownBy(() -> idsWhere("at", GE, LocalDate.of(2031, 5, 1)))
                .hasMessageContaining("holds 1935360000000, which is no ISO date or time");
    }

    @Test
    void aCursorFindsTheLaterRowsOfItsDay() throws SQLException {
        execute("CREATE TABLE sample (id INT, at DATETIME)", "INSERT INTO sample VALUES (1, '2031-05-01 08:00:00')");
        build("followed", h2());
        execute("INSERT INTO sample VALUES (2, '2031-05-01 09:00:00')");
        build("followed", h2());

        assertThat(Sql.rows(h2(), "SELECT id FROM followed")).containsExactly(List.of(1L), List.of(2L));
    }

    @Test
    void rowsAreFetchedAsTheyAreRead() throws SQLException {
        execute(
                "CREATE VIEW sample AS WITH RECURSIVE n(x) AS (SELECT 1 UNION ALL SELECT x + 1 FROM n) SELECT x FROM n");

        try (Rows rows = open(null)) {
            assertThat(rows.next()).containsExactly(1L);
        }
    }

    @Test
    void aMistypedPathCreatesNoDatabase() {
        assertThatThrownBy(this::read).isInstanceOf(RunStoppedException.class);
        assertThat(folder).isEmptyDirectory();
    }
}

package io.graflo.jdbc.table;

import static io.graflo.runtime.schema.Condition.Comparator.EQ;
import static io.graflo.runtime.schema.Condition.Comparator.GE;
import static io.graflo.runtime.schema.Condition.Comparator.STARTS_WITH;
import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.spi.Rows;
import io.graflo.testing.MariaDbServer;
import io.graflo.testing.Sql;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.sql.SQLException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class MariaDbSourceTest extends SourceWorkspace {
    @Override
    String emptyDatabase() {
        return MariaDbServer.shared().newDatabase();
    }

    @Test
    void numbersKeepTheirValues() throws SQLException {
        execute("""
                CREATE TABLE sample (id INT UNSIGNED PRIMARY KEY, flag TINYINT(1), big BIGINT, huge BIGINT UNSIGNED,
                price DECIMAL(30, 2), single FLOAT, built YEAR, one BIT(1), bits BIT(64), name VARCHAR(9), doc JSON,
                raw BLOB, size ENUM('s', 'm'), story TEXT)""", """
                INSERT INTO sample VALUES (4294967295, 2, -9223372036854775808, 18446744073709551615, 12.50, 1234567.5,
                2031, 1, 18446744073709551615, '5% 😀', '{"a": [1]}', 'abc', 'm', 'long')""", "INSERT INTO sample (id, single) VALUES (1, 0.1)");
        BigInteger largest = new BigInteger("18446744073709551615");

        assertThat(read().get(1))
                .containsExactly(
                        4294967295L,
                        2L,
                        Long.MIN_VALUE,
                        largest,
                        new BigDecimal("12.50"),
                        1234567.5,
                        2031L,
                        true,
                        largest,
                        "5% 😀",
                        Map.of("a", List.of(1L)),
                        "YWJj",
                        "m",
                        "long");
        assertThat(read().get(0)).containsOnly(1L, 0.1, null);
        assertThat(idsWhere("single", EQ, 0.1)).containsExactly(1L);
        assertThat(idsWhere("name", STARTS_WITH, "5%")).containsExactly(4294967295L);

        build("copy", h2());
        assertThat(Sql.rows(h2(), "SELECT flag, huge, single, bits FROM copy WHERE id > 1"))
                .containsExactly(List.of(2L, new BigDecimal(largest), 1234567.5, new BigDecimal(largest)));
    }

    @Test
    void timesDependOnNoZone() throws SQLException {
        // Berlin's clocks skip the hour of this DATETIME.
        execute(
                "CREATE TABLE sample (id INT, at TIMESTAMP(6) NULL, wall DATETIME, born DATE, clock TIME)",
                "SET time_zone = '+02:00'",
                "INSERT INTO sample VALUES (1, '2031-03-30 04:30:00.123456', '2031-03-30 02:30:00', '1582-10-10', '08:30:00')");

        assertThat(read().get(0))
                .containsExactly(
                        1L,
                        Instant.parse("2031-03-30T02:30:00.123456Z"),
                        LocalDateTime.of(2031, 3, 30, 2, 30),
                        LocalDate.of(1582, 10, 10),
                        "08:30:00");
        assertThat(reflectedTypes()).containsExactly("INTEGER", "TIMESTAMP", "LOCAL_TIMESTAMP", "DATE", "TIME");
        assertThat(idsWhere("at", GE, OffsetDateTime.parse("2031-03-30T03:30+01:00")))
                .containsExactly(1L);
        assertThat(idsWhere("at", GE, OffsetDateTime.parse("2031-03-30T03:31+01:00")))
                .isEmpty();

        build("followed", h2());
        execute("SET time_zone = '+00:00'", "INSERT INTO sample (id, at) VALUES (2, '2031-03-30 02:30:01')");
        build("followed", h2());
        assertThat(Sql.rows(h2(), "SELECT id FROM followed")).containsExactly(List.of(1L), List.of(2L));
    }

    @Test
    void zeroDatesAndLongTimesAreText() throws SQLException {
        execute(
                "CREATE TABLE sample (born DATE NOT NULL, part DATE, wall DATETIME, half DATETIME, at TIMESTAMP NULL, span TIME)",
                "INSERT INTO sample VALUES ('0000-00-00', '2031-05-00', 0, '2031-00-00 08:30:00', 0, '-838:59:59')");
        List<Object> texts = List.of(
                "0000-00-00",
                "2031-05-00",
                "0000-00-00 00:00:00",
                "2031-00-00 08:30:00",
                "0000-00-00 00:00:00",
                "-838:59:59");

        assertThat(read()).containsExactly(texts);
        build("copy", h2());
        assertThat(Sql.rows(h2(), "SELECT * FROM copy")).containsExactly(texts);
    }

    @Test
    void rowsAreFetchedAsTheyAreReadFromTheDatabaseThatIsNamed() throws SQLException {
        execute("CREATE VIEW sample AS SELECT seq FROM seq_1_to_1000000000000");
        String name = source.replaceAll(".*/|\\?.*", "");
        source = emptyDatabase();

        try (Rows rows = open(name)) {
            assertThat(rows.describe()).hasSize(1);
            assertThat(rows.next()).containsExactly(1L);
        }
    }
}

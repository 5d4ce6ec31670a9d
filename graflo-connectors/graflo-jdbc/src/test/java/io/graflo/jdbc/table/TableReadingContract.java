package io.graflo.jdbc.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.graflo.ingest.Ingest;
import io.graflo.run.RunOptions;
import io.graflo.runtime.binding.Origin;
import io.graflo.runtime.binding.Table;
import io.graflo.spi.Address;
import io.graflo.spi.Rows;
import io.graflo.testing.Sql;
import io.graflo.testing.tables.TablesManifest;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Reads the connectors of tables.yaml. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class TableReadingContract {
    private String url;

    /** A database with the view {@code endless}, which no memory holds. */
    abstract String database(Path folder);

    @BeforeAll
    void fill(@TempDir Path folder) {
        url = database(folder);
        Sql.execute(
                url,
                "CREATE TABLE trips (id INT, driver VARCHAR(20), km NUMERIC(5,1), yard INT, started TIMESTAMP WITH TIME ZONE, \"day\" CHAR(10))",
                """
                INSERT INTO trips VALUES (1, 'Ann', 10.1, 7, '2031-05-01 23:59:59+00', '2031-05-01'),
                  (2, 'Bo', 20, NULL, '2031-05-02 00:00:00+00', '2031-05-02'),
                  (3, 'O''Hara', 30, 8, '2031-05-03 00:00:00+00', '2031-05-03'), (4, '5% A', NULL, 9, NULL, NULL)""",
                "CREATE TABLE yards (id INT, town VARCHAR(20))",
                "INSERT INTO yards VALUES (7, 'Leeds'), (8, 'York')",
                "CREATE TABLE links (from_id INT, to_id INT, kind VARCHAR(9))",
                "INSERT INTO links VALUES (7, 8, 'road'), (7, 9, 'rail')",
                "CREATE TABLE twins (\"Name\" INT, \"nAME\" INT)",
                "CREATE SCHEMA old_trips",
                "CREATE TABLE old_trips.\"Odd \"\"Table\"\"\" (id INT, \"it's \"\"odd\"\"\" VARCHAR(20))",
                "INSERT INTO old_trips.\"Odd \"\"Table\"\"\" VALUES (1, 'y'), (2, 'x'' OR ''1''=''1')",
                """
                CREATE TABLE kinds (small SMALLINT, exact NUMERIC(30,2), single REAL, flag BOOLEAN, born DATE,
                  wall TIMESTAMP, zoned TIMESTAMP WITH TIME ZONE, clock TIME, token UUID, days DATE ARRAY, doc JSON, raw BYTEA)""",
                """
                INSERT INTO kinds VALUES (1, 12345678901234567890.10, 0.1, TRUE, '1582-10-10', '2031-03-30 02:30:00',
                  '2031-05-01 08:30:00.123456+02', '08:30:00', '123e4567-e89b-12d3-a456-426614174000',
                  ARRAY[DATE '2031-05-01', NULL], JSON '{"a": [1, 0.12345678901234567890123]}', 'abc')""",
                "INSERT INTO kinds (small) VALUES (NULL)");
    }

    private Rows open(String connector) {
        Origin origin = TablesManifest.INSTANCE.bindings().connectors().stream()
                .filter(candidate -> connector.equals(candidate.name()))
                .findFirst()
                .orElseThrow()
                .origin();
        return new JdbcTableReader().open((Table) origin, new Address(url, null, null));
    }

    /** The records, with their fields in lower case. */
    private List<Map<String, Object>> read(String connector) {
        List<Map<String, Object>> records = new ArrayList<>();
        try (Rows rows = open(connector)) {
            for (Object[] row = rows.next(); row != null; row = rows.next()) {
                Map<String, Object> record = new LinkedHashMap<>();
                for (int i = 0; i < row.length; i++) {
                    record.put(rows.columns().get(i).toLowerCase(Locale.ROOT), row[i]);
                }
                records.add(record);
            }
        }
        return records;
    }

    @ParameterizedTest
    @CsvSource({
        "plain, 1 2 3 4", "other_case, 1", "odd_names, 2", "range, 2 3", "outside, 1 3", "unequal, 1 3",
                "negated, 1 3 4",
        "implied, 1 2 4", "listed, 1 3", "absent, 4", "present, 2 3", "starts, 1", "ends, 2", "contains, 4",
        "text_as_time, 3", "period, 2", "zoned, 1 2", "other_days, 1 3"
    })
    void filtersChooseTheRows(String connector, String ids) {
        assertThat(read(connector)).map(row -> row.get("id").toString()).containsExactlyInAnyOrder(ids.split(" "));
    }

    @Test
    void aJoinAddsItsFieldsAndKeepsRowsWithoutAMatch() {
        assertThat(read("joined"))
                .map(row -> row.get("id") + " " + row.get("y__town"))
                .containsExactlyInAnyOrder("1 Leeds", "2 null");
    }

    @Test
    void aJoinedColumnDoesNotHideTheBaseTables() {
        assertThat(read("joined_whole"))
                .singleElement()
                .satisfies(row ->
                        assertThat(row).containsAllEntriesOf(Map.of("id", 1L, "yards__id", 7L, "town", "Leeds")));
    }

    @Test
    void expressionsReplaceTheSelectList() {
        assertThat(read("expressions")).containsExactly(Map.of("driver", "Bo", "twice", 4L));
    }

    @Test
    void aViewNamesItsFieldsAsWritten() {
        try (Rows rows = open("view")) {
            assertThat(rows.columns())
                    .containsExactly(
                            "id",
                            "Who",
                            "a_name_that_is_longer_than_the_sixty_three_bytes_of_a_postgresql_name",
                            "place");
            assertThat(rows.next()).containsExactly(1L, "Ann", "LEEDS", "Leeds");
            assertThat(rows.next()).isNull();
        }
    }

    @Test
    void aTypeLookupDropsRowsWithAnUnknownEnd() {
        assertThat(read("lookup"))
                .containsExactly(Map.of(
                        "source_id",
                        7L,
                        "source_type",
                        "Leeds",
                        "target_id",
                        8L,
                        "target_type",
                        "York",
                        "relation",
                        "road"));
    }

    @Test
    void valuesArriveAsRecordsHoldThem() {
        List<Map<String, Object>> rows = read("kinds");

        assertThat(rows.get(0).values())
                .containsExactly(
                        1L,
                        new BigDecimal("12345678901234567890.10"),
                        0.1,
                        true,
                        LocalDate.of(1582, 10, 10),
                        LocalDateTime.of(2031, 3, 30, 2, 30),
                        Instant.parse("2031-05-01T06:30:00.123456Z"),
                        "08:30:00",
                        UUID.fromString("123e4567-e89b-12d3-a456-426614174000"),
                        Arrays.asList(LocalDate.of(2031, 5, 1), null),
                        Map.of("a", List.of(1L, new BigDecimal("0.12345678901234567890123"))),
                        "YWJj");
        assertThat(rows.get(1).values()).containsOnlyNulls();
    }

    @Test
    void rowsAreFetchedAsTheyAreRead() {
        try (Rows rows = open("endless")) {
            assertThat(rows.next()).containsExactly(1L);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            no_table       | there is no table 'trps' in schema 'public'; its tables are: 'endless', 'kinds'
            no_column      | table 'trips' has no column 'miles'; its columns are: 'id', 'driver'
            two_columns    | 'name' could be any of 'Name', 'nAME'
            other_database | table 'trips' is in database 'archive', but its connection leads to
            """)
    void aWrongNameStopsTheRunAndSaysWhatThereIs(String connector, String message) {
        assertThatThrownBy(() -> read(connector)).message().containsIgnoringCase(message);
    }

    @Test
    void aTableLoadsIntoAGraphInItsOwnDatabase(@TempDir Path folder) {
        new Ingest(TablesManifest.INSTANCE, url)
                .run(RunOptions.builder()
                        .directory(folder)
                        .environment(Map.of("GRAFLO_FLEET_URL", url))
                        .build());

        Object table =
                Sql.rows(url, "SELECT table_name FROM _graflo_tables").get(0).get(0);
        assertThat(Sql.rows(url, "SELECT driver, started FROM " + table + " WHERE id = 2"))
                .containsExactly(List.of("Bo", Instant.parse("2031-05-02T00:00:00Z")));
    }
}

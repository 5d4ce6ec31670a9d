package io.graflo.jdbc.table;

import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.build.write.RowCounts;
import io.graflo.build.write.StoredRows;
import io.graflo.json.JsonNull;
import io.graflo.run.RunOptions;
import io.graflo.spi.Rows;
import io.graflo.spi.table.TableStore;
import io.graflo.spi.table.TableStoreProvider;
import io.graflo.testing.PostgresServer;
import io.graflo.testing.Sql;
import java.math.BigDecimal;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code reflect} of the values that only PostgreSQL has. */
class PostgresCopyTest extends SourceWorkspace {
    private static final String TABLE = """
            CREATE TABLE sample (id int PRIMARY KEY, until timestamptz, wall timestamp, born date, clock time, n numeric,
            price numeric(6, 2), grid int[], words text[], prices numeric[], days date[], ratios float4[], spans interval[],
            doc jsonb NOT NULL, cash money)""";
    private static final String USUAL = """
            INSERT INTO sample VALUES (1, '2031-05-01 08:30:00.123456+02', '2031-05-01 08:30', '1582-10-10', '08:30', 1.50,
            2.5, '{1,NULL}', '{a}', '{1.50,2.0,3}', '{2031-05-01}', '{0.1}', '{1 day}', '{"p": 19.90, "q": [null, 0.0000001]}', 1234.5),
            (2, NULL, NULL, NULL, NULL, 1.125, NULL, '{}', NULL, NULL, NULL, NULL, NULL, '"null"', -0.01)""";
    private static final String UNUSUAL = """
            INSERT INTO sample VALUES (3, 'infinity', '-infinity', 'infinity', '24:00', 'NaN', 'NaN', '{{1,2},{3,4}}',
            ARRAY[['a"\\,', NULL], ['NULL', '']], '{NaN,1.10}', '{infinity}', '{NaN,-Infinity}', '{{1 day},{2 mons}}', 'null', NULL),
            (4, '294276-01-01', '0044-03-15 10:00 BC', '0044-03-15 BC', NULL, '-Infinity', NULL, '[0:1]={7,8}', NULL, NULL,
            '{{"0044-03-15 BC"}}', NULL, NULL, '1.0', NULL)""";

    @Override
    String emptyDatabase() {
        return PostgresServer.shared().newDatabase();
    }

    private void assertSameAsSource(String table) {
        String rows = "SELECT t::text FROM %s t ORDER BY id";
        String types = "SELECT atttypid::regtype::text FROM pg_attribute WHERE attrelid = '%s'::regclass AND attnum > 0"
                + " ORDER BY attnum";
        assertThat(Sql.rows(source, rows.formatted(table))).isEqualTo(Sql.rows(source, rows.formatted("sample")));
        assertThat(Sql.rows(source, types.formatted(table))).isEqualTo(Sql.rows(source, types.formatted("sample")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"copy", "synced", "adopted"})
    void aCopyInPostgresIsTheSameAsSuchValuesComeAndGo(String dataset) throws SQLException {
        execute(TABLE, USUAL);
        if (dataset.equals("adopted")) {
            execute("CREATE TABLE adopted (LIKE sample INCLUDING ALL)");
        }
        build(dataset, source);
        assertSameAsSource(dataset);

        execute("CREATE VIEW report AS SELECT * FROM " + dataset, UNUSUAL);
        build(dataset, source);
        assertSameAsSource(dataset);

        RowCounts again = build(dataset, source).outcomes().get(0).rows().get(dataset);
        assertSameAsSource(dataset);
        if (!dataset.equals("adopted")) {
            assertThat(again.unchanged()).isEqualTo(4);
        }

        execute("DELETE FROM sample WHERE id > 2", "INSERT INTO sample (id, doc) VALUES (3, '[]'), (4, '{}')");
        build(dataset, source);
        assertSameAsSource(dataset);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aCopyElsewhereLosesNoValue(boolean inH2) throws SQLException {
        String target = inH2 ? h2() : "out";
        execute(TABLE, USUAL);
        build("synced", target);
        execute(UNUSUAL);
        build("synced", target);
        // The other rows are now only in the target, which may write them again.
        execute("DELETE FROM sample WHERE id <> 2", "UPDATE sample SET cash = 1");
        build("synced", target);

        RunOptions options = RunOptions.builder().directory(folder).build();
        Map<Object, Map<String, ?>> rows = new HashMap<>();
        try (TableStore store =
                        TableStoreProvider.of(target).open(target, options.directory(), options.environment(), false);
                Rows stored = new StoredRows(store, store.tables().get(0))) {
            stored.keepJsonSpelling();
            StoredRows.maps(stored).forEach(row -> rows.put(row.get("id"), row));
        }
        assertThat(List.of("until", "n", "grid", "cash"))
                .<Object>map(rows.get(1L)::get)
                .containsExactly("2031-05-01T06:30:00.123456Z", "1.50", Arrays.asList(1L, null), "$1,234.50");
        assertThat(List.of("until", "wall", "born", "clock", "n", "price", "grid", "ratios"))
                .<Object>map(rows.get(3L)::get)
                .containsExactly(
                        "infinity",
                        "-infinity",
                        "infinity",
                        "24:00:00",
                        "NaN",
                        "NaN",
                        List.of(List.of(1L, 2L), List.of(3L, 4L)),
                        List.of("NaN", "-Infinity"));
        assertThat(List.of("born", "n", "grid"))
                .<Object>map(rows.get(4L)::get)
                .containsExactly("0044-03-15 BC", "-Infinity", "[0:1]={7,8}");
        assertThat(rows.get(1L).get("doc"))
                .isEqualTo(Map.of("p", new BigDecimal("19.90"), "q", Arrays.asList(null, new BigDecimal("1E-7"))));
        assertThat(rows.get(3L).get("doc")).isEqualTo(JsonNull.INSTANCE);
    }

    @Test
    void aColumnWithoutSuchValuesKeepsItsType() throws SQLException {
        execute(TABLE, USUAL);

        assertThat(reflectedTypes()).contains("TIMESTAMP", "DATE", "TIME", "DECIMAL(6,2)", "INTEGER[]", "REAL[]");
    }
}

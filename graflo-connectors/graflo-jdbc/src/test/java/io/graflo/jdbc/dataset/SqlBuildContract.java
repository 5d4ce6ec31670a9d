package io.graflo.jdbc.dataset;

import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.build.BuildResult;
import io.graflo.spi.Column;
import io.graflo.testing.BuildContract;
import io.graflo.testing.Sql;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** What holds for datasets in every database. */
abstract class SqlBuildContract extends BuildContract {
    @Override
    protected List<String> quarantine(String table) {
        return Sql.rows(target, "SELECT record FROM " + table + "__quarantine").stream()
                .map(row -> (String) row.get(0))
                .toList();
    }

    @Override
    protected void editState(String from, String to) {
        Sql.execute(target, "UPDATE graflo_datasets SET state = REPLACE(state, '" + from + "', '" + to + "')");
    }

    /** Makes another database the source, with these statements run in it. */
    final String source(String... statements) {
        String source = emptyTarget();
        environment = Map.of("GRAFLO_SOURCE_URL", source);
        Sql.execute(source, statements);
        return source;
    }

    static List<List<Object>> definition(String url, String table) {
        return Sql.rows(url, """
                SELECT c.column_name, c.data_type, c.character_maximum_length, c.numeric_precision, c.numeric_scale,
                  c.datetime_precision, c.is_nullable, k.ordinal_position
                FROM information_schema.columns c LEFT JOIN information_schema.key_column_usage k
                  ON k.table_name = c.table_name AND k.column_name = c.column_name
                WHERE LOWER(c.table_name) = '%s' ORDER BY c.ordinal_position""".formatted(table));
    }

    @Test
    void reflectCopiesTypesPrecisionNullabilityAndKey() throws IOException {
        String source = source("""
                CREATE TABLE stock (site CHAR(3), id INTEGER, name VARCHAR(20) NOT NULL, n SMALLINT, price NUMERIC(10,2),
                  vast NUMERIC(50,5), weight REAL, ok BOOLEAN, sold DATE, opens TIME(3), seen TIMESTAMP(3),
                  at TIMESTAMP(6) WITH TIME ZONE, ref UUID, photo BYTEA, doc JSON, sizes INTEGER ARRAY, unused BIGINT,
                  PRIMARY KEY (id, site))""", """
                INSERT INTO stock VALUES ('abc', 1, '007', 2, 3.10, 1234567890123456789012345678901234567890.5, 0.1, TRUE,
                  DATE '2024-02-29', TIME '10:11:12.5', TIMESTAMP '2024-01-01 01:02:03.5', TIMESTAMP WITH TIME ZONE '2024-01-01 01:02:03+00',
                  'f47ac10b-58cc-4372-a567-0e02b2c3d479', 'ab', JSON '{"a":[1]}', ARRAY[1, NULL], NULL)""");

        build("copied");
        build("copied");

        assertThat(definition(target, "copied")).isEqualTo(definition(source, "stock"));
        assertThat(Sql.rows(target, "SELECT * FROM copied")).isEqualTo(Sql.rows(source, "SELECT * FROM stock"));
        assertThat(state("copied").columns()).allMatch(column -> column.profile() != null);

        target = "lake";
        build("copied");
        assertThat(rows("copied"))
                .containsExactly(
                        "abc|1|007|2|3.10|1234567890123456789012345678901234567890.50000|0.1|true|2024-02-29|10:11:12.5"
                                + "|2024-01-01T01:02:03.500|2024-01-01T01:02:03Z|f47ac10b-58cc-4372-a567-0e02b2c3d479|YWI=|{a=[1]}|[1, null]|null");
    }

    @Test
    void asksTheSourceOnlyForRowsFromTheCursorOn() throws IOException {
        String source =
                source("CREATE TABLE stock (\"id\" INTEGER PRIMARY KEY, \"at\" TIMESTAMP, \"secret\" VARCHAR(9))");
        build("synced");
        assertThat(columns("synced")).containsExactly("id INTEGER", "at LOCAL_TIMESTAMP");
        Sql.execute(
                source,
                "INSERT INTO stock VALUES (1, '2024-01-01', 's'), (2, '2024-01-02', 's'), (3, '2024-01-03', 's')");
        build("synced");
        Sql.execute(source, "INSERT INTO stock VALUES (4, '2024-01-03', 's'), (5, NULL, 's')");

        BuildResult result = build("synced");

        assertThat(result.summary().records()).containsEntry("synced", 3L);
        assertThat(failures(result)).singleElement().asString().endsWith("the cursor 'at' is null");
        assertThat(rows("synced")).hasSize(4);
    }

    @Test
    void doesNotOverwriteItsOwnSource() {
        target = source("CREATE TABLE stock (id INTEGER)");

        assertThat(failure("stock")).contains("would overwrite the table that it reads");
    }

    @Test
    void writesIntoATableThatSomeoneElseMadeAndLeavesItsColumnsAlone() throws IOException {
        Sql.execute(target, "CREATE TABLE adopted (id SMALLINT, origin VARCHAR(9) DEFAULT 'load')");

        BuildResult result = build("adopted", "{'id':'1','more':true}", "{'id':70000}");

        assertThat(failures(result))
                .singleElement()
                .asString()
                .contains("70000 does not fit its column of type SMALLINT");
        assertThat(rows("adopted")).containsExactly("1|load|true");
    }

    @Test
    void aRowThatTheDatabaseRefusesLeavesRowsAndCursorAsTheyWere() throws IOException {
        build("merged", "{'id':1,'at':1}");
        Sql.execute(target, "ALTER TABLE merged ADD CONSTRAINT small CHECK (id < 9)");
        input("{'id':1,'at':2}", "{'id':9,'at':3}");

        assertThat(failure("merged")).containsIgnoringCase("small");
        assertThat(rows("merged")).containsExactly("1|1");
        assertThat(state("merged").bookmark().cursor()).isEqualTo("1");
    }

    @Test
    void shortensNamesThatTheDatabaseWouldCutOrRefuse() throws IOException {
        String start = "x".repeat(63);
        String row = "{'" + start + "a':1,'" + start + "b':2,'xmin':3,'_ROWID_':4}";

        BuildResult result = build("appended", row);
        build("appended", row);

        assertThat(result.summary().notes())
                .anyMatch(note -> note.contains("'" + start + "b' is stored in the column"));
        assertThat(Column.names(state("appended").columns()))
                .containsExactly(start + "a", start + "b", "xmin", "_ROWID_");
        assertThat(rows("appended")).containsExactly("1|2|3|4", "1|2|3|4");
    }

    @Test
    void keepsNamesAndValuesAsText() throws IOException {
        build("merged", "{'id':1,'at':1,'a\\'); DROP TABLE merged; --':'?'}");

        assertThat(Column.names(state("merged").columns())).contains("a\"); DROP TABLE merged; --");
        assertThat(rows("merged")).containsExactly("1|1|?");
    }
}

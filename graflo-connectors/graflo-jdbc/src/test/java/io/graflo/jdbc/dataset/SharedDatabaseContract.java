package io.graflo.jdbc.dataset;

import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.build.Build;
import io.graflo.build.BuildResult;
import io.graflo.testing.BuildWorkspace;
import io.graflo.testing.Sql;
import io.graflo.testing.guest.GuestManifest;
import io.graflo.testing.renamed_guest.RenamedGuestManifest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What holds for datasets in a database that has other people's tables. */
abstract class SharedDatabaseContract extends BuildWorkspace {
    private static final String LONG = "a_dataset_whose_name_is_much_longer_than_any_database_holds_unchanged_";

    /** Another address of the target. */
    abstract String respelled();

    /** The target's address, with that schema as the connection's and the default one on its search path. */
    abstract String inSchema(String schema);

    /** The comments of the table {@code described} and of its column. */
    abstract List<String> comments();

    @BeforeEach
    final void chooseManifest() {
        manifest = GuestManifest.INSTANCE;
    }

    final void sql(String... statements) {
        Sql.execute(target, statements);
    }

    final List<String> select(String query) {
        return Sql.rows(target, query).stream()
                .map(row -> row.stream().map(String::valueOf).collect(Collectors.joining("|")))
                .sorted()
                .toList();
    }

    final void readFrom(String address) {
        environment = Map.of("GRAFLO_SOURCE_URL", address);
    }

    @Test
    void refusesATableOrViewThatItDidNotCreate() throws IOException {
        sql(
                "CREATE TABLE replaced AS SELECT 7 AS id",
                "CREATE TABLE appended (id INT)",
                "CREATE VIEW merged AS SELECT * FROM replaced");
        input("{'id':1}");

        for (String dataset : List.of("replaced", "appended", "merged")) {
            assertThat(failure(dataset)).contains("did not create");
            assertThat(new Build(manifest, target)
                            .dataset(dataset)
                            .full(true)
                            .force(true)
                            .run(options())
                            .failed())
                    .isTrue();
        }

        assertThat(select("SELECT * FROM replaced UNION ALL SELECT * FROM appended"))
                .containsExactly("7");
    }

    @Test
    void refusesATableThatTookThePlaceOfItsOwn() throws IOException {
        build("replaced", "{'id':1}");
        sql("DROP TABLE replaced", "CREATE TABLE replaced AS SELECT CAST(7 AS BIGINT) AS id");

        assertThat(failure("replaced")).contains("did not create");

        assertThat(select("SELECT * FROM replaced")).containsExactly("7");
    }

    @Test
    void leavesATableThatIsNamedLikeAQuarantine() throws IOException {
        sql("CREATE TABLE checked__quarantine AS SELECT 7 AS id");
        build("checked", "{'id':1}");
        input("{'id':2,'bad':true}");

        assertThat(failure("checked")).contains("someone else's table");

        assertThat(select("SELECT * FROM checked__quarantine")).containsExactly("7");
        assertThat(rows("checked")).containsExactly("1");
    }

    @Test
    void refusesItsOwnSourceHoweverItIsReached() {
        sql(
                "CREATE TABLE stock AS SELECT 1 AS id",
                "CREATE TABLE under AS SELECT 1 AS id",
                "CREATE VIEW nested AS SELECT * FROM under",
                "CREATE VIEW seen AS SELECT * FROM nested",
                "CREATE TABLE other AS SELECT 1 AS id",
                "CREATE TABLE paired AS SELECT 1 AS id");
        readFrom(respelled());

        for (String dataset : List.of("stock", "under", "paired")) {
            assertThat(attempt(dataset).outcomes().get(0).reason())
                    .as(dataset)
                    .contains("would overwrite the table that it reads");
        }
    }

    @Test
    void refusesItsOwnSourceByWayOfAnotherDataset() {
        sql("CREATE TABLE seen AS SELECT 1 AS id");
        readFrom(respelled());

        assertThat(attempt("seen").outcomes())
                .last()
                .satisfies(outcome -> assertThat(outcome.reason()).contains("would overwrite the table that it reads"));
    }

    @Test
    void takesASourceOfTheSameNameInAnotherDatabaseOrSchema() throws IOException {
        String other = emptyTarget();
        Sql.execute(other, "CREATE TABLE stock AS SELECT 1 AS id");
        sql("CREATE SCHEMA erp", "CREATE TABLE erp.stock AS SELECT 2 AS id");
        readFrom(other);
        build("stock");
        build("stock");
        assertThat(rows("stock")).containsExactly("1");

        readFrom(inSchema("erp"));
        build("stock");

        assertThat(rows("stock")).containsExactly("2");
    }

    @Test
    void touchesNothingElseOnTheSearchPath() throws IOException {
        List<String> others = List.of(
                "appended",
                "replaced",
                "replaced__quarantine",
                "graflo_datasets",
                "graflo_next_1",
                "graflo_temporary_0");
        others.forEach(table -> sql("CREATE TABLE " + table + " AS SELECT 7 AS id"));
        sql("CREATE SCHEMA mine");
        target = inSchema("mine");

        build("replaced", "{'id':1}");
        build("replaced", "{'id':'x'}");
        build("merged", "{'id':1}");
        build("merged", "{'id':2}");
        build("appended", "{'id':1}");
        manifest = RenamedGuestManifest.INSTANCE;
        build(LONG + 3, "{'id':2}");

        assertThat(rows(LONG + 3)).containsExactly("1", "2");
        assertThat(others)
                .allSatisfy(table ->
                        assertThat(select("SELECT * FROM public." + table)).containsExactly("7"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"taken", "added", "joined_in"})
    void anAdoptedTableTakesTheRowsThatItsConstraintsAllow(String table) throws IOException {
        sql(
                "CREATE TABLE site (code VARCHAR(9) PRIMARY KEY)",
                "INSERT INTO site VALUES ('a')",
                moodType(),
                "CREATE TABLE " + table
                        + " (serial INT GENERATED ALWAYS AS IDENTITY, id INT PRIMARY KEY, name VARCHAR(9) NOT NULL UNIQUE,"
                        + " n INT CHECK (n > 0), site VARCHAR(9) REFERENCES site (code), mood mood, origin VARCHAR(9) DEFAULT 'load' NOT NULL)");
        String[] lines = {
            "{'id':1,'name':'a','n':1,'site':'a','mood':'glad'}",
            "{'id':2}",
            "{'id':3,'name':'a'}",
            "{'id':4,'name':'d','n':0}",
            "{'id':5,'name':'e','site':'b'}",
            "{'id':6,'name':'f','mood':'odd'}",
            "{'id':7,'name':'g'}"
        };

        input(lines);
        BuildResult dry =
                new Build(manifest, target).dataset(table).dryRun(true).run(options());
        assertThat(dry.summary().failureCount()).isEqualTo(5);
        assertThat(select("SELECT id FROM " + table)).isEmpty();
        Files.deleteIfExists(folder.resolve(options().errorFile()));

        assertThat(build(table, lines).setAside()).isTrue();

        assertThat(select("SELECT id, mood, origin FROM " + table)).containsExactly("1|glad|load", "7|null|load");
        sql("INSERT INTO site VALUES ('b')");
        assertThat(replay(table).failed()).isFalse();
        assertThat(select("SELECT id FROM " + table)).containsExactly("1", "5", "7");
    }

    /** The statement that creates the enum {@code mood}, of {@code glad} alone. */
    abstract String moodType();

    private BuildResult replay(String table) throws IOException {
        Path failed = Files.move(folder.resolve("graflo-errors.jsonl.gz"), folder.resolve("failed.jsonl.gz"));
        return new Build(manifest, target).dataset(table).replay(failed).run(options());
    }

    @Test
    void aRefusedRowLeavesItsStoredVersion() throws IOException {
        sql(
                "CREATE TABLE joined_in (id INT PRIMARY KEY, n INT CHECK (n > 0), note VARCHAR(9))",
                "INSERT INTO joined_in VALUES (1, 1, 'mine'), (2, 1, 'mine')");

        build("joined_in", "{'id':1,'n':0}", "{'id':2,'n':2}");

        assertThat(select("SELECT * FROM joined_in")).containsExactly("1|1|mine", "2|2|mine");
    }

    @Test
    void aRefusedRowKeepsAllStoredRowsOfItsRecord() throws IOException {
        sql(
                "CREATE TABLE items (parent INT, sku INT, n INT CHECK (n > 0), PRIMARY KEY (parent, sku))",
                "INSERT INTO items VALUES (1, 1, 1), (1, 2, 1), (2, 1, 1)");

        build("items", "{'id':1,'lines':[{'sku':3,'n':1},{'sku':4,'n':0}]}", "{'id':2,'lines':[{'sku':5,'n':1}]}");

        assertThat(select("SELECT * FROM items")).containsExactly("1|1|1", "1|2|1", "2|5|1");
    }

    @Test
    void aRowMayReferToALaterOneBesideARefusedOne() throws IOException {
        sql("CREATE TABLE added (id INT PRIMARY KEY, boss INT REFERENCES added (id))");

        build("added", "{'id':1,'boss':3}", "{'id':2,'boss':9}", "{'id':3,'boss':4}", "{'id':4}");

        assertThat(select("SELECT id FROM added")).containsExactly("1", "3", "4");
    }

    @Test
    void anAdoptedTableTakesValuesForItsIdentityColumn() throws IOException {
        sql(
                "CREATE TABLE joined_in (id INT GENERATED BY DEFAULT AS IDENTITY PRIMARY KEY, n INT)",
                "INSERT INTO joined_in (n) VALUES (1)");

        build("joined_in", "{'id':1,'n':2}");

        assertThat(select("SELECT * FROM joined_in")).containsExactly("1|2");
    }

    @ParameterizedTest
    @CsvSource({"taken, AS IDENTITY", "added, AS (id + 1)", "joined_in, AS IDENTITY", "joined_in, AS (id + 1)"})
    void saysWhatToDoAboutValuesForAGeneratedColumn(String table, String generated) throws IOException {
        boolean identity = generated.contains("IDENTITY");
        String stored = identity || target.startsWith("jdbc:h2") ? "" : " STORED";
        sql("CREATE TABLE " + table + " (id INT PRIMARY KEY, n INT GENERATED ALWAYS " + generated + stored
                + ", v INT)");
        build(table, "{'id':1,'v':1}");
        build(table, "{'id':1,'v':2}", "{'id':2,'v':2}");
        List<String> before = select("SELECT * FROM " + table);
        input("{'id':1,'v':3}", "{'id':2,'v':3}", "{'id':3,'n':7}");

        String reason = failure(table);

        assertThat(reason).contains("the field 'n'", "GENERATED ALWAYS", "'exclude'");
        assertThat(select("SELECT * FROM " + table)).hasSize(2).isEqualTo(before);
        assertThat(reason.contains("ALTER TABLE")).isEqualTo(identity);
        if (identity) {
            sql(reason.substring(reason.indexOf("ALTER TABLE")));
            attempt(table);
            assertThat(select("SELECT n FROM " + table + " WHERE id = 3")).containsExactly("7");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"taken", "replaced"})
    void saysWhatToDoAboutADeletionThatAForeignKeyForbids(String table) throws IOException {
        sql("CREATE TABLE taken (id BIGINT PRIMARY KEY)");
        build(table, "{'id':1}", "{'id':2}");
        sql(
                "ALTER TABLE " + table + " ADD UNIQUE (id)",
                "CREATE TABLE orders (buyer BIGINT, CONSTRAINT bought_by FOREIGN KEY (buyer) REFERENCES " + table
                        + " (id))",
                "INSERT INTO orders VALUES (2)");
        input("{'id':1}", "{'id':3}");

        assertThat(failure(table))
                .contains("cannot delete rows of '" + table + "'", "delete those first")
                .containsIgnoringCase("bought_by");

        assertThat(select("SELECT * FROM " + table)).containsExactly("1", "2");
        sql("DELETE FROM orders");
        attempt(table);
        assertThat(select("SELECT * FROM " + table)).containsExactly("1", "3");
    }

    @Test
    void keepsLongAndReservedNamesApartAndAcrossARename() throws IOException {
        String field = "é".repeat(40);
        build("order", "{'select':1,'ctid':2,'Select':3}");
        build("order", "{'select':1,'ctid':4,'Select':5}");
        build("appended", "{'" + field + "a':1,'" + field + "b':2}");
        build(LONG + 1, "{'id':1}");
        build(LONG + 2, "{'id':2}", "{'id':3,'bad':true}");

        manifest = RenamedGuestManifest.INSTANCE;
        build(LONG + 3, "{'" + field + "b':4,'" + field + "a':3}");

        assertThat(rows("order")).containsExactly("1|4|5");
        assertThat(rows(LONG + 1)).containsExactly("1");
        assertThat(rows(LONG + 3)).containsExactly("1|2", "3|4");
        assertThat(select("SELECT id FROM brief")).containsExactly("2");
        assertThat(select("SELECT record FROM brief__quarantine")).hasSize(1);
    }

    @Test
    void descriptionsAreCommentsForAsLongAsTheyAreWritten() throws IOException {
        build("described", "{'id':1}");
        assertThat(comments()).containsExactly("It's \"ours\" \\ {fn x} ?|C:\\new'; --");

        manifest = RenamedGuestManifest.INSTANCE;
        build("described", "{'id':1}");

        assertThat(comments()).containsExactly("null|null");
    }
}

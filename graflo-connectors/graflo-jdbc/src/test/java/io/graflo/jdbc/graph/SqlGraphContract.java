package io.graflo.jdbc.graph;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.graflo.cli.Cli;
import io.graflo.ingest.Ingest;
import io.graflo.jdbc.SqlConnection;
import io.graflo.run.Summary;
import io.graflo.spi.Address;
import io.graflo.spi.EdgeName;
import io.graflo.spi.Json;
import io.graflo.spi.RunStoppedException;
import io.graflo.testing.GraphText;
import io.graflo.testing.Sql;
import io.graflo.testing.StoreContract;
import io.graflo.testing.awkward.AwkwardManifest;
import io.graflo.testing.depot.DepotManifest;
import io.graflo.testing.harbour.HarbourManifest;
import io.graflo.testing.rekeyed.RekeyedManifest;
import io.graflo.testing.retyped.RetypedManifest;
import io.graflo.testing.staff.StaffManifest;
import java.io.IOException;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a graph in SQL does besides being the right graph. */
abstract class SqlGraphContract extends StoreContract {
    @Test
    void aMirrorSparesARowThatTheUsersTableRefersToAndRetypesAnEmptyTable() throws IOException {
        String rest = "'region': null, 'team': null, 'site': null}";
        records("people", "{'name': 'Ann', " + rest + "\n{'name': 'Bo'}\n{'name': 'Cy'}");
        load(StaffManifest.INSTANCE);
        Sql.execute(target, "CREATE TABLE badge (person VARCHAR REFERENCES person ON DELETE CASCADE)");
        Sql.execute(target, "INSERT INTO badge SELECT _key FROM person WHERE name = 'Bo'");
        records("people", "{'name': 'Ann', " + rest);

        assertThat(ingest(StaffManifest.INSTANCE, target)
                        .mirror(true)
                        .run(options().build())
                        .notes())
                .anyMatch(note -> note.startsWith("1 of vertex person stayed"));
        assertThat(Sql.rows(target, "SELECT name FROM person JOIN badge ON _key = badge.person"))
                .containsExactly(List.of("Bo"));

        Sql.execute(target, "DELETE FROM person");
        records("people", "{'name': 'Ann', 'pay': 7, " + rest);
        ingest(io.graflo.testing.restaffed.StaffManifest.INSTANCE, target)
                .mirror(true)
                .run(options().build());
        assertThat(Sql.rows(target, "SELECT pay FROM person")).containsExactly(List.of(7L));
    }

    @Test
    void aMirrorLeavesTheRowsThatSomeoneElseInserted() throws IOException {
        String ann = "{'name': 'Ann', 'pay': 7, 'region': 1, 'team': 'Ops', 'site': null}";
        records("people", ann + "\n{'name': 'Bo'}");
        load(StaffManifest.INSTANCE);
        Sql.execute(
                target,
                "INSERT INTO person (_key, name, pay) VALUES ('{\"name\":\"Cy\"}', 'Cy', 1), ('mine', 'Di', 2)");
        Ingest mirror = ingest(StaffManifest.INSTANCE, target).mirror(true);
        records("people", ann + "\n{'name': 'Cy', 'pay': 3}");
        mirror.run(options().build());
        records("people", ann);

        assertThat(mirror.run(options().build()).notes())
                .anyMatch(note -> note.startsWith("2 of vertex person stayed"));
        assertThat(Sql.rows(target, "SELECT name FROM person ORDER BY name"))
                .flatMap(row -> row)
                .containsExactly("Ann", "Cy", "Di");
        assertThatThrownBy(() -> ingest(io.graflo.testing.restaffed.StaffManifest.INSTANCE, target)
                        .mirror(true)
                        .run(options().build()))
                .hasMessageContainingAll("'pay'", "someone else inserted", "--adopt");

        mirror.adopt(true).run(options().build());
        assertThat(Sql.rows(target, "SELECT name FROM person WHERE name = 'Cy'"))
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "UPDATE person SET pay = 8 WHERE name = 'Ann'",
                "DELETE FROM person WHERE name = 'Bo'",
                "UPDATE person SET name = 'Di' WHERE name = 'Bo'",
                "UPDATE person SET phone = '7' WHERE name = 'Ann'",
                "ALTER TABLE person RENAME COLUMN pay TO old_pay",
                "ALTER TABLE person DROP COLUMN pay",
                "ALTER TABLE person DROP COLUMN pay; ALTER TABLE person ADD COLUMN pay NUMERIC"
            })
    void aMirrorRestoresWhatWasChangedByHand(String change) throws IOException {
        records(
                "people",
                "{'name': 'Ann', 'pay': 7, 'phone': 5, 'region': 1, 'team': 'Ops', 'site': null}\n{'name': 'Bo'}");
        load(StaffManifest.INSTANCE);
        List<String> before = stored(StaffManifest.INSTANCE);
        Sql.execute(target, change.split("; ", -1));

        ingest(StaffManifest.INSTANCE, target).mirror(true).run(options().build());

        assertThat(stored(StaffManifest.INSTANCE)).isEqualTo(before);
    }

    @Test
    void aMirrorDeletesAndCountsRowsWhoseKeyColumnsWereChangedByHand() throws IOException {
        String ann = "{'name': 'Ann', 'region': 1, 'team': 'Ops', 'site': null}";
        records("people", ann + "\n{'name': 'Bo'}");
        load(StaffManifest.INSTANCE);
        Sql.execute(target, "UPDATE person SET name = LOWER(name)");
        records("people", ann);
        Ingest mirror = ingest(StaffManifest.INSTANCE, target).mirror(true);

        Summary dry = mirror.dryRun(true).run(options().build());
        Summary real = mirror.dryRun(false).run(options().build());

        assertThat(Sql.rows(target, "SELECT name FROM person")).containsExactly(List.of("Ann"));
        assertThat(real.stored().get(0).total()).isEqualTo(1);
        assertThat(real.notes()).noneMatch(note -> note.contains("stayed"));
        assertThat(dry.stored()).isEqualTo(real.stored());
    }

    @Test
    void neitherAGuardNorADryRunCountsRowsThatStayAsDeleted() throws IOException {
        String ann = "{'name': 'Ann', 'region': 1, 'team': 'Ops', 'site': null}";
        records("people", ann + "\n{'name': 'Bo', 'region': 1, 'team': 'Ops'}\n{'name': 'Cy'}");
        load(StaffManifest.INSTANCE);
        Sql.execute(
                target,
                "CREATE TABLE badge (person VARCHAR REFERENCES person)",
                "INSERT INTO badge SELECT _key FROM person WHERE name = 'Cy'");
        for (int i = 0; i < 30; i++) {
            Sql.execute(target, "INSERT INTO person (_key, name) VALUES ('{\"name\":\"" + i + "\"}', '" + i + "')");
        }
        records("people", ann);
        Ingest mirror = ingest(StaffManifest.INSTANCE, target).mirror(true);

        Summary dry = mirror.dryRun(true).run(options().build());
        Summary real = mirror.dryRun(false).run(options().build());

        assertThat(real.stored().get(0).changes()).isEqualTo(new Summary.Changes(0, 0, 1, 1));
        assertThat(dry.stored()).isEqualTo(real.stored());
        assertThat(dry.notes()).isEqualTo(real.notes());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "CREATE INDEX by_pay ON person (pay)|by_pay",
                "ALTER TABLE team ADD COLUMN rent INT DEFAULT 5|rent",
                "ALTER TABLE site ADD COLUMN acres INT DEFAULT 5|acres"
            })
    void aMigrationNeedsForceToTakeAlongWhatSomeoneElseAdded(String addition, String name) throws IOException {
        records("people", "{'name': 'Ann', 'pay': 7, 'region': 1, 'team': 'Ops', 'site': 'Hull'}");
        load(StaffManifest.INSTANCE);
        List<String> before = stored(StaffManifest.INSTANCE);
        Sql.execute(target, addition);
        Ingest mirror = ingest(io.graflo.testing.restaffed.StaffManifest.INSTANCE, target)
                .mirror(true);

        for (boolean dryRun : List.of(true, false)) {
            assertThatThrownBy(() -> mirror.dryRun(dryRun).run(options().build()))
                    .hasMessageMatching("(?is).*" + name + ".*--force.*");
        }
        assertThat(stored(StaffManifest.INSTANCE)).isEqualTo(before);

        mirror.force(true).run(options().build());
        assertThat(Sql.rows(target, "SELECT pay FROM person")).containsExactly(List.of(7L));
    }

    @Test
    void aMirrorThatStopsKeepsTheValuesOfARetypedColumn() throws IOException {
        records("people", "{'name': 'Ann', 'pay': 7, 'region': 1, 'team': 'Ops', 'site': null}");
        load(StaffManifest.INSTANCE);
        List<String> before = stored(StaffManifest.INSTANCE);
        Sql.execute(target, "ALTER TABLE person ADD CONSTRAINT no_bo CHECK (name <> 'Bo')");
        records("people", "{'name': 'Ann', 'pay': 8, 'team': 'Ops'}\n{'name': 'Bo'}");
        Ingest mirror = ingest(io.graflo.testing.restaffed.StaffManifest.INSTANCE, target)
                .mirror(true);

        assertThatThrownBy(() -> mirror.run(options().build())).isInstanceOf(RunStoppedException.class);
        assertThat(stored(StaffManifest.INSTANCE)).isEqualTo(before);
        assertThat(Sql.rows(target, "SELECT name FROM person WHERE pay = 7")).hasSize(1);

        Sql.execute(target, "ALTER TABLE person DROP CONSTRAINT no_bo");
        Sql.execute(target, "CREATE VIEW payroll AS SELECT pay FROM person");
        assertThatThrownBy(() -> mirror.run(options().build())).hasMessageMatching("(?is).*view payroll.*");
        Sql.execute(target, "DROP VIEW payroll");
        assertThat(mirror.run(options().build()).notes()).noneMatch(note -> note.contains("column"));
        assertThat(Sql.rows(target, "SELECT * FROM person WHERE name = 'Ann'").get(0))
                .hasSize(5);
        assertThat(Sql.rows(target, "SELECT pay FROM person WHERE name = 'Ann'"))
                .containsExactly(List.of(8L));
    }

    @Test
    void aDryRunCreatesNoDatabaseAndNoTable() throws IOException {
        records("people", "{'name': 'Ann', 'region': 1, 'team': 'Ops', 'site': null}");

        assertThat(ingest(StaffManifest.INSTANCE, target)
                        .dryRun(true)
                        .run(options().build())
                        .stored())
                .hasSize(3);

        assertThat(folder.toFile().list()).containsExactly("people.jsonl");
        assertThatThrownBy(() -> Sql.rows(target, "SELECT 1 FROM _graflo_layout"))
                .hasMessageMatching("(?s).*(not found|does not exist).*");
    }

    @Override
    protected void markNewerLayout() {
        Sql.execute(target, "UPDATE _graflo_layout SET version = 99");
    }

    @Override
    protected void read(GraphText graph) {
        SqlConnection.read(new Address(target, null, null), database -> {
            try (database) {
                read(database, graph);
                return graph;
            }
        });
    }

    private static void read(SqlConnection database, GraphText graph) throws SQLException {
        Map<List<Object>, Map<Object, Object>> vertices = new HashMap<>();
        List<Runnable> edges = new ArrayList<>();
        List<List<Object>> catalog =
                Sql.rows(database, "SELECT table_name, column_name, property, column_type FROM _graflo_columns");
        for (List<Object> table : Sql.rows(database, "SELECT table_name, graph_type FROM _graflo_tables")) {
            Object type = Json.parse((String) table.get(1));
            List<List<Object>> columns = catalog.stream()
                    .filter(column -> column.get(0).equals(table.get(0)))
                    .toList();
            StringBuilder query = new StringBuilder("SELECT ");
            columns.forEach(column -> query.append(quote(column.get(1))).append(", "));
            query.append(type instanceof List ? "_source, _target" : "_key")
                    .append(" FROM ")
                    .append(quote(table.get(0)));
            for (List<Object> row : Sql.rows(database, query.toString())) {
                Map<Object, Object> properties = properties(columns, row);
                List<Object> keys = row.subList(columns.size(), row.size());
                if (type instanceof List<?> parts) {
                    edges.add(() -> graph.edge(
                            new EdgeName((String) parts.get(0), (String) parts.get(1), (String) parts.get(2)),
                            vertices.get(List.of(parts.get(0), keys.get(0))),
                            vertices.get(List.of(parts.get(2), keys.get(1))),
                            properties));
                } else {
                    vertices.put(List.of(type, keys.get(0)), properties);
                    graph.vertex((String) type, properties);
                }
            }
        }
        edges.forEach(Runnable::run);
    }

    private static Map<Object, Object> properties(List<List<Object>> columns, List<Object> row) {
        Map<Object, Object> properties = new HashMap<>();
        for (int i = 0; i < columns.size(); i++) {
            Object property = Json.parse((String) columns.get(i).get(2));
            if (row.get(i) instanceof String json && columns.get(i).get(3).equals("JSON")) {
                properties.put(property, Json.parse(json));
            } else if (row.get(i) != null) {
                properties.putIfAbsent(property, row.get(i));
            }
        }
        return properties;
    }

    private static String quote(Object name) {
        return '"' + name.toString().replace("\"", "\"\"") + '"';
    }

    @Test
    void plainSqlFindsTypedColumnsUnderTheManifestsNames() throws IOException {
        records("fleet", VAN);

        assertThat(load(DepotManifest.INSTANCE).notes()).noneMatch(note -> note.contains("in table"));
        assertThat(Sql.rows(target, """
                SELECT van.plate, van.seats + 1, yard.town
                FROM van__parks_at__yard parks
                JOIN van ON van._key = parks._source
                JOIN yard ON yard._key = parks._target
                """)).containsExactly(List.of("A1", 3L, "Leeds"));
    }

    @Test
    void appliesTheNamesAndIndexesOfTheProfileOnce() throws IOException {
        records("calls", "{'imo': 1, 'flag': 'NO', 'sign': 'LA1', 'code': 'OSL', 'fee': 10}");
        loadEverywhere(HarbourManifest.INSTANCE);

        assertThat(Sql.rows(
                        target,
                        "SELECT country, dues FROM vessels JOIN vessels__visits__port ON _source = vessels._key"))
                .containsExactly(List.of("NO", 10L));
        assertThat(indexes("vessels")).containsOnlyOnce("[country]", "[sign]");
        assertThat(indexes("vessels__visits__port")).containsOnlyOnce("[_target, dues]");
        records("calls", "{'imo': 2, 'sign': 'LA1', 'code': 'OSL'}");
        assertThatThrownBy(() -> load(HarbourManifest.INSTANCE))
                .message()
                .contains("vertex ship break the unique index on [sign]", "unique: false")
                .containsIgnoringCase("one_call_sign");
    }

    private List<String> indexes(String table) {
        return SqlConnection.read(new Address(target, null, null), database -> {
            Map<String, List<String>> columns = new HashMap<>();
            try (database;
                    ResultSet found = database.connection()
                            .getMetaData()
                            .getIndexInfo(null, null, database.names().fold(table), false, true)) {
                while (found.next()) {
                    columns.computeIfAbsent(found.getString("INDEX_NAME"), name -> new ArrayList<>())
                            .add(found.getString("COLUMN_NAME").toLowerCase(Locale.ROOT));
                }
            }
            return columns.values().stream().map(List::toString).toList();
        });
    }

    @Test
    void saysWhenAColumnCannotHoldAValue() throws IOException {
        records("loose", "{'region': 'North', 'number': 1, 'mail': 7}");

        assertThat(String.join("\n", load(AwkwardManifest.INSTANCE).notes()))
                .containsIgnoringCase("table loose: values that \"mail\" cannot hold exactly are in \"mail__json\"");
        assertThat(Sql.rows(target, "SELECT region, mail, mail__json FROM loose"))
                .containsExactly(List.of("North", "7", "7"));
    }

    @Test
    void leavesAloneATableThatItDidNotCreate() throws IOException {
        Sql.execute(target, "CREATE TABLE van (plate VARCHAR(9))", "INSERT INTO van VALUES ('mine')");
        records("fleet", VAN);

        assertThat(load(DepotManifest.INSTANCE).notes())
                .anyMatch(note -> note.matches("(?i)vertex van is in table van_\\w{8}"));
        assertThat(Sql.rows(target, "SELECT * FROM van")).containsExactly(List.of("mine"));
    }

    @Test
    void refusesAnotherTypeUntilTheColumnIsDropped() throws IOException {
        records("fleet", VAN);
        load(DepotManifest.INSTANCE);

        assertThatThrownBy(() -> load(RetypedManifest.INSTANCE))
                .hasMessageContaining("'seats' is stored as INT, but the manifest now makes it FLOAT");

        Sql.execute(target, "ALTER TABLE van DROP COLUMN seats");
        load(RetypedManifest.INSTANCE);
        assertThat(Sql.rows(target, "SELECT seats FROM van")).containsExactly(List.of(2.0));
    }

    @Test
    void forgetsTheIdentityOfATableThatWasDropped() throws IOException {
        records("fleet", VAN);
        load(DepotManifest.INSTANCE);
        Sql.execute(target, "DROP TABLE van__parks_at__yard", "DROP TABLE van");

        assertThat(loadEverywhere(RekeyedManifest.INSTANCE)).hasSize(3);
    }

    @Test
    void refusesASecondRunWhileOneIsWriting() throws IOException {
        records("fleet", lines(20, i -> VAN));
        List<String> refusals = new ArrayList<>();

        ingest(DepotManifest.INSTANCE, target)
                .run(afterSomeBatches(
                        () -> refusals.add(command(Cli.STOPPED, DepotManifest.INSTANCE, Map.of(), target))));

        assertThat(refusals)
                .singleElement()
                .asString()
                .containsIgnoringCase("another run is writing the graph in schema 'public'");
    }

    @Test
    void findsEndsByEverySpellingThatAnUntypedColumnHas() throws IOException {
        String vast = new Random(1).longs(1000).mapToObj(Long::toHexString).collect(Collectors.joining());
        List<String> mails =
                List.of("'plain'", "'" + vast + "'", "'a\\u0000b'", "7", "7.5", "true", "'true'", "-0.0", "[1, 2]");
        records("typed", "{'id': 'a'}");
        records(
                "loose",
                lines(mails.size(), i -> "{'region': null, 'number': " + i + ", 'mail': " + mails.get(i) + "}"));
        load(AwkwardManifest.INSTANCE);

        // One at a time, since a value that needs a scan would find the others too.
        for (int i = 0; i < mails.size(); i++) {
            onlyRecords("strict_mails", "{'since': null, 'mail': " + mails.get(i) + ", 'id': 'a'}");
            assertThat(load(AwkwardManifest.INSTANCE).failureCount())
                    .as(mails.get(i))
                    .isZero();
        }

        assertThat(stored(AwkwardManifest.INSTANCE))
                .filteredOn(line -> line.contains("[error]"))
                .hasSameSizeAs(mails);
    }
}

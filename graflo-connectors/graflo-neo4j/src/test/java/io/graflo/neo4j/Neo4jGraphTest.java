package io.graflo.neo4j;

import static io.graflo.neo4j.Neo4jServer.column;
import static io.graflo.neo4j.Neo4jServer.cypher;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.graflo.cli.Cli;
import io.graflo.graph.StoredGraph;
import io.graflo.ingest.Ingest;
import io.graflo.run.Summary;
import io.graflo.runtime.Manifest;
import io.graflo.spi.Address;
import io.graflo.spi.GraphStore;
import io.graflo.spi.RunStoppedException;
import io.graflo.testing.GraphText;
import io.graflo.testing.StoreContract;
import io.graflo.testing.awkward.AwkwardManifest;
import io.graflo.testing.depot.DepotManifest;
import io.graflo.testing.rekeyed.RekeyedManifest;
import io.graflo.testing.schemaless.SchemalessManifest;
import io.graflo.testing.staff.StaffManifest;
import java.io.IOException;
import java.time.LocalDate;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.neo4j.driver.Driver;

class Neo4jGraphTest extends StoreContract {
    private static Relay relay;

    @BeforeAll
    static void start() throws IOException {
        relay = new Relay(Neo4jServer.port());
    }

    @AfterAll
    static void stop() throws IOException {
        relay.close();
    }

    /** Constraints stay but for the number of the last load, since each takes a while to create. Each batch is a transaction, so the server merges. */
    @Override
    protected String emptyDatabase() {
        cypher("MATCH (n) DETACH DELETE n");
        column("SHOW CONSTRAINTS YIELD name WHERE name STARTS WITH 'graflo load '")
                .forEach(name -> cypher("DROP CONSTRAINT `" + name + "`"));
        return "bolt://127.0.0.1:" + relay.port() + "?retry_seconds=1&transaction_kb=0";
    }

    @AfterEach
    void forgetTheNewerLayout() {
        cypher("DROP CONSTRAINT `graflo layout 99` IF EXISTS");
    }

    @Override
    protected void goAway() {
        relay.down(true);
        relay.cut();
    }

    @Override
    protected void comeBack() {
        relay.down(false);
    }

    @Override
    protected void markNewerLayout() {
        cypher("CREATE CONSTRAINT `graflo layout 99` FOR (n:_graflo) REQUIRE n.newer IS UNIQUE");
    }

    @Override
    protected void read(GraphText graph) {
        new Neo4jGraphReader().read(graph);
    }

    @Test
    void checkpointsAreReplacedByNameAndOutliveAMirror() throws IOException {
        Supplier<GraphStore> open =
                () -> new Neo4jProvider().open(new Address(target, null, null), DepotManifest.INSTANCE.schema());
        for (Map<String, String> reached : List.of(Map.of("[\"a`'\"]", "1", "b", "2"), Map.of("b", "3"))) {
            try (GraphStore store = open.get()) {
                store.recordCheckpoints(reached);
                store.commit();
            }
        }
        records("fleet", VAN);
        ingest(DepotManifest.INSTANCE, target)
                .mirror(true)
                .adopt(true)
                .run(options().build());

        try (GraphStore store = open.get()) {
            assertThat(store.checkpoints()).isEqualTo(Map.of("[\"a`'\"]", "1", "b", "3"));
        }
    }

    @Test
    void plainCypherFindsTheManifestsNamesAndConstraints() throws IOException {
        records("fleet", VAN);
        target = "neo4j://127.0.0.1:" + Neo4jServer.port() + "/neo4j";
        load(DepotManifest.INSTANCE);

        assertThat(cypher("MATCH (v:van {plate: 'A1'})-[p:parks_at]->(y:yard) RETURN [v.seats + 1, p.bay, y.town]"))
                .map(row -> row.get(0).asList())
                .containsExactly(List.of(3L, 1L, "Leeds"));
        assertThat(
                        cypher(
                                "SHOW UNIQUENESS CONSTRAINTS YIELD labelsOrTypes, properties RETURN labelsOrTypes + properties"))
                .map(row -> row.get(0).asList())
                .contains(List.of("van", "plate"), List.of("yard", "_key"));
    }

    @Test
    void storesNativeValuesWhereItCanAndSaysWhereItCannot() throws IOException {
        records(
                "typed",
                "{'id': 'a', 'day': '2031-05-01', 'at': '2031-05-01T00:00:00.000000001Z', 'price': 1.5, 'counts': [1, null]}");

        assertThat(load(AwkwardManifest.INSTANCE).notes())
                .contains(
                        "vertex typed: values of 'counts' that Neo4j cannot hold are text that starts with graflo:json:");
        assertThat(cypher("MATCH (n:typed) RETURN [n.day, n.at, n.price, n.counts]")
                        .get(0)
                        .get(0)
                        .asList())
                .containsExactly(
                        LocalDate.of(2031, 5, 1),
                        ZonedDateTime.parse("2031-05-01T00:00:00.000000001Z"),
                        1.5,
                        "graflo:json:[1,null]");
    }

    @Test
    void indexesTheLongestIdentityThatStaysInItsProperty() throws IOException {
        records("typed", lines(3, i -> "{'id': '" + "€".repeat(2666) + "x".repeat(i + 1) + "'}"));

        assertThat(loadEverywhere(AwkwardManifest.INSTANCE)).hasSize(3);
        assertThat(cypher("MATCH (n:typed) WHERE n._identity IS NULL RETURN n")).hasSize(2);
    }

    @Test
    void batchesThatShareATransactionAreMergedAsTheServerMergesThem() throws IOException {
        target = target.replace("kb=0", "kb=1000");
        records("typed", """
                {'id': 'a', 'text': 'kept', 'count': 1, 'ratio': 0.0}
                {'id': 'a', 'text': '', 'count': 0, 'ratio': -0.0}
                {'id': 'b', 'text': ''}
                {'id': 'c', 'text': ''}
                {'id': 'c', 'text': 'late'}
                """);
        records("links", """
                {'region': null, 'number': 1, 'id': 'a', 'since': 1, 'note': 'first'}
                {'number': 1, 'id': 'a', 'since': 1, 'note': 'second'}
                {'number': 1, 'id': 'a'}
                {'number': 1, 'id': 'a', 'note': 'late'}
                """);
        records(
                "payments",
                "{'id': 'a', 'worth': '0.50', 'amount': '2.0'}\n{'id': 'a', 'worth': '0.5', 'amount': '2'}");
        records("mentions", "{'region': null, 'number': 1, 'id': 'c', 'since': null}");

        assertThat(loadEverywhere(AwkwardManifest.INSTANCE))
                .contains("coin {'worth':'0.50'}", "loose -[mentions]-> typed {'number':1}{'id':'c'}{}");
    }

    @Test
    void updatesEdgesWithinAndAcrossTransactions() throws IOException {
        target = target.replace("kb=0", "kb=4");
        List<String> notes = List.of("a", "", "b", "c", "");
        records(
                "fleet",
                lines(
                        40,
                        i -> "{'plate': 'p%s', 'town': 't%s', 'bay': 1, 'note': '%s'}"
                                .formatted(i / 2 % 7, i / 2 % 2, notes.get(i % 5))));

        assertThat(loadEverywhere(DepotManifest.INSTANCE)).hasSize(7 + 2 + 14);
    }

    @Test
    void repeatsATransactionWhoseConnectionBroke() throws IOException {
        records("fleet", lines(20, i -> "{'plate': 'p" + i + "', 'town': 'Leeds', 'bay': 1}"));

        ingest(DepotManifest.INSTANCE, target).run(afterSomeBatches(relay::cut));

        assertThat(stored(DepotManifest.INSTANCE)).hasSize(20 + 1 + 20);
    }

    @Test
    void mergesWithWhatSomeoneElseStoresDuringTheRun() throws IOException {
        IntFunction<String> van = i -> "{'plate': 'p" + i + "', 'town': 't" + i / 50 + "', 'bay': 1}";
        records("fleet", lines(80, van));
        Runnable other = () -> cypher("""
                CREATE (:van {plate: 'p79'})-[:parks_at {_key: '{"bay":1}', bay: 1}]->(:yard {_key: '{"town":"t1"}', town: 't1'})""");

        Summary summary = ingest(DepotManifest.INSTANCE, target).run(afterSomeBatches(other));

        assertThat(stored(DepotManifest.INSTANCE)).hasSize(80 + 2 + 80);
        assertThat(summary.stored()).map(Summary.Stored::total).containsExactly(80L, 2L, 80L);
    }

    @Test
    void refusesASecondLoadUntilTheFirstHasLostItsConnection() throws IOException {
        records("fleet", lines(20, i -> "{'plate': 'p" + i + "', 'town': 'Leeds', 'bay': 1}"));
        String direct = Neo4jServer.url();
        List<String> printed = new ArrayList<>();

        try {
            assertThatThrownBy(() -> ingest(DepotManifest.INSTANCE, target).run(afterSomeBatches(() -> {
                        printed.add(command(Cli.STOPPED, DepotManifest.INSTANCE, Map.of(), direct));
                        // To the server, this is a load that was killed.
                        goAway();
                        printed.add(command(Cli.OK, DepotManifest.INSTANCE, Map.of(), direct));
                    })))
                    .isInstanceOf(RunStoppedException.class);
        } finally {
            comeBack();
        }

        assertThat(printed).hasSize(2).first().asString().contains("another load is writing to this database");
        assertThat(stored(DepotManifest.INSTANCE)).hasSize(20 + 1 + 20);
    }

    @Test
    void createsRowsThatHaveManyDifferentProperties() throws IOException {
        target = target.replace("kb=0", "kb=1000");
        records("rows", lines(70, i -> "{'p" + i + "': " + i + ", 'zero': -0.0, 'empty': ''}"));

        assertThat(loadEverywhere(SchemalessManifest.INSTANCE)).hasSize(70);
    }

    @Override
    protected boolean commitsOnce() {
        return false;
    }

    @Test
    void aMirrorSparesNodesThatOthersMadeOrLinkedUntilItAdoptsThem() throws IOException {
        records(
                "people",
                "{'name': 'Ann', 'region': null, 'team': null, 'site': null}\n{'name': 'Bo'}\n{'name': 'Cy', 'phone': '1'}\n{'name': 'Di'}");
        load(StaffManifest.INSTANCE);
        cypher(
                "MATCH (b:person {name: 'Bo'}), (c:person {name: 'Cy'}) SET c.mine = 1 CREATE (:person {name: 'Own'}), (:Note)-[:on]->(b)");
        records("people", "{'name': 'Ann', 'region': null, 'team': null, 'site': null}\n{'name': 'Cy'}");
        Ingest mirror = ingest(StaffManifest.INSTANCE, target).mirror(true);

        for (boolean dryRun : List.of(true, false)) {
            assertThat(mirror.dryRun(dryRun)
                            .run(options().build())
                            .stored()
                            .get(0)
                            .changes()
                            .deleted())
                    .isEqualTo(1);
        }
        assertThat(column("MATCH (n:person) RETURN n.name")).containsExactlyInAnyOrder("Ann", "Bo", "Cy", "Own");
        assertThat(column("MATCH (n:person {mine: 1}) WHERE n.phone IS NULL RETURN n.name"))
                .containsExactly("Cy");

        mirror.adopt(true).run(options().build());
        assertThat(column("MATCH (n:person) RETURN n.name")).containsExactlyInAnyOrder("Ann", "Bo", "Cy");
    }

    @Test
    void aNewIdentityNeedsForceToLoseAPropertyThatSomeoneElseAdded() throws IOException {
        records("people", "{'name': 'Ann', 'region': 1, 'team': 'Ops', 'site': null}");
        load(StaffManifest.INSTANCE);
        cypher("MATCH (n:team) SET n.rent = 5");
        Ingest mirror = ingest(io.graflo.testing.restaffed.StaffManifest.INSTANCE, target)
                .mirror(true);

        assertThatThrownBy(() -> mirror.run(options().build())).hasMessageContainingAll("'rent'", "--force");
        assertThat(column("MATCH (n:team {rent: 5}) RETURN n.team")).containsExactly("Ops");

        mirror.force(true).run(options().build());
        assertThat(column("MATCH (n:team) WHERE n.rent IS NULL RETURN n.team")).containsExactly("Ops");
    }

    @Test
    void forgetsTheIdentityOfALabelThatWasEmptied() throws IOException {
        records("fleet", VAN);
        load(DepotManifest.INSTANCE);
        cypher("MATCH (n:van) DETACH DELETE n");

        assertThat(loadEverywhere(RekeyedManifest.INSTANCE)).hasSize(3);
    }

    @Test
    void aWrongAddressStopsTheRunAndShowsNoPassword() throws IOException {
        records("fleet", VAN);
        Manifest depot = DepotManifest.INSTANCE;
        Map<String, String> login = Map.of("GRAFLO_TARGET_PASSWORD", "sesame");

        assertThat(command(Cli.STOPPED, depot, Map.of(), target.replace("//", "//neo4j:sesame@")))
                .contains("GRAFLO_TARGET_PASSWORD")
                .doesNotContain("sesame");
        assertThat(command(Cli.STOPPED, depot, login, target.replace("?", "/sesame?")))
                .contains("***")
                .doesNotContain("sesame");
    }

    @Test
    void usesAProgramsDriverAndLeavesItOpen() {
        Driver driver = Neo4jServer.driver();
        List<Map<String, Object>> vans = List.of(Map.of("plate", "A1", "town", "Leeds", "bay", 1));

        List<Object> constraints = Neo4jServer.column("SHOW CONSTRAINTS YIELD name");
        try (StoredGraph empty = StoredGraph.open(DepotManifest.INSTANCE, Neo4jTarget.of(driver))) {
            assertThat(empty.vertices()).isEmpty();
        }
        assertThat(Neo4jServer.column("SHOW CONSTRAINTS YIELD name")).isEqualTo(constraints);
        new Ingest(DepotManifest.INSTANCE, Neo4jTarget.of(driver))
                .records("fleet", vans)
                .run();

        try (StoredGraph graph = StoredGraph.open(DepotManifest.INSTANCE, Neo4jTarget.of(driver, "neo4j"))) {
            assertThat(graph.edges()).hasSize(1);
        }
        assertThat(Neo4jServer.column("MATCH (n) RETURN count(n)")).containsExactly(2L);
    }
}

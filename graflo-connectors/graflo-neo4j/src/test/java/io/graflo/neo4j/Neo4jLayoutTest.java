package io.graflo.neo4j;

import static io.graflo.neo4j.Neo4jServer.column;
import static io.graflo.neo4j.Neo4jServer.cypher;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.graflo.ingest.Ingest;
import io.graflo.neo4j.ledger.LedgerManifest;
import io.graflo.runtime.Manifest;
import io.graflo.testing.GraphText;
import io.graflo.testing.StoreWorkspace;
import io.graflo.testing.awkward.AwkwardManifest;
import io.graflo.testing.depot.DepotManifest;
import io.graflo.testing.rekeyed.RekeyedManifest;
import io.graflo.testing.relinked.RelinkedManifest;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;

/** Loads into a database that holds what the first release or someone else stored, and under names of db_profile. */
class Neo4jLayoutTest extends StoreWorkspace {
    private static final String VAN = "{'plate': 'A1', 'seats': 2, 'town': 'Leeds', 'bay': 1, 'note': 'n'}";

    @Override
    protected String emptyDatabase() {
        Neo4jServer.clear();
        return Neo4jServer.url();
    }

    @AfterAll
    static void leaveNothing() {
        Neo4jServer.clear();
    }

    @Override
    protected void read(GraphText graph) {
        new Neo4jGraphReader().read(graph);
    }

    private void restoreFirstLayout() throws IOException {
        try (InputStream dump = getClass().getResourceAsStream("layout-1.cypher")) {
            for (String statement : new String(dump.readAllBytes(), StandardCharsets.UTF_8).split(";\n", 0)) {
                cypher(statement);
            }
        }
    }

    @Test
    void storesDecimalsAsNumbersUnderTheNamesAndIndexesOfTheProfile() throws IOException {
        records("typed", """
                {'id': 'a', 'price': '9.50'}
                {'id': 'b', 'price': '12.50'}
                {'id': 'b', 'price': '12.25'}
                {'id': 'c', 'price': '100.000000000000000001', 'prices': ['1.5', '2.0']}
                """);
        records("payments", "{'id': 'a', 'worth': '0.5', 'amount': '20'}");

        loadEverywhere(LedgerManifest.INSTANCE);

        assertThat(column("MATCH (n:Account) WHERE n.total > 10 RETURN properties(n)"))
                .containsExactlyInAnyOrder(
                        Map.of("_graflo", true, "accountId", "b", "total", 12.25),
                        Map.of(
                                "_graflo",
                                true,
                                "accountId",
                                "c",
                                "total",
                                100.0,
                                "total__exact",
                                "100.000000000000000001",
                                "prices",
                                List.of(1.5, 2.0),
                                "prices__exact",
                                List.of("1.5", "2.0")));
        assertThat(column("MATCH (:Account)-[p:PAYS]->(c:Coin) RETURN p.paid * c.worth"))
                .containsExactly(10.0);
        assertThat(column("SHOW RANGE INDEXES YIELD labelsOrTypes, properties, owningConstraint"
                        + " RETURN labelsOrTypes + properties + [owningConstraint IS NOT NULL]"))
                .contains(
                        List.of("Account", "accountId", true),
                        List.of("Account", "total", false),
                        List.of("Account", "text", true),
                        List.of("PAYS", "paid", false));
        assertThat(column("SHOW INDEXES YIELD name")).contains("by_total");
    }

    @Test
    void migratesWhatTheFirstReleaseStoredAndKeepsItsNames() throws IOException {
        restoreFirstLayout();
        // Beside such a constraint, the first release recorded nothing of a type.
        cypher("DROP CONSTRAINT `graflo \"typed\" by {\"id\":\"STRING\"}`");
        cypher("CREATE CONSTRAINT mine FOR (n:typed) REQUIRE n.id IS UNIQUE");
        records("payments", "{'id': 'a', 'worth': '0.5', 'amount': '7'}");

        assertThat(load(LedgerManifest.INSTANCE).notes())
                .contains("vertex typed is stored as `typed` already, and keeps that name");

        assertThat(column("MATCH (n:typed) WHERE n.price > 10 RETURN n.id")).containsExactlyInAnyOrder("a", "c");
        assertThat(column("MATCH ()-[p:pays]->() RETURN p.amount")).containsExactlyInAnyOrder(7.0, 3.1);
        assertThat(column("SHOW CONSTRAINTS YIELD name")).contains("graflo layout 2");

        // The types of another manifest wait until that one is loaded.
        Path fleet = Files.writeString(folder.resolve("vans.jsonl"), VAN.replace('\'', '"'));
        Consumer<Manifest> loadFleet = manifest ->
                new Ingest(manifest, target).file("fleet", fleet).run(options().build());
        assertThatThrownBy(() -> loadFleet.accept(RekeyedManifest.INSTANCE))
                .hasMessageContaining("vertex van is stored with");
        assertThatThrownBy(() -> loadFleet.accept(RelinkedManifest.INSTANCE))
                .hasMessageContaining("edge van -[parks_at]-> yard is stored with the identity [bay]");
        loadFleet.accept(DepotManifest.INSTANCE);
        assertThat(column("MATCH (:van)-[p]->(:yard) RETURN count(p)")).containsExactly(2L);
        cypher("MATCH (n:van|yard) DETACH DELETE n");

        assertThat(stored(LedgerManifest.INSTANCE))
                .map(line -> line.replace('"', '\''))
                .containsExactly(
                        "coin {'worth':'0.50'}",
                        "typed -[pays]-> coin {'id':'a'}{'worth':'0.5'}{'amount':'7'}",
                        "typed -[pays]-> coin {'id':'b'}{'worth':'0.5'}{'amount':'3.10'}",
                        "typed {'id':'a','price':'12.50','prices':['1.5','2.00'],'text':'12.50'}",
                        "typed {'id':'b','price':'9.5','prices':['1.50',null]}",
                        "typed {'id':'c','price':'12345678901234567890.123'}");
    }

    @Test
    void keepsEdgesOfTheFirstReleaseThatOneKeyWouldMerge() throws IOException {
        restoreFirstLayout();
        cypher("""
                MATCH (a:typed {id: 'a'}), (c:coin) CREATE (a)-[:pays {_key: '{"amount":"5"}', amount: '5'}]->(c)""");
        records("payments", "{'id': 'a', 'worth': '0.5', 'amount': '2'}");

        assertThatThrownBy(() -> load(LedgerManifest.INSTANCE)).hasMessageContaining("have the same ends");
        load(AwkwardManifest.INSTANCE);

        assertThat(column("MATCH ()-[p:pays]->() RETURN p.amount")).containsExactlyInAnyOrder(2.0, 5.0, 3.1);
    }

    @Test
    void recordsKeysBesideTheUsersOwnConstraintsAndIndexes() throws IOException {
        cypher("CREATE CONSTRAINT mine FOR (n:van) REQUIRE n.plate IS UNIQUE");
        cypher("CREATE INDEX mine_too FOR (n:yard) ON (n._key)");
        records("fleet", VAN);

        assertThat(loadEverywhere(DepotManifest.INSTANCE)).hasSize(3);

        assertThatThrownBy(() -> load(RekeyedManifest.INSTANCE))
                .hasMessageContaining("vertex van is stored with the identity [plate STRING]");
        assertThat(column("SHOW INDEXES YIELD name")).contains("mine", "mine_too");
    }

    @Test
    void matchesTheNodesAndRelationshipsThatAreThere() throws IOException {
        cypher("""
                CREATE (v:van {plate: 'A1', colour: 'red'})-[:parks_at {bay: 1}]->(y:yard {town: 'Leeds'}),
                    (v)-[:parks_at {bay: 2}]->(y), (:yard {town: 'York'}), (:yard {size: 3})""");
        records("fleet", VAN);

        load(DepotManifest.INSTANCE);
        load(DepotManifest.INSTANCE);

        assertThat(column("MATCH (n) RETURN properties(n)"))
                .containsExactlyInAnyOrder(
                        Map.of("plate", "A1", "colour", "red", "seats", 2L),
                        Map.of("town", "Leeds", "_key", "{\"town\":\"Leeds\"}"),
                        Map.of("town", "York"),
                        Map.of("size", 3L));
        assertThat(column("MATCH ()-[n]->() RETURN properties(n)"))
                .containsExactlyInAnyOrder(Map.of("bay", 1L, "note", "n", "_key", "{\"bay\":1}"), Map.of("bay", 2L));
    }

    @Test
    void refusesNodesThatItCannotMatch() throws IOException {
        records("fleet", "{'plate': '7', 'town': '7', 'bay': 1}");
        Map.of(
                        "(:van {plate: 7})", "'plate' is 7, which is not how a STRING is stored",
                        "(:van {PLATE: '7'})", "none has the identity [plate]",
                        "(:van {plate: '7'}), (:van {plate: '7'})", "matches several nodes",
                        "(:yard {town: '7'}), (:yard {town: '7'})", "matches several nodes",
                        "(:yard {town: '7', _key: 'other'})", "which the manifest would key as",
                        "(:yard {town: 7})", "'town'")
                .forEach((nodes, message) -> {
                    Neo4jServer.clear();
                    cypher("CREATE INDEX mine FOR (n:van) ON (n.plate)");
                    cypher("CREATE " + nodes);
                    List<Object> before = column("MATCH (n) RETURN properties(n)");

                    assertThatThrownBy(() -> load(DepotManifest.INSTANCE))
                            .as(nodes)
                            .hasMessageContaining(message);
                    assertThat(column("MATCH (n) RETURN properties(n)")).isEqualTo(before);
                });
    }
}

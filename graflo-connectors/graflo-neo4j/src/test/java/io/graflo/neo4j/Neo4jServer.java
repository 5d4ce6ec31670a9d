package io.graflo.neo4j;

import java.time.Duration;
import java.util.List;
import org.neo4j.configuration.GraphDatabaseInternalSettings;
import org.neo4j.configuration.GraphDatabaseSettings;
import org.neo4j.configuration.connectors.BoltConnector;
import org.neo4j.configuration.helpers.SocketAddress;
import org.neo4j.driver.AuthTokens;
import org.neo4j.driver.Config;
import org.neo4j.driver.Driver;
import org.neo4j.driver.GraphDatabase;
import org.neo4j.driver.Record;
import org.neo4j.harness.Neo4j;
import org.neo4j.harness.Neo4jBuilder;
import org.neo4j.harness.Neo4jBuilders;

/** A server on loopback that asks for no login. All tests share it, and it ends with them. */
final class Neo4jServer {
    private Neo4jServer() {}

    private static final class Shared {
        static final Neo4j SERVER = builder().build();
        static final Driver DRIVER = GraphDatabase.driver(
                SERVER.boltURI(),
                AuthTokens.none(),
                Config.builder().withTelemetryDisabled(true).build());

        static {
            Runtime.getRuntime().addShutdownHook(new Thread(() -> {
                DRIVER.close();
                SERVER.close();
            }));
        }
    }

    static Neo4jBuilder builder() {
        return Neo4jBuilders.newInProcessBuilder()
                .withDisabledServer()
                .withConfig(GraphDatabaseSettings.udc_enabled, false)
                .withConfig(GraphDatabaseInternalSettings.udc_network_enabled, false)
                // Each test empties the database, and would have all queries planned again.
                .withConfig(GraphDatabaseSettings.cypher_min_replan_interval, Duration.ofHours(1))
                .withConfig(GraphDatabaseInternalSettings.cypher_replan_interval_target, Duration.ofHours(2))
                .withConfig(BoltConnector.listen_address, new SocketAddress("127.0.0.1", 0))
                .withConfig(GraphDatabaseInternalSettings.netty_server_shutdown_quiet_period, 0);
    }

    static Driver driver() {
        return Shared.DRIVER;
    }

    static int port() {
        return Shared.SERVER.boltURI().getPort();
    }

    static String url() {
        return "bolt://127.0.0.1:" + port();
    }

    static List<Record> cypher(String statement) {
        return Shared.DRIVER.executableQuery(statement).execute().records();
    }

    /** The first column of a result. */
    static List<Object> column(String query) {
        return cypher(query).stream().map(row -> row.get(0).asObject()).toList();
    }

    /** Removes all nodes, and all constraints and indexes but that of the lock. */
    static void clear() {
        cypher("MATCH (n) DETACH DELETE n");
        column("SHOW CONSTRAINTS YIELD name WHERE name <> 'graflo lock'")
                .forEach(name -> cypher("DROP CONSTRAINT " + Neo4jEncoding.quote(name.toString())));
        column("SHOW RANGE INDEXES YIELD name WHERE name <> 'graflo lock'")
                .forEach(name -> cypher("DROP INDEX " + Neo4jEncoding.quote(name.toString())));
    }
}

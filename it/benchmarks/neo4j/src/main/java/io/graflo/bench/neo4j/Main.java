package io.graflo.bench.neo4j;

import io.graflo.bench.Data;
import io.graflo.bench.Facts;
import io.graflo.bench.Folders;
import io.graflo.bench.Race;
import io.graflo.bench.Results;
import io.graflo.bench.Workload;
import io.graflo.ingest.Ingest;
import io.graflo.run.RunOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.neo4j.configuration.GraphDatabaseInternalSettings;
import org.neo4j.configuration.GraphDatabaseSettings;
import org.neo4j.configuration.connectors.BoltConnector;
import org.neo4j.configuration.helpers.SocketAddress;
import org.neo4j.driver.AuthTokens;
import org.neo4j.driver.Config;
import org.neo4j.driver.Driver;
import org.neo4j.driver.GraphDatabase;
import org.neo4j.driver.Session;
import org.neo4j.harness.Neo4j;
import org.neo4j.harness.Neo4jBuilder;
import org.neo4j.harness.Neo4jBuilders;

/** Loads each workload into one empty server, in turn with GraFlo and with {@code LOAD CSV} and {@code MERGE}. */
public final class Main {
    private static final int RECORDS = Integer.getInteger("bench.rows", 50_000);

    private Main() {}

    /** Takes the benchmark's name. */
    public static void main(String[] arguments) throws Exception {
        if (arguments[0].equals("neo4j-import")) {
            ImportBenchmark.run();
        } else {
            againstLoadCsv();
        }
    }

    static Neo4jBuilder server() throws IOException {
        return Neo4jBuilders.newInProcessBuilder(Folders.fresh("neo4j"))
                .withDisabledServer()
                .withConfig(GraphDatabaseSettings.udc_enabled, false)
                .withConfig(GraphDatabaseInternalSettings.udc_network_enabled, false)
                .withConfig(BoltConnector.listen_address, new SocketAddress("127.0.0.1", 0))
                .withConfig(GraphDatabaseSettings.pagecache_memory, 1L << 30);
    }

    static Driver driver(Neo4j server) {
        return GraphDatabase.driver(
                server.boltURI(),
                AuthTokens.none(),
                Config.builder().withTelemetryDisabled(true).build());
    }

    private static void againstLoadCsv() throws Exception {
        Path imports = Files.createDirectories(Folders.fresh("imports"));
        try (Neo4j neo4j = server().withConfig(GraphDatabaseSettings.load_csv_file_url_root, imports)
                        .build();
                Driver driver = driver(neo4j);
                Session session = driver.session()) {
            String only = System.getProperty("bench.workload");
            for (Workload workload : only == null ? List.of(Workload.values()) : List.of(Workload.named(only))) {
                Path file = Data.file(workload, RECORDS);
                List<String> statements = LoadCsv.statements(workload, file, imports);
                Race.Run theirs = () ->
                        statements.forEach(statement -> session.run(statement).consume());
                Race.Run ours =
                        () -> new Ingest(workload.manifest(), neo4j.boltURI().toString())
                                .file(workload.id(), file)
                                .run(RunOptions.builder().logging(false).build());
                // This check also warms the server up.
                loaded(session, ours).requireSame("LOAD CSV", loaded(session, theirs));
                Function<String, Double> seconds = new Race()
                        .add("ours", () -> empty(session), ours)
                        .add("theirs", () -> empty(session), theirs)
                        .medians(3);
                Results.faster(
                        "Loading Neo4j, against LOAD CSV",
                        workload.id(),
                        "s",
                        seconds.apply("ours"),
                        seconds.apply("theirs"));
            }
        }
    }

    private static Facts loaded(Session session, Race.Run load) throws Exception {
        empty(session);
        load.run();
        return facts(session);
    }

    static Facts facts(Session session) {
        Facts facts = new Facts();
        session.run("MATCH (n) WHERE NOT labels(n)[0] STARTS WITH '_' RETURN labels(n)[0], properties(n)")
                .forEachRemaining(
                        row -> facts.add(row.get(0).asString(), users(row.get(1).asMap())));
        session.run("MATCH (a)-[r]->(b) RETURN type(r), r {.*, source: properties(a), target: properties(b)}")
                .forEachRemaining(
                        row -> facts.add(row.get(0).asString(), users(row.get(1).asMap())));
        return facts;
    }

    /** The properties without those that GraFlo adds for its own use. */
    private static Map<String, Object> users(Map<?, ?> properties) {
        Map<String, Object> kept = new HashMap<>();
        properties.forEach((name, value) ->
                kept.put((String) name, value instanceof Map<?, ?> end ? users(end) : value));
        kept.keySet().removeAll(List.of("_key", "_graflo"));
        return kept;
    }

    private static void empty(Session session) {
        for (String name : session.run("SHOW CONSTRAINTS YIELD name")
                .list(row -> row.get(0).asString())) {
            session.run("DROP CONSTRAINT `" + name + "`").consume();
        }
        session.run("MATCH ()-[r]->() CALL (r) { DELETE r } IN TRANSACTIONS OF 20000 ROWS")
                .consume();
        session.run("MATCH (n) CALL (n) { DELETE n } IN TRANSACTIONS OF 20000 ROWS")
                .consume();
    }
}

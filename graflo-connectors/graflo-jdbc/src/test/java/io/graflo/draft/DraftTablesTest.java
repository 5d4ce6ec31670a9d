package io.graflo.draft;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.graflo.cli.Cli;
import io.graflo.spi.RunStoppedException;
import io.graflo.testing.MariaDbServer;
import io.graflo.testing.PostgresServer;
import io.graflo.testing.Sql;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A database with every kind of key, and its export as CSV files, give the graph that queries of it describe. */
class DraftTablesTest {
    private static final List<String> VERTICES = List.of(
            "countries customers employees mailings order_lines orders products profiles refunds reviews tags visits weights"
                    .split(" "));

    /** For each edge type, the query for the keys of its ends and its properties. */
    private static final String EDGES = """
            customers country countries: id, country_code FROM customers WHERE country_code IS NOT NULL
            profiles customer customers: customer_id, customer_id FROM profiles
            employees manager employees: id, manager_id FROM employees WHERE manager_id IS NOT NULL
            orders customer customers: id, customer_id FROM orders
            orders billing_customer customers: id, billing_customer_id FROM orders WHERE billing_customer_id IS NOT NULL
            orders employee employees: id, employee_id FROM orders WHERE employee_id IS NOT NULL
            order_lines order orders: order_id, line_no, order_id FROM order_lines
            order_lines product products: order_id, line_no, product_sku FROM order_lines
            refunds order_lines order_lines: id, order_id, line_no FROM refunds WHERE line_no IS NOT NULL
            products product_tags tags: * FROM product_tags
            customers follows customers: * FROM follows
            order_lines picks employees: * FROM picks
            reviews customer customers: id, customer_id FROM reviews
            reviews product products: id, product_sku FROM reviews
            mailings customer customers: m.ref, c.id FROM mailings m JOIN customers c ON c.email = m.customer_email
            visits customer customers: customer_id FROM visits
            """;

    @TempDir
    Path folder;

    private String database(String kind) throws Exception {
        String url = switch (kind) {
            case "postgresql" -> PostgresServer.shared().newDatabase();
            case "mariadb" -> MariaDbServer.shared().newDatabase();
            default -> "jdbc:" + kind + ":" + folder.resolve(kind);
        };
        try (InputStream script = getClass().getResourceAsStream("shop.sql")) {
            execute(
                    url,
                    new String(script.readAllBytes(), StandardCharsets.UTF_8)
                            .strip()
                            .split(";"));
        }
        return url;
    }

    private static void execute(String url, String... statements) throws SQLException {
        try (Connection connection = DriverManager.getConnection(url);
                Statement statement = connection.createStatement()) {
            for (String sql : statements) {
                statement.execute(sql);
            }
        }
    }

    private static Map<String, List<String>> expected(String url) {
        Map<String, List<String>> graph = new TreeMap<>();
        Stream.concat(VERTICES.stream().map(table -> table + ": * FROM " + table), EDGES.lines())
                .map(line -> line.split(": "))
                .forEach(type -> graph.put(
                        type[0],
                        Sql.rows(url, "SELECT " + type[1]).stream()
                                .map(DraftedProject::values)
                                .sorted()
                                .toList()));
        return graph;
    }

    /** An edge's end that has a generated id shows as nothing. */
    private static Map<String, List<String>> loaded(DraftedProject project) throws IOException {
        Map<String, List<String>> graph = project.ingest(Cli.OK);
        graph.get("visits customer customers").replaceAll(edge -> edge.substring(1));
        return graph;
    }

    @Test
    void aDatabaseGivesItsGraph() throws Exception {
        String url = database("postgresql");
        DraftedProject project = new DraftedProject(folder, url, false);
        assertThat(loaded(project)).isEqualTo(expected(url));
        assertThat(project.draft.manifest())
                .contains("{name: by_label, fields: [label]}", "GRAFLO_SOURCE_URL")
                .doesNotContain("jdbc:", "127.0.0.1");
        assertThat(project.draft.notes())
                .satisfiesExactly(
                        note -> assertThat(note).isEqualTo("views are left out: 'norwegians'"),
                        note -> assertThat(note).startsWith("visits: no key, and the columns do not tell"),
                        note -> assertThat(note).startsWith("weights: no key, but no two rows are equal"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"h2", "sqlite", "mariadb"})
    void everyDatabaseGivesTheSameDraft(String kind) throws Exception {
        // MariaDB's schemas are the databases of its server, which other tests share.
        assertThat(draft(database(kind)).manifest().replaceFirst("# Note: other schemas .*\\n(#  .*\\n)*", ""))
                .isEqualTo(draft(database("postgresql")).manifest());
    }

    private Drafter.Draft draft(String url) {
        return new Drafter(url, "shop", null, false).draft(folder, Map.of());
    }

    @Test
    void itsExportGivesTheSameGraph() throws Exception {
        String url = database("h2");
        for (String table : Stream.concat(VERTICES.stream(), Stream.of("product_tags", "follows", "picks"))
                .toList()) {
            Path file = folder.resolve("data").resolve(table + ".csv");
            execute(url, "CALL CSVWRITE('" + file + "', 'SELECT * FROM " + table + "')");
            String text = Files.readString(file);
            String header = text.lines().findFirst().orElseThrow();
            Files.writeString(file, header.toLowerCase(Locale.ROOT) + text.substring(header.length()));
        }
        assertThat(loaded(new DraftedProject(folder, "data", false))).isEqualTo(expected(url));
    }

    @Test
    void partitionsAreReadOnceAndPartialIndexesAreNoKeys() throws Exception {
        String url = PostgresServer.shared().newDatabase();
        execute(
                url,
                "CREATE SCHEMA other",
                "CREATE TABLE other.owners (id INT PRIMARY KEY)",
                "CREATE TABLE events (id INT PRIMARY KEY, owner INT REFERENCES other.owners) PARTITION BY RANGE (id)",
                "CREATE TABLE events_1 PARTITION OF events FOR VALUES FROM (0) TO (10)",
                "CREATE TABLE notes (event INT NOT NULL REFERENCES events, body TEXT NOT NULL)",
                "CREATE UNIQUE INDEX ON notes (event) WHERE body = ''",
                "CREATE UNIQUE INDEX ON notes (lower(body))");
        Drafter.Draft draft = draft(url);
        assertThat(draft.types())
                .containsExactly("vertex events [id]", "vertex notes (no key)", "edge   notes -[event]-> events");
        assertThat(draft.notes())
                .hasSize(3)
                .anyMatch(note -> note.contains("owner gives no edge"))
                .anyMatch(note -> note.endsWith("'other'"));
        assertThat(new Drafter(url, "shop", "other", false)
                        .draft(folder, Map.of())
                        .manifest())
                .contains("table: owners, schema: other");
    }

    @Test
    void datasetsCopyTheTables() throws Exception {
        String url = "jdbc:h2:" + folder.resolve("small");
        execute(
                url,
                "CREATE TABLE parts (code CHAR(2) PRIMARY KEY, price NUMERIC(6, 2))",
                "INSERT INTO parts VALUES ('07', 1.50)");
        String copy = "jdbc:h2:" + folder.resolve("copy");
        new DraftedProject(folder, url, true).run(Cli.OK, "build", "--to", copy);
        assertThat(Sql.rows(copy, "SELECT * FROM parts")).isEqualTo(Sql.rows(url, "SELECT * FROM parts"));
    }

    @Test
    void aRefusedLoginShowsNoPassword() {
        assertThatThrownBy(() -> draft("jdbc:h2:" + folder.resolve("absent") + ";IFEXISTS=TRUE;PASSWORD=hunter2"))
                .isInstanceOf(RunStoppedException.class)
                .hasMessageNotContaining("hunter2");
    }
}

package io.graflo.neo4j;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.graflo.ingest.Ingest;
import io.graflo.neo4j.cargo.CargoManifest;
import io.graflo.run.RunOptions;
import io.graflo.run.Summary;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.neo4j.cli.AdminTool;
import org.neo4j.cli.ExecutionContext;
import org.neo4j.driver.Config;
import org.neo4j.driver.Driver;
import org.neo4j.driver.GraphDatabase;
import org.neo4j.driver.Session;
import org.neo4j.harness.Neo4j;
import org.neo4j.io.fs.DefaultFileSystemAbstraction;

/** Files for {@code neo4j-admin}, through the real importer. */
class ImportFilesTest {
    @TempDir
    Path folder;

    private Summary load(String target, List<Map<String, Object>> crates) {
        return new Ingest(CargoManifest.INSTANCE, target)
                .records("crates", crates)
                .run(RunOptions.builder().directory(folder).build());
    }

    private static List<Map<String, Object>> crates() {
        List<Object> values = List.of(
                1,
                -0.0,
                Double.NaN,
                true,
                "",
                " a ",
                "a,\"b\"\\\r\n\0😀",
                "\ud83d",
                List.of(),
                List.of(""),
                List.of("", "a;b", ""),
                List.of("%1\u001f"),
                List.of(1, 2),
                List.of(0.5),
                List.of(1, "a"),
                Map.of("a", 1));
        List<Map<String, Object>> crates = new ArrayList<>();
        for (Object value : values) {
            crates.add(Map.of("id", "c" + crates.size(), "any, \"thing\"", value, "town", "Hull", "tags", value));
        }
        crates.add(Map.of(
                "id",
                "é".repeat(9000),
                "weight (kg)",
                "12.50",
                "at",
                "2031-05-01T08:30:00.000000001Z",
                "days",
                List.of("2031-05-01"),
                "town",
                "\"".repeat(300),
                "quay",
                1,
                "fee",
                "0.1234567890123456789"));
        return crates;
    }

    /** All nodes and relationships as Cypher sees them, and all constraints but those that a run replaces. */
    private static List<Object> contents(Driver driver) {
        return Stream.of(
                        "MATCH (n) RETURN [labels(n), properties(n)]",
                        "MATCH (s)-[n]->(t) RETURN [s.id, type(n), properties(n), t._key]",
                        "SHOW CONSTRAINTS YIELD name WHERE NOT name =~ '(?s)graflo (lock|catalog).*' RETURN name")
                .flatMap(query -> driver.executableQuery(query).execute().records().stream())
                .map(row -> row.get(0).asObject())
                .toList();
    }

    @Test
    void giveTheGraphOfALoadOverBoltThatLaterLoadsMergeInto() throws IOException {
        Neo4jServer.clear();
        Summary overBolt = load(Neo4jServer.url(), crates());

        Summary summary = load("neo4j-import://my files", crates());

        Path files = folder.resolve("my files");
        assertThat(summary.stored()).isEqualTo(overBolt.stored());
        assertThat(summary.notes())
                .anyMatch(note -> note.endsWith("neo4j-admin database import full neo4j '@" + files + "/import.args'"));
        Path home = Files.createDirectories(folder.resolve("home/conf")).getParent();
        ByteArrayOutputStream log = new ByteArrayOutputStream();
        PrintStream out = new PrintStream(log, true, StandardCharsets.UTF_8);
        int status = AdminTool.execute(
                new ExecutionContext(home, home.resolve("conf"), out, out, new DefaultFileSystemAbstraction()),
                "database",
                "import",
                "full",
                "neo4j",
                "@" + files.resolve("import.args"),
                "--report-file=" + folder.resolve("report"));
        assertThat(status).as(log.toString(StandardCharsets.UTF_8)).isZero();
        try (Neo4j server = Neo4jServer.builder().copyFrom(home).build();
                Driver driver = GraphDatabase.driver(
                        server.boltURI(),
                        Config.builder().withTelemetryDisabled(true).build());
                Session session = driver.session()) {
            Files.readAllLines(files.resolve("finish.cypher"))
                    .forEach(statement -> session.run(statement).consume());
            assertThat(contents(driver)).containsExactlyInAnyOrderElementsOf(contents(Neo4jServer.driver()));

            List<Map<String, Object>> more = crates();
            more.add(Map.of("id", "c0", "weight (kg)", 3, "town", "Leith"));
            assertThat(load(server.boltURI().toString(), more).stored())
                    .map(Summary.Stored::changes)
                    .containsExactly(
                            new Summary.Changes(0, 1, 16, 0),
                            new Summary.Changes(1, 0, 2, 0),
                            new Summary.Changes(1, 0, 17, 0));
        }
    }

    @Test
    void goOnlyIntoAnEmptyFolder() throws IOException {
        Files.writeString(folder.resolve("notes.txt"), "mine");

        assertThatThrownBy(() -> load("neo4j-import://" + folder, crates())).hasMessageContaining("is not empty");
    }
}

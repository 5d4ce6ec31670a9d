package io.graflo.neo4j;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.graflo.ingest.Ingest;
import io.graflo.run.RunOptions;
import io.graflo.run.Summary;
import io.graflo.testing.depot.DepotManifest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.neo4j.configuration.GraphDatabaseSettings;
import org.neo4j.harness.Neo4j;

class Neo4jLoginTest {
    private static final String USER = "GRAFLO_TARGET_USER";
    private static final String PASSWORD = "GRAFLO_TARGET_PASSWORD";

    @Test
    void logsInWithWhatTheEnvironmentGives(@TempDir Path folder) throws IOException {
        Path fleet = Files.writeString(
                folder.resolve("fleet.jsonl"), "{\"plate\": \"A1\", \"town\": \"Leeds\", \"bay\": 1}");
        try (Neo4j server = Neo4jServer.builder()
                .withConfig(GraphDatabaseSettings.auth_enabled, true)
                .build()) {
            var system = server.databaseManagementService().database("system");
            system.executeTransactionally("ALTER USER neo4j SET PASSWORD 'open sesame' CHANGE NOT REQUIRED");
            system.executeTransactionally("CREATE USER ann SET PASSWORD 'p@ss;w&rd/é' CHANGE NOT REQUIRED");
            Function<Map<String, String>, Summary> load = login -> new Ingest(
                            DepotManifest.INSTANCE,
                            "neo4j://127.0.0.1:" + server.boltURI().getPort())
                    .file("fleet", fleet)
                    .run(RunOptions.builder()
                            .directory(folder)
                            .environment(login)
                            .build());

            assertThatThrownBy(() -> load.apply(Map.of())).hasMessageContaining(PASSWORD);
            assertThatThrownBy(() -> load.apply(Map.of(PASSWORD, "shut sesame")))
                    .hasMessageContaining("refuses the login")
                    .hasMessageNotContaining("sesame");
            assertThat(load.apply(Map.of(PASSWORD, "open sesame")).stored()).hasSize(3);
            assertThat(load.apply(Map.of(USER, "ann", PASSWORD, "p@ss;w&rd/é")).stored())
                    .map(Summary.Stored::total)
                    .containsExactly(1L, 1L, 1L);
        }
    }
}

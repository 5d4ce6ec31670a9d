package io.graflo.jdbc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.graflo.graph.StoredGraph;
import io.graflo.ingest.Ingest;
import io.graflo.run.RunOptions;
import io.graflo.run.Summary;
import io.graflo.run.Summary.Changes;
import io.graflo.testing.PostgresServer;
import io.graflo.testing.Sql;
import io.graflo.testing.changelog.ChangelogManifest;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A graph follows a table of changes, and its checkpoint is kept with it. */
class TableCursorTest {
    @TempDir
    Path folder;

    private String source;

    private Summary load(Ingest ingest) {
        return ingest.run(RunOptions.builder()
                .directory(folder)
                .environment(Map.of("GRAFLO_SOURCE_URL", source))
                .build());
    }

    private void change(String name, String phone, String op, String time) {
        Sql.execute(
                source,
                "INSERT INTO changes VALUES ('%s', %s, '%s', TIMESTAMP '2031-05-01 %s:00')"
                        .formatted(name, phone, op, time));
    }

    @ParameterizedTest
    @ValueSource(strings = {"directory", "h2", "postgres"})
    void aLoadReadsFromTheCheckpointLessTheLookback(String kind) {
        String h2 = "jdbc:h2:" + folder.resolve("db") + ";MAX_COMPACT_TIME=0";
        source = kind.equals("postgres") ? PostgresServer.shared().newDatabase() : h2.replace("/db", "/source");
        String target = kind.equals("directory") ? "graph" : kind.equals("h2") ? h2 : source;
        Supplier<Ingest> ingest = () -> new Ingest(ChangelogManifest.INSTANCE, target);
        Sql.execute(source, "CREATE TABLE changes (name VARCHAR, phone VARCHAR, op VARCHAR, changed TIMESTAMP)");
        change("Cy", "null", "d", "07:00");
        change("Cy", "'3'", "u", "06:00");
        change("Ann", "'1'", "u", "08:00");
        change("Bo", "'2'", "u", "12:00");
        assertThat(load(ingest.get()).stored().get(0).changes()).isEqualTo(new Changes(2, 0, 0, 0));

        change("Ann", "null", "u", "11:30");
        change("Bo", "null", "d", "15:00");
        assertThat(load(ingest.get().dryRun(true)).records()).containsEntry("people", 3L);
        Summary second = load(ingest.get());

        assertThat(second.records()).containsEntry("people", 3L);
        assertThat(second.stored().get(0).changes()).isEqualTo(new Changes(0, 1, 0, 1));
        assertThat(load(ingest.get()).records()).containsEntry("people", 1L);
        Summary mirror = load(ingest.get().mirror(true));
        assertThat(mirror.records()).containsEntry("people", 6L);
        assertThat(mirror.stored().get(0).total()).isEqualTo(1);
    }

    @Test
    void underSyncAHigherCursorOutdatesAnOwnersRowsAndAnEqualOneJoinsThem() {
        source = "jdbc:h2:" + folder.resolve("source") + ";MAX_COMPACT_TIME=0";
        Sql.execute(source, "CREATE TABLE changes (name VARCHAR, phone VARCHAR, op VARCHAR, changed TIMESTAMP)");
        change("Ann", "'1'", "u", "08:00");
        change("Bo", "'2'", "u", "08:00");
        // More rows than a chunk has stand between the two of Bo.
        Sql.execute(
                source,
                "INSERT INTO changes SELECT 'p' || x, null, 'u', TIMESTAMP '2031-05-01 08:00:00' FROM SYSTEM_RANGE(1, 5000)");
        change("Bo", "null", "u", "08:00");
        load(new Ingest(ChangelogManifest.INSTANCE, "graph"));
        change("Ann", "null", "u", "08:30");

        assertThat(load(new Ingest(ChangelogManifest.INSTANCE, "graph"))
                        .stored()
                        .get(0)
                        .changes()
                        .changed())
                .isEqualTo(1);

        try (StoredGraph graph = StoredGraph.open(
                ChangelogManifest.INSTANCE, folder.resolve("graph").toString())) {
            assertThat(graph.vertices()
                            .map(vertex -> vertex.propertyMap().get("phone"))
                            .filter(Objects::nonNull))
                    .containsExactly("2");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"h2", "postgres"})
    void underSyncAnOwnerWithRowsBothWithAndWithoutACursorStopsTheRun(String kind) {
        source = kind.equals("postgres")
                ? PostgresServer.shared().newDatabase()
                : "jdbc:h2:" + folder.resolve("source") + ";MAX_COMPACT_TIME=0";
        Sql.execute(
                source,
                "CREATE TABLE changes (name VARCHAR, phone VARCHAR, op VARCHAR, changed TIMESTAMP)",
                "INSERT INTO changes VALUES ('Ann', '1', 'u', null)");
        change("Bo", "'2'", "u", "08:00");
        assertThat(load(new Ingest(ChangelogManifest.INSTANCE, "graph"))
                        .stored()
                        .get(0)
                        .total())
                .isEqualTo(2);

        change("Ann", "null", "d", "09:00");

        assertThatThrownBy(() -> load(new Ingest(ChangelogManifest.INSTANCE, "graph")))
                .hasMessageContainingAll("Ann", "both with and without a cursor");
    }

    @Test
    void aCursorOfAnotherKindThanItsLookbackIsRefused() {
        source = "jdbc:h2:" + folder.resolve("source") + ";MAX_COMPACT_TIME=0";
        Sql.execute(source, "CREATE TABLE changes AS SELECT 'Ann' name, '1' phone, 'u' op, 7 changed");

        assertThatThrownBy(() -> load(new Ingest(ChangelogManifest.INSTANCE, "graph")))
                .hasMessageContaining("its lookback is a number");
    }
}

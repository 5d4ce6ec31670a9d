package io.graflo.jdbc.graph;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.graflo.ingest.Ingest;
import io.graflo.run.RunOptions;
import io.graflo.run.Summary;
import io.graflo.runtime.Manifest;
import io.graflo.testing.PostgresServer;
import io.graflo.testing.Sql;
import io.graflo.testing.harbour.HarbourManifest;
import io.graflo.testing.rekeyed_harbour.RekeyedHarbourManifest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Opens what the released version stored of the harbour manifest, all from CSV files. */
class FirstLayoutTest {
    private static final Path STORED = Path.of("src/test/resources/layout-1");
    private static final String CALLS = "imo,flag,sign,code,fee\n1,NO,LA1,OSL,11\n";

    @TempDir
    Path folder;

    private String target;

    /** Restores the graph, with a second call of one ship at one port if asked. */
    private void restore(String store, boolean twoCalls) throws IOException {
        if (store.equals("directory")) {
            target = "directory";
            try (Stream<Path> files = Files.walk(STORED.resolve(store))) {
                for (Path file : files.toList()) {
                    Files.copy(file, folder.resolve(STORED.relativize(file).toString()));
                }
            }
            if (twoCalls) {
                Path chunk = folder.resolve("directory/edges/ship__calls__port.000.jsonl");
                Files.writeString(chunk, Files.readString(chunk).replace("\"2\"", "\"1\""));
            }
            return;
        }
        target = store.equals("h2")
                ? "jdbc:h2:" + folder.resolve("h2")
                : PostgresServer.shared().newDatabase();
        Sql.execute(target, Files.readString(STORED.resolve(store + ".sql")).split(";\n"));
        if (twoCalls) {
            Sql.execute(target, "UPDATE ship__calls__port SET _source = '{\"imo\":\"1\"}'");
        }
    }

    private Summary load(Manifest manifest, String resource, String file, String text) throws IOException {
        return new Ingest(manifest, target)
                .file(resource, Files.writeString(folder.resolve(file), text))
                .gzip(false)
                .run(RunOptions.builder()
                        .directory(folder)
                        .environment(Map.of())
                        .build());
    }

    private List<Long> totals(String resource, String file, String text) throws IOException {
        return load(HarbourManifest.INSTANCE, resource, file, text).stored().stream()
                .map(Summary.Stored::total)
                .toList();
    }

    @ParameterizedTest
    @ValueSource(strings = {"directory", "h2", "postgresql"})
    void theSameRecordsDoubleNothingAndAnEdgeKeyedByItsEndsIsUpdated(String store) throws IOException {
        restore(store, false);

        assertThat(totals("calls", "calls.csv", CALLS)).containsExactly(2L, 1L, 2L);
        assertThat(totals("voyages", "voyages.csv", "imo,code,day\n1,OSL,2031-05-01\n"))
                .containsExactly(2L, 2L);
        assertThat(totals("crates", "crates.csv", "grams,x\n150,x\n")).containsExactly(1L);
        assertThat(totals("parcels", "parcels.csv", "label,x\n7,x\n")).containsExactly(1L);

        if (store.equals("directory")) {
            assertThat(folder.resolve("directory/edges/ship__calls__port.001.jsonl"))
                    .content()
                    .contains("\"fee\":11", "\"fee\":20");
            assertThat(folder.resolve("directory/INDEX.json")).content().contains("+format.2");
        } else {
            assertThat(Sql.rows(
                            target,
                            "SELECT flag, fee FROM ship JOIN ship__calls__port ON _source = ship._key ORDER BY fee"))
                    .containsExactly(List.of("NO", 11L), List.of("SE", 20L));
            assertThat(Sql.rows(target, "SELECT version FROM _graflo_layout")).containsExactly(List.of(2L));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"directory", "h2", "postgresql"})
    void itGainsTheRecordOfItsKeysAndTheirSpellings(String store) throws IOException {
        restore(store, false);

        assertThatThrownBy(() -> totals("calls", "calls.jsonl", "{\"imo\": 1, \"code\": \"OSL\"}"))
                .hasMessageContaining("'imo' both like");
        assertThatThrownBy(() -> totals("crates", "crates.jsonl", "{\"grams\": 150}"))
                .hasMessageContainingAll("'grams' both like", "types: {grams: str}");
        assertThatThrownBy(() -> totals("parcels", "parcels.jsonl", "{\"label\": 7}"))
                .hasMessageContaining("'label' both like");
        assertThatThrownBy(() -> load(RekeyedHarbourManifest.INSTANCE, "ports", "ports.csv", "code,x\nOSL,x\n"))
                .hasMessageContaining("is stored with the identity");
    }

    @ParameterizedTest
    @ValueSource(strings = {"directory", "h2", "postgresql"})
    void twoEdgesOfOnePairAreNotMergedByTheNewMeaningOfItsIdentity(String store) throws IOException {
        restore(store, true);

        assertThatThrownBy(() -> totals("calls", "calls.csv", CALLS))
                .hasMessageContainingAll("two stored edges have the same ends", "identities: [[source, target, fee]]");
    }
}

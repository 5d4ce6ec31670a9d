package io.graflo.jdbc;

import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.ingest.Ingest;
import io.graflo.run.RunOptions;
import io.graflo.run.Summary;
import io.graflo.testing.Sql;
import io.graflo.testing.depot.DepotManifest;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A load into H2 that is killed leaves a database that is whole. {@code -Dgraflo.kills=100} makes a long run. */
class H2KillTest {
    /** Enough for transactions that H2 starts to save before they have ended. */
    private static final int VANS = 16_000;

    @TempDir
    Path folder;

    /** The process that is killed. */
    public static void main(String[] arguments) {
        load(Path.of(arguments[0]), arguments[1]);
    }

    private static Summary load(Path records, String url) {
        return new Ingest(DepotManifest.INSTANCE, url)
                .file("fleet", records)
                .run(RunOptions.builder()
                        .directory(records.getParent())
                        .threads(1)
                        .build());
    }

    private Path vans(int count) throws IOException {
        return Files.write(
                folder.resolve("fleet.jsonl"),
                IntStream.range(0, count)
                        .mapToObj(i -> "{\"plate\":\"p" + i * 7919 % count + "\",\"seats\":" + i + ",\"town\":\"t"
                                + i % 50 + "\",\"bay\":1,\"note\":\"n" + i + "\"}")
                        .toList());
    }

    @Test
    void tablesAndIndexesAgreeAfterAKillAndTheRerunCompletes() throws IOException, InterruptedException {
        Path records = vans(VANS);
        Path file = folder.resolve("graph.mv.db");
        String url = "jdbc:h2:" + folder.resolve("graph");
        Random random = new Random(1);
        for (int kills = Integer.getInteger("graflo.kills", 1); kills > 0; kills--) {
            Files.deleteIfExists(file);
            killAtSize(records, url, file, 1 + random.nextInt(20_000_000));

            assertIndexesAgree(url);
            assertThat(load(records, url).stored()).map(Summary.Stored::total).containsExactly((long) VANS, 50L, (long)
                    VANS);
            assertIndexesAgree(url);
        }
    }

    private static void killAtSize(Path records, String url, Path file, long bytes)
            throws IOException, InterruptedException {
        Process load = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        H2KillTest.class.getName(),
                        records.toString(),
                        url)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        try {
            while (load.isAlive() && file.toFile().length() < bytes) {
                Thread.sleep(2);
            }
            assertThat(load.isAlive()).as("the load runs at %s bytes", bytes).isTrue();
        } finally {
            load.destroyForcibly().waitFor();
        }
    }

    private static void assertIndexesAgree(String url) {
        for (List<Object> index : Sql.rows(url, """
                SELECT table_name, index_name, column_name FROM information_schema.index_columns
                WHERE table_schema = 'PUBLIC' AND ordinal_position = 1""")) {
            String query = "SELECT _ROWID_, \"%s\" FROM \"%s\" USE INDEX ".formatted(index.get(2), index.get(0));
            List<List<Object>> inTable = Sql.rows(url, query + "()");
            List<List<Object>> inIndex =
                    Sql.rows(url, query + "(\"%s\") ORDER BY \"%s\"".formatted(index.get(1), index.get(2)));
            assertThat(inIndex.size()).as("entries of %s", index).isEqualTo(inTable.size());
            assertThat(new HashSet<>(inIndex).containsAll(inTable))
                    .as("%s has every row", index)
                    .isTrue();
        }
    }

    /** The first release wrote it with H2 2.5.252, from {@code vans(100)}. */
    @Test
    void opensAFileThatANewerH2Wrote() throws IOException {
        try (InputStream packed = new GZIPInputStream(getClass().getResourceAsStream("depot-h2-2.5.mv.db.gz"))) {
            Files.copy(packed, folder.resolve("graph.mv.db"));
        }
        String url = "jdbc:h2:" + folder.resolve("graph");

        assertThat(Sql.rows(url, "SELECT count(*), max(seats) FROM van")).containsExactly(List.of(100L, 99L));
        assertThat(load(vans(100), url).stored()).map(Summary.Stored::total).containsExactly(100L, 50L, 100L);
        assertIndexesAgree(url);
    }
}

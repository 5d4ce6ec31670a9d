package io.graflo.files.directory;

import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.fixtures.shop.ShopManifest;
import io.graflo.ingest.Ingest;
import io.graflo.run.RunOptions;
import io.graflo.run.Summary;
import io.graflo.spi.TypeName;
import io.graflo.spi.VertexName;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Loads that are long enough for their later lines to go straight to chunks. */
class FirstLoadTest {
    private static final int ROWS = 24_000;
    private static final String PADDING = "x".repeat(3_000);

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(ints = {500, 2})
    void repeatsAreMergedInOrderWhetherTheyAreRareOrNot(int everyRepeats) throws IOException {
        Random random = new Random(everyRepeats);
        Map<Long, String> expected = new HashMap<>();
        StringBuilder csv = new StringBuilder("id,name\n");
        for (int row = 0; row < ROWS; row++) {
            long id = row > ROWS * 0.8 && random.nextInt(everyRepeats) == 0 ? random.nextInt(row) : row;
            expected.put(id, String.valueOf(row));
            csv.append(id).append(',').append(row).append(PADDING).append('\n');
        }
        Files.writeString(folder.resolve("c.csv"), csv);

        List<Map.Entry<Long, String>> one = load(1, expected.size());

        assertThat(one).hasSameSizeAs(expected.entrySet());
        assertThat(new HashSet<>(one).equals(expected.entrySet())).isTrue();
        assertThat(load(6, expected.size()).equals(one)).isTrue();
    }

    private List<Map.Entry<Long, String>> load(int threads, long count) throws IOException {
        Path graph = folder.resolve("graph" + threads);
        Summary summary = new Ingest(ShopManifest.INSTANCE, graph.toString())
                .file("customers", Path.of("c.csv"))
                .run(RunOptions.builder().directory(folder).threads(threads).build());
        assertThat(summary.stored().get(0).total()).isEqualTo(count);
        assertThat(summary.stored().get(0).changes().added()).isEqualTo(count);
        TypeName type = new VertexName("customer");
        List<Map.Entry<Long, String>> stored = new ArrayList<>();
        for (String chunk : DirectoryIndex.read(graph).get(type).chunks()) {
            ChunkReader.properties(
                    type,
                    graph.resolve(chunk),
                    row -> stored.add(
                            Map.entry((Long) row.get("id"), ((String) row.get("name")).replace(PADDING, ""))));
        }
        return stored;
    }
}

package io.graflo.parquet;

import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.testing.ProcessWorkspace;
import io.graflo.testing.guarded.GuardedManifest;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LongCellsTest extends ProcessWorkspace {
    @Test
    void aTableAsLargeAsTheHeapIsWrittenAndUpserted() throws IOException, InterruptedException {
        manifest = GuardedManifest.INSTANCE;
        Random random = new Random(1);
        byte[] cell = new byte[30_000];
        try (Writer out = Files.newBufferedWriter(folder.resolve("in/a.csv"))) {
            out.write("id,text\n");
            for (int id = 0; id < 2400; id++) {
                random.nextBytes(cell);
                out.write(id + "," + Base64.getEncoder().encodeToString(cell) + "\n");
            }
        }
        for (String counts : new String[] {"2,400 added", "2,400 unchanged"}) {
            start("build people --to lake --threads 1").waitFor();
            assertThat(output()).contains(counts);
        }
    }

    @Test
    void aColumnThatOutgrowsItsDictionaryIsReadBackWhole() throws IOException {
        manifest = GuardedManifest.INSTANCE;
        String[] lines = new String[60_001];
        Arrays.setAll(
                lines,
                row -> row == 0
                        ? "id,n"
                        : row + "," + (row <= 20_000 ? "" : row <= 40_000 ? row % 3 : "v".repeat(60) + row));
        buildCsv("journal", lines);

        List<String> expected = Stream.of(lines)
                .skip(1)
                .map(line -> line.replace(',', '|'))
                .sorted()
                .toList();
        assertThat(rows("journal").stream()
                        .map(row -> row.replace("null", ""))
                        .sorted()
                        .toList())
                .isEqualTo(expected);
        assertThat(Duck.run("SELECT count(n), count(DISTINCT n) FROM '" + folder.resolve("lake/journal")
                        + "/**/*.parquet'"))
                .containsExactly("40000|20003");
    }
}

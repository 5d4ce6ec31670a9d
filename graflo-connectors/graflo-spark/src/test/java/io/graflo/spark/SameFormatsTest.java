package io.graflo.spark;

import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.build.Build;
import io.graflo.build.BuildResult;
import io.graflo.fixtures.formats.FormatsManifest;
import io.graflo.ingest.Ingest;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.spark.sql.Row;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A format means the same to both engines and both commands, also where a file is read in parts. */
class SameFormatsTest extends Workspace {
    private static final int ROWS = 600;

    private void saveSales() throws IOException {
        StringBuilder text = new StringBuilder("Sales \"2031\ncode;price;qty;note\n;EUR;pieces;\n");
        for (int i = 0; i < ROWS; i++) {
            text.append(i % 50 == 7 ? "% it's \"odd\ncode;price;qty;note\n" : "");
            text.append("1.").append(200 + i).append(i % 2 == 0 ? ";12,50;1.000;-\n" : ";1.000;2;\"a \\\"b\\\"\nc\"\n");
        }
        save("sales/year=2031/a.dat", text.toString());
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(folder.resolve("sales/old.zip")))) {
            zip.putNextEntry(new ZipEntry("year=2030/b.dat"));
            zip.write("Sales\ncode;price;qty;note\n;EUR;;\n1.2.3;0,5;7;x\n".getBytes(StandardCharsets.UTF_8));
        }
    }

    @Test
    void graphGetsNumbersByTheConnectorsLocaleAndKeepsItsCodes() throws IOException {
        saveSales();

        assertThat(inDirectories(target -> new Ingest(FormatsManifest.INSTANCE, target))
                        .errors())
                .isEmpty();
        assertThat(Outcome.graph(folder.resolve("spark")))
                .filteredOn(line -> line.startsWith("sale "))
                .hasSize(ROWS + 1)
                .contains(
                        "sale {\"code\":\"1.200\",\"year\":2031,\"price\":12.5,\"qty\":1000}",
                        "sale {\"code\":\"1.201\",\"year\":2031,\"price\":1000.0,\"qty\":2,\"note\":\"a \\\"b\\\"\\nc\"}",
                        "sale {\"code\":\"1.2.3\",\"year\":2030,\"price\":0.5,\"qty\":7,\"note\":\"x\"}");
    }

    @ParameterizedTest
    @ValueSource(strings = {"local", "spark"})
    void tablesGetThemToo(String engine) throws IOException {
        saveSales();

        BuildResult result =
                new Build(FormatsManifest.INSTANCE, "out").engine(engine).run(options.build());

        assertThat(result.failed()).as("%s", result).isFalse();
        assertThat(query("learned", "min(code)", "count(note)", "sum(qty)", "double(sum(price))", "min(year)"))
                .isEqualTo("1.2.3 301 300607 303750.5 2030");
        assertThat(query("bulk", "count(*)", "min(pieces)")).isEqualTo("300 1000");
        assertThat(query("declared", "max(code)", "sum(qty)", "max(year)")).isEqualTo("1.799 300607 2031");
    }

    private String query(String table, String... aggregates) {
        Row row = LocalSpark.SESSION
                .read()
                .parquet(folder.resolve("out/" + table).toString())
                .selectExpr(aggregates)
                .first();
        return row.mkString(" ");
    }

    @Test
    void envelopeFailsRecordByRecord() throws IOException {
        String records = IntStream.range(0, ROWS)
                .mapToObj(i -> "{\"code\":\"" + i + "\",\"year\":1},\n")
                .collect(Collectors.joining());
        save("pages.json", "{\"next\":null,\n\"data\":[\n" + records + "7]}");

        Outcome outcome = inDirectories(
                target -> new Ingest(FormatsManifest.INSTANCE, target).file("pages", Path.of("pages.json")));

        assertThat(outcome.errors()).singleElement().asString().contains("\"line\":" + (ROWS + 3));
    }

    @Test
    void lastRowThatIsCutShortStopsBothOnItsLine() throws IOException {
        save("cut.csv", "Sales\ncode,year,qty\n" + "a,1,2\n".repeat(3000) + "b,1");

        Outcome outcome =
                inDirectories(target -> new Ingest(FormatsManifest.INSTANCE, target).file("sales", Path.of("cut.csv")));

        assertThat(outcome.stop()).startsWith("cut.csv:3003: the file is truncated");
    }
}

package io.graflo.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.fixtures.readings.ReadingsManifest;
import io.graflo.json.JsonBuffer;
import io.graflo.runtime.input.Views;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

class ErrorFileTest extends Workspace {
    private static String badCustomers(int rows) {
        Random random = new Random(1);
        return IntStream.range(0, rows)
                .mapToObj(row -> "x" + row + "," + random.nextLong() + ",e\n")
                .collect(Collectors.joining("", "id,name,email\n", ""));
    }

    @Test
    void recordIsWrittenOnceHoweverManyValuesFail() throws IOException {
        String points = IntStream.range(0, 3000)
                .mapToObj(i -> "{'id':" + (i < 2999 ? i : "'last'") + ",'value':'x'}")
                .collect(Collectors.joining(","));
        saveJson("s.jsonl", "{'points':[" + points + "]}");

        Result result = run(ReadingsManifest.INSTANCE, "ingest --to graph series=s.jsonl");

        assertThat(result.is(Cli.SOME_FAILED).out()).contains("3,001 failures");
        assertThat(text(ERRORS).length()).isLessThan(2 * points.length());
        assertThat(errors()).hasSize(1);
        Map<String, Object> entry = errors().get(0);
        assertThat(entry).containsEntry("format_version", 2L).containsEntry("failure_count", 3001L);
        assertThat(String.valueOf(entry.get("traceback"))).contains("Gauge.read");
        List<?> others = (List<?>) Objects.requireNonNull(entry.get("other_failures"));
        assertThat(others).hasSize(100);
        assertThat(JsonBuffer.text(Views.of(others.get(0)).get("location_path")))
                .isEqualTo("[\"points\",1]");
        assertThat(Views.of(others.get(99)).get("transform_label")).isEqualTo("reading.id");
    }

    @Test
    void fileOfVersionOneIsReplayedAlsoWithNewEntries() throws IOException {
        try (InputStream released = getClass().getResourceAsStream("/released/errors-version-1.jsonl.gz")) {
            save(ERRORS, Objects.requireNonNull(released).readAllBytes());
        }
        save("more.csv", "id,name,number,total,placed,channel,note\n4,Di,o4,7,03/04/2031,web,n\n");
        shop("orders=more.csv").is(Cli.SOME_FAILED);
        assertThat(errors()).extracting(entry -> entry.get("format_version")).containsExactly(null, null, null, 2L);

        assertThat(shop("--replay " + ERRORS + " --errors again.gz")
                        .is(Cli.SOME_FAILED)
                        .table())
                .contains("orders 3\n");
        discardGraph();
        save("mended.jsonl", text(ERRORS).replace("1,234", "1234").replace("03/04/2031", "2031-04-03"));
        shop("--replay mended.jsonl").is(Cli.OK);

        assertThat(lines("order"))
                .isEqualTo(json(
                        "{'number':'o2','total':'1234','placed':'2031-04-03'}",
                        "{'number':'o3','total':'12345678901234567.89','placed':'2031-04-03'}",
                        "{'number':'o4','total':'7','placed':'2031-04-03'}"));
    }

    @Test
    void limitedPreviewIsNeverReplayed() throws IOException {
        save("o.csv", "id,name,number,total,placed,channel,note\n1,Al,o1,5,never,web,n\n");
        shop("orders=o.csv --doc-error-preview-keys id,number").is(Cli.SOME_FAILED);
        discardGraph();

        shop("--replay " + ERRORS + " --errors second.gz").is(Cli.SOME_FAILED);
        Result third = shop("--replay second.gz --errors third.gz").is(Cli.SOME_FAILED);

        assertThat(third.out()).contains("remove doc_preview_limited");
        assertThat(lines("order")).isEmpty();
    }

    @Test
    void fileThatAKillTruncatedIsReplayedAndAppendedTo() throws IOException {
        save("many.csv", badCustomers(100));
        save("one.csv", "id,name,email\nlast,n,e\n");
        shop("customers=many.csv");
        byte[] whole = Files.readAllBytes(folder.resolve(ERRORS));
        save(ERRORS, Arrays.copyOf(whole, whole.length / 2));

        String replayed = shop("--replay " + ERRORS + " --errors again.gz")
                .is(Cli.SOME_FAILED)
                .out();
        shop("customers=one.csv").is(Cli.SOME_FAILED);

        int kept = (int) text("again.gz").lines().count();
        assertThat(replayed).contains("is truncated");
        assertThat(kept).isBetween(20, 60);
        assertThat(errors()).hasSize(kept + 1);
        assertThat(errors().get(kept)).containsEntry("source", "one.csv");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void writeThatRunsOutOfSpaceIsUndone() throws Exception {
        save("many.csv", badCustomers(20_000));
        Process child = new ProcessBuilder(
                        "sh",
                        "-c",
                        "ulimit -f 100; exec \"$0\" -XX:TieredStopAtLevel=1 -XX:-UsePerfData -cp \"$1\" \"$2\""
                                + " ingest --to graph customers=many.csv",
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        System.getProperty("java.class.path"),
                        ChildProcessTest.Main.class.getName())
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("output").toFile())
                .start();

        assertThat(child.waitFor()).isEqualTo(Cli.STOPPED);
        assertThat(text("output")).contains("cannot write the error file");
        assertThat(errors().size()).isBetween(1, 19_999);
    }

    @Test
    void fileOfAKilledRunHasWholeEntriesAndTakesMore() throws IOException, InterruptedException {
        save("many.csv", badCustomers(300_000));
        save("one.csv", badCustomers(1));
        Process child = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-Djava.io.tmpdir=" + folder,
                        "-cp",
                        System.getProperty("java.class.path"),
                        ChildProcessTest.Main.class.getName(),
                        "ingest",
                        "--to",
                        "graph",
                        "customers=many.csv")
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("output").toFile())
                .start();
        while (folder.resolve(ERRORS).toFile().length() < 100_000) {
            assertThat(child.waitFor(1, TimeUnit.MILLISECONDS)).isFalse();
        }
        child.destroyForcibly().waitFor();

        shop("customers=one.csv").is(Cli.SOME_FAILED);

        List<Object> indexes =
                errors().stream().map(entry -> entry.get("doc_index")).toList();
        assertThat(indexes)
                .hasSizeBetween(2, 300_000)
                .isEqualTo(LongStream.range(0, indexes.size())
                        .map(i -> i % (indexes.size() - 1))
                        .boxed()
                        .toList());
    }

    @Test
    void fileThatIsNotGzipIsLeftAlone() throws IOException {
        save("c.csv", badCustomers(1));
        save("notes.txt", "mine");

        assertThat(shop("customers=c.csv --errors notes.txt").is(Cli.STOPPED).err())
                .contains("is not gzip");
        assertThat(text("notes.txt")).isEqualTo("mine");
    }
}

package io.graflo.parquet;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class StagesTest extends Workspace {
    private static String[] ids(int from, int to) {
        return IntStream.rangeClosed(from, to)
                .mapToObj(id -> "{'id':" + id + "}")
                .toArray(String[]::new);
    }

    @Test
    void slicesEachFileAsPythonDoes() throws IOException {
        write("in/a.jsonl", ids(1, 6));
        write("in/b.jsonl", ids(11, 12));

        run(0, "build inner tail");

        assertThat(rows("inner")).containsExactly("2", "3", "4", "5");
        assertThat(rows("tail")).containsExactly("4", "5", "11", "12");
    }

    @Test
    void aMalformedFooterIsTheLastRow() throws IOException {
        write("in/a.jsonl", "Exported today", "{'id':1}", "oops", "{'id':2}", "2 rows");

        run(3, "build inner");

        assertThat(rows("inner")).containsExactly("1", "2");
        assertThat(errors()).hasLineCount(1).contains("\"line\":3");
    }

    @Test
    void excludedFieldsReachNoTableErrorFileOrQuarantine() throws IOException {
        String hidden = "'secret':'hush','card':{'number':'hush','brand':'v'}";
        write(
                "in/a.jsonl",
                "{'id':1," + hidden + "}",
                "{'id':null," + hidden + "}",
                "{'secret':hush}",
                "{'id':3,'do':'throw'," + hidden + "}",
                "{'id':4," + hidden + "}",
                "{'id':5,'do':'drop'}");

        String printed = run(3, "build masked");

        assertThat(printed)
                .contains("masked: 5 raw → 2 after transform, 2 quarantined", " with 2 rows in quarantine")
                .contains(
                        "warning: masked: io.graflo.parquet.Methods.clean failed on the batch that starts at in/a.jsonl:4")
                .contains("asked to (at Methods.java:")
                .contains("exclude never matched 'absent'")
                .doesNotContain("hush");
        assertThat(rows("masked")).containsExactly("1|{\"brand\":\"v\"}|true");
        assertThat(errors()).hasLineCount(2).doesNotContain("hush");
        assertThat(Files.readAllLines(table("masked.quarantine").resolve("run-00000001.jsonl")))
                .noneMatch(line -> line.contains("hush"))
                .map(line -> line.replaceFirst(",\"_graflo\":.*", "}"))
                .containsExactly(
                        "{\"id\":3,\"do\":\"throw\",\"card\":{\"brand\":\"v\"}}",
                        "{\"id\":4,\"card\":{\"brand\":\"v\"}}");
    }

    @Test
    void passesAFailedBatchThroughAsItWasBeforeTheCall() throws IOException {
        write("in/a.jsonl", "{'id':1}", "{'id':2}", "{'id':3,'do':'null'}");

        assertThat(run(0, "build lenient"))
                .contains("3 raw → 3 after transform, 1 of them passed through")
                .contains("returned null");
        assertThat(rows("lenient")).containsExactly("1|true|null", "2|true|null", "3|null|null");
    }

    @Test
    void aFailedBatchCanStopTheRunAndLeaveTheTable() throws IOException {
        write("in/a.jsonl", "{'id':1}");
        run(0, "build strict");
        write("in/a.jsonl", "{'id':2}", "{'id':3}", "{'id':4,'do':'throw'}");

        assertThat(run(1, "build strict")).startsWith("error: strict: ").contains("asked to");
        assertThat(rows("strict")).containsExactly("1|true");
    }

    @Test
    void aResourceCastsADatasetsRowsAsStoredOrElseBuiltForTheLoad() throws IOException {
        write("in/a.csv", "ID", "1");
        run(0, "build lowered");
        write("in/a.csv", "ID", "2", "3");

        assertThat(run(0, "ingest --datasets lake --to stored")).containsPattern("vertex person +1 +1");
        assertThat(run(0, "ingest --to fresh")).containsPattern("vertex person +2 +2");
    }

    @Test
    void aDryRunOfALoadBuildsNoStoredDataset() throws IOException {
        write("in/a.csv", "ID", "1");
        assertThat(run(0, "ingest --dry-run --datasets lake --to graph")).containsPattern("vertex person +1 +1");
        assertThat(folder.resolve("lake")).doesNotExist();

        write("in/a.jsonl", "{'id':1}");
        run(0, "build strict");
        assertThat(run(1, "ingest --dry-run --datasets lake --to graph")).contains("'lowered' was never built");
    }

    @Test
    void refusesWhatItCannotBuild() {
        assertThat(run(2, "build plian")).contains("has no dataset 'plian'");
        assertThat(run(1, "build plain --engine spark")).contains("io.graflo:graflo-spark");
        assertThat(run(1, "build plain --to jdbc:h2:mem:")).contains("io.graflo:graflo-jdbc");
    }
}

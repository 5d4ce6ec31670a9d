package io.graflo.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.fixtures.zoo.ZooManifest;
import io.graflo.json.JsonBuffer;
import io.graflo.runtime.Manifest;
import java.io.IOException;
import java.lang.reflect.Proxy;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a run says of its input and its target. */
class IngestReportTest extends Workspace {
    private Result zoo(String arguments) {
        return run(ZooManifest.INSTANCE, "ingest --to graph " + arguments);
    }

    @Test
    void namesTheFirstValuesThatNoRouterTook() throws IOException {
        save(
                "r.csv",
                "kind,id,area,side\nkeeper,1,,\n"
                        + IntStream.range(10, 90)
                                .mapToObj(i -> "k" + (99 - i) + ",1,,\n")
                                .collect(Collectors.joining()));

        assertThat(zoo("routed=r.csv").is(Cli.OK).out())
                .contains("no router took these values of field 'kind': \"k10\", \"k11\", ", "\"k29\" and more\n");
    }

    @Test
    void hasOneLineForACauseHoweverManyFilesShowIt() throws IOException {
        for (int i = 0; i < 12; i++) {
            save("in/" + (char) ('a' + i) + ".csv", "id,name\n" + i + ",Al\n");
        }

        assertThat(shop("customers=in").is(Cli.OK).out().lines())
                .filteredOn(line -> line.contains("'email'"))
                .singleElement()
                .asString()
                .matches(".*a.csv has no column 'email'; the same goes for (\\S+\\.csv,? ){3}and 8 more");
    }

    @Test
    void saysNothingOfFieldsThatOnlyALookedUpVertexHas() throws IOException {
        save("s.csv", "id,name,mail,area,side,roof,day,tool,how,minutes\n1,Al,a,2,north,,,,,\n");
        save("v.csv", "id,area,side,minutes,tool\n1,2,north,5,mop\n");

        assertThat(zoo("shifts=s.csv visits=v.csv").is(Cli.OK).out()).doesNotContain("v.csv");
    }

    @Test
    void aRecordWhoseEndIsMissingIsInTheErrorFileWholeAndWithItsPlace() throws IOException {
        save(
                "c.csv",
                "id\n" + IntStream.range(0, 40_000).mapToObj(i -> i + "\n").collect(Collectors.joining()));
        save(
                "r.csv",
                "id,number,unread\n"
                        + IntStream.rangeClosed(0, 40_000)
                                .mapToObj(i -> i + ",a,\"x\ny\"\n")
                                .collect(Collectors.joining()));

        shop("reviews=r.csv customers=c.csv").is(Cli.SOME_FAILED);

        assertThat(errors())
                .singleElement()
                .satisfies(entry -> assertThat(entry)
                        .containsEntry("failure_kind", "lookup")
                        .containsEntry("doc_index", 40_000L)
                        .containsEntry("line", 80_002L)
                        .containsEntry("doc_preview", Map.of("id", "40000", "number", "a", "unread", "x\ny")));
    }

    @Test
    void aReplayReadsNumbersByTheLocaleOfTheirSource() throws IOException {
        save("g.csv", "id;area;side\n7;1,234;north\n");
        zoo("german=g.csv").is(Cli.SOME_FAILED);
        String entry = text(ERRORS);
        Map<String, Object> other = parse(entry);
        other.keySet().retainAll(List.of("resource_name", "doc_locale"));
        other.put("doc_preview", Map.of("id", "7", "area", "1.234", "side", "south"));
        save("mended.jsonl", entry + JsonBuffer.text(other));
        saveJson("k.jsonl", "{'kind':'keeper','id':7}");
        zoo("routed=k.jsonl").is(Cli.OK);

        zoo("--replay mended.jsonl --errors again.jsonl.gz").is(Cli.OK);

        assertThat(lines("pen")).isEqualTo(json("{'area':'1.234','side':'north'}", "{'area':'1234','side':'south'}"));
        assertThat(lines("keeper__owns__pen")).hasSize(2);
    }

    @Test
    void missingEndsCountTowardsTheLimitAndThenNothingIsStored() throws IOException {
        save("r.csv", "id,number\n1,a\n2,b\n");

        assertThat(shop("reviews=r.csv --max-doc-errors 1").is(Cli.STOPPED).err())
                .contains("r.csv:3");
        assertThat(folder.resolve("graph")).doesNotExist();
    }

    @Test
    void aFileCannotBypassTheDatasetOfItsResource() throws IOException {
        save("p.csv", "id,mail\n1,secret\n");

        assertThat(zoo("staff=p.csv").is(Cli.STOPPED).err()).contains("resource 'staff' reads the dataset 'people'");
        assertThat(folder.resolve("graph")).doesNotExist();
    }

    @ParameterizedTest
    @ValueSource(strings = {"orders=o.csv", "customers=c.csv", "orders=o.csv --no-merge"})
    void aChunkThatIsShorterThanItsIndexIsRefused(String arguments) throws IOException {
        save("o.csv", orders(3));
        save("c.csv", "id\n1\n");
        shop("orders=o.csv").is(Cli.OK);
        save("graph/vertices/order.000.jsonl.gz", gzip(lines("order").get(0) + "\n"));
        Map<String, UUID> before = files();

        assertThat(shop(arguments).is(Cli.STOPPED).err())
                .contains("counts 3 lines of vertex order, but there are only 1 in vertices/order.000.jsonl.gz");
        assertThat(files()).isEqualTo(before);
    }

    @Test
    void anErrorThatNothingCatchesEndsInTheStatusOfAStoppedRun() {
        Manifest broken = (Manifest) Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {Manifest.class}, (self, method, arguments) -> {
                    throw new NoClassDefFoundError("sesame");
                });
        environment.put("GRAFLO_TARGET_PASSWORD", "sesame");

        assertThat(run(broken, "ingest --to graph").is(Cli.STOPPED).err())
                .contains("NoClassDefFoundError")
                .doesNotContain("sesame");
    }
}

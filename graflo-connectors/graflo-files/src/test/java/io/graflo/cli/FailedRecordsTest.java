package io.graflo.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.json.JsonBuffer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

class FailedRecordsTest extends Workspace {
    private static final String BAD_ROWS = """
            id,name,email,unread
            1,"two
            lines",a,u1

            1x,Bo,b,u2
            3,Cy,c,u3,surplus
            4,"Di"x,d,u4
            5,Ed,e,u5
            """;

    @Test
    void badRowsAreSetAsideWholeAndTheRunGoesOn() throws IOException {
        save("c.csv", BAD_ROWS);

        assertThat(shop("customers=c.csv").is(Cli.SOME_FAILED).out())
                .contains("c.csv:5: ", "3 failures; the records are in " + ERRORS);

        assertThat(lines("customer")).hasSize(2);
        assertThat(errors().get(0).keySet())
                .contains(
                        "resource_name",
                        "doc_index",
                        "source",
                        "line",
                        "failure_kind",
                        "exception_type",
                        "message",
                        "traceback",
                        "doc_preview",
                        "location_path",
                        "transform_label",
                        "nulled_fields");
        assertThat(errors().get(0))
                .containsEntry("transform_label", "customer.id")
                .containsEntry("nulled_fields", List.of("id"));
        assertThat(errors().stream()
                        .map(entry -> JsonBuffer.text(Stream.of("doc_index", "line", "failure_kind", "doc_preview")
                                .map(entry::get)
                                .toList())))
                .isEqualTo(json(
                        "[1,5,'conversion',{'id':'1x','name':'Bo','email':'b','unread':'u2'}]",
                        "[2,6,'document',{'id':'3','name':'Cy','email':'c','unread':'u3','_surplus_cells':['surplus']}]",
                        "[3,7,'document','4,\\'Di\\'x,d,u4']"));
    }

    @Test
    void badJsonLinesAreSetAsideOneByOne() throws IOException {
        String deep = "{'id':9,'x':" + "[".repeat(100_000) + "]".repeat(100_000) + "}";
        saveJson(
                "c.jsonl",
                "{'id':1,",
                "{'id':2}",
                "[3]",
                deep,
                "{'id':[5],'n':0.12345678901234567890}",
                "{'id':6} x",
                "{'id':7}");

        shop("customers=c.jsonl").is(Cli.SOME_FAILED);

        assertThat(lines("customer")).isEqualTo(json("{'id':2}", "{'id':7}"));
        assertThat(errors()).extracting(entry -> entry.get("line")).containsExactly(1L, 3L, 4L, 5L, 6L);
        assertThat(errors().get(2)).containsEntry("message", "the JSON nests more than 500 levels deep");
        assertThat(text(ERRORS)).contains("\"n\":0.12345678901234567890");
    }

    @Test
    void positionsCountAcrossChunks() throws IOException {
        save("o.csv", "Title\n" + orders(20_000) + "x,n,o,1,2031-05-01,web,n\n");

        shop("orders=o.csv --threads 3").is(Cli.SOME_FAILED);
        assertThat(errors())
                .singleElement()
                .satisfies(entry ->
                        assertThat(entry).containsEntry("doc_index", 20_000L).containsEntry("line", 20_003L));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void errorFileIsPrivateAndAppendedTo() throws IOException {
        save("c.csv", BAD_ROWS);

        shop("customers=c.csv");
        shop("customers=c.csv");

        assertThat(errors()).hasSize(6);
        assertThat(Files.getPosixFilePermissions(folder.resolve(ERRORS)))
                .isEqualTo(PosixFilePermissions.fromString("rw-------"));
    }

    @Test
    void mendedErrorFileCompletesTheGraph() throws IOException {
        String rows =
                "id,name,number,total,placed,channel,note\n1,Al,o1,5,2031-05-01,web,n\n2,Bo,o2,\"1,234\",03/04/2031,web,n\n";
        UnaryOperator<String> mend = text -> text.replace("1,234", "1234").replace("03/04/2031", "2031-04-03");
        save("good.csv", mend.apply(rows));
        shop("orders=good.csv").is(Cli.OK);
        Map<String, List<String>> expected = graph();
        discardGraph();
        save("bad.csv", rows);
        shop("orders=bad.csv").is(Cli.SOME_FAILED);

        save("mended.jsonl", mend.apply(text(ERRORS)));

        assertThat(shop("--replay mended.jsonl").is(Cli.OK).table()).contains("records\n orders 1\nStored");
        assertThat(graph()).isEqualTo(expected);
    }

    @Test
    void recordsThatAreNotMendedFailAgain() throws IOException {
        save("c.csv", BAD_ROWS);
        shop("customers=c.csv");

        assertThat(shop("--replay " + ERRORS).is(Cli.STOPPED).err()).contains("name another with --errors");
        assertThat(shop("--replay " + ERRORS + " --errors logs/again.gz")
                        .is(Cli.SOME_FAILED)
                        .out())
                .contains("3 failures");
        assertThat(lines("customer")).hasSize(2);
    }

    @Test
    void failStopsAtTheFirstRejectedRecord() throws IOException {
        save("c.csv", BAD_ROWS);

        assertThat(shop("customers=c.csv --on-doc-error fail").is(Cli.STOPPED).err())
                .contains("c.csv:6: the row has 5 cells");
        assertThat(errors()).hasSize(2);
        assertThat(folder.resolve("graph")).doesNotExist();
    }

    @Test
    void runStopsOnceFailuresExceedTheLimit() throws IOException {
        save("c.csv", BAD_ROWS);

        shop("customers=c.csv --max-doc-errors 1").is(Cli.STOPPED);
        assertThat(errors()).hasSize(2);
        shop("customers=c.csv --max-doc-errors 3").is(Cli.SOME_FAILED);
    }

    @Test
    void previewCanBeLimited() throws IOException {
        save("c.csv", "id,name,email\nx,éé,secret\n");

        shop("customers=c.csv --doc-error-preview-keys name,id");
        shop("customers=c.csv --doc-error-preview-max-bytes 21");

        assertThat(errors())
                .extracting(entry -> entry.get("doc_preview"))
                .containsExactly(
                        Map.of("id", "x", "name", "éé"), "{\"id\":\"x\",\"name\":\"é...(doc preview truncated)");
    }

    @Test
    void recordWithTooManyEdgesIsRejected() throws IOException {
        saveJson("b.jsonl", "{'id':1,'action':'placed','channel':'web','orders':[{'number':'a'},{'number':'b'}]}");

        shop("baskets=b.jsonl --max-edges-per-step 1").is(Cli.SOME_FAILED);
        shop("baskets=b.jsonl --max-edges-per-step 2").is(Cli.OK);
    }

    @Test
    void truncatedFileStopsTheRunAndLeavesTheDirectory() throws IOException {
        save("o.csv", orders(3));
        shop("orders=o.csv").is(Cli.OK);
        Map<String, UUID> before = files();
        byte[] packed = gzip(orders(30_000));
        save("half.csv.gz", Arrays.copyOf(packed, packed.length / 2));
        save("end.csv.gz", Arrays.copyOf(packed, packed.length - 3));
        save("quote.csv", orders(3) + "9,\"Al");
        save("item.json", "[{\"id\":8},{\"id\":9},");
        save("key.json", "[{\"id\":8},{\"i");
        save("word.json", "[{\"id\":8},{\"id\":tr");
        save("none.json", "");
        save("value.jsonl", "{\"id\":8}\n{\"id\":9,\"name\":\"A");
        save("word.jsonl", "{\"id\":8}\n{\"id\":9,\"name\":nu");

        for (String file :
                "half.csv.gz end.csv.gz quote.csv item.json key.json word.json none.json value.jsonl word.jsonl"
                        .split(" ", -1)) {
            assertThat(shop("orders=" + file + " --no-merge").is(Cli.STOPPED).err())
                    .contains(file, "truncated");
            assertThat(files()).isEqualTo(before);
        }
    }

    @Test
    void overLongRecordAndOverDeepDocumentAreRefused() throws IOException {
        save("fits.csv", "id,name\n1," + "x".repeat(998) + "\n2,y\n");
        save("long.csv", "id,name\n1,y\n2," + "x".repeat(1001) + "\n3,y\n");
        save("long.jsonl", "{\"name\":\"" + "x".repeat(17 << 20));
        save("deep.json", "[".repeat(100_000));

        shop("customers=fits.csv --max-record-bytes 1000").is(Cli.OK);
        assertThat(shop("customers=long.csv --max-record-bytes 1000")
                        .is(Cli.STOPPED)
                        .err())
                .contains("long.csv:3: a record is longer than 1000 bytes");
        assertThat(shop("customers=long.jsonl").is(Cli.STOPPED).err()).contains("long.jsonl:1: ", "--max-record-bytes");
        assertThat(shop("customers=deep.json").is(Cli.STOPPED).err())
                .contains("deep.json:1: the JSON nests more than 500");
    }
}

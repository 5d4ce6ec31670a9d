package io.graflo.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.fixtures.open.OpenManifest;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MergingTest extends Workspace {
    private static final String TAG_EDGES = "[\"thing\",\"it's a `tag`/\\u00e9\",\"has\"]";

    @Test
    void laterValuesReplaceEarlierOnesUnlessTheyAreEmpty() throws IOException {
        saveJson(
                "a.jsonl",
                "{'id':1,'name':'Al','email':''}",
                "{'id':2,'name':'B'}",
                "{'id':1,'name':''}",
                "{'id':2,'email':'},\\'x'}");
        saveJson(
                "b.jsonl",
                "{'id':'1.0','name':null,'email':'a@example.org'}",
                "{'id':2,'name':'Bo, at length'}",
                "{'id':3,'name':''}");

        shop("customers=a.jsonl").is(Cli.OK);
        shop("customers=b.jsonl").is(Cli.OK);

        assertThat(lines("customer"))
                .isEqualTo(json(
                        "{'id':1,'name':'Al','email':'a@example.org'}",
                        "{'id':2,'name':'Bo, at length','email':'},\\'x'}",
                        "{'id':3,'name':''}"));
    }

    @Test
    void untypedAndPartlyEmptyIdentitiesStayDistinct() throws IOException {
        String[] distinct = {
            "{'a':1}",
            "{'a':1.0}",
            "{'a':true}",
            "{'a':'01'}",
            "{'b':1}",
            "{'a':1,'b':4}",
            "{'a':1,'b':''}",
            "{'a':0.0}"
        };
        saveJson("t.jsonl", distinct);
        saveJson("again.jsonl", "{'a':1,'b':null}", "{'a':-0.0}", "{'a':null,'b':''}");

        Result result =
                loose("things=t.jsonl things=again.jsonl things=t.jsonl").is(Cli.OK);

        assertThat(lines("thing")).isEqualTo(json(distinct));
        assertThat(result.table())
                .contains("vertex thing: empty identity 1\n", "thing.a has values like 123 and 123.0;");
    }

    @Test
    void idWithAPointIsReportedUnlessItsTypeMakesItMatch() throws IOException {
        save("a.csv", "id,number,channel\n123,7,web\n");
        save("b.csv", "id,number,channel\n123.0,7.0,web\n");

        assertThat(shop("orders=a.csv orders=b.csv").is(Cli.OK).out())
                .contains("order.number has values like \"123\" and \"123.0\"")
                .doesNotContain("customer.id has");
        assertThat(lines("customer")).hasSize(1);
    }

    @Test
    void decimalsAndMapsInKeysCompareByValueAlsoAcrossRuns() throws IOException {
        saveJson("a.jsonl", "{'a':1,'b':null,'amount':'12.50','detail':{'x':1,'y':[2]}}");
        saveJson("b.jsonl", "{'a':1,'b':null,'amount':'12.5','text':'later','detail':{'y':[2],'x':1}}");

        loose("priced=a.jsonl").is(Cli.OK);
        loose("priced=b.jsonl priced=a.jsonl").is(Cli.OK);

        assertThat(lines("price")).isEqualTo(json("{'amount':'12.50','text':'later'}"));
        assertThat(lines("thing____price"))
                .isEqualTo(json("[{'a':1,'b':null},{'amount':'12.50'},{'detail':{'x':1,'y':[2]}}]"));
    }

    @Test
    void repeatedEdgeIsIgnoredWhenTheManifestSaysSo() throws IOException {
        save("o.csv", "id,number,channel,note\n1,a,web,first\n1,a,web,second\n1,a,shop,third\n");

        shop("orders=o.csv").is(Cli.OK);

        assertThat(lines(PLACED))
                .isEqualTo(json(
                        "[{'id':1},{'number':'a'},{'channel':'web','note':'first'}]",
                        "[{'id':1},{'number':'a'},{'channel':'shop','note':'third'}]"));
    }

    @Test
    void repeatedEdgeIsUpdatedUnderUpsert() throws IOException {
        String ends = "{'a':1,'b':2,'tag':'t','how':'has'";
        saveJson(
                "t.jsonl",
                ends + "}",
                ends + ",'note':{'n':[1]}}",
                ends + ",'note':''}",
                ends + ",'weight':1,'note':'x'}",
                ends + ",'weight':1,'note':'y'}");

        loose("tags=t.jsonl").is(Cli.OK);

        assertThat(lines(TAG_EDGES))
                .isEqualTo(json(
                        "[{'a':1,'b':2},{'the \\'key\\'':'t'},{'note':{'n':[1]}}]",
                        "[{'a':1,'b':2},{'the \\'key\\'':'t'},{'weight':1,'note':'y'}]"));
    }

    @Test
    void withoutASchemaAllFieldsAreTheKeyInAnyOrder() throws IOException {
        saveJson("r.jsonl", "{'x':1,'y':2}", "{'y':2,'x':1}", "{'x':1}", "{'x':1,'y':2,'z':3}");

        run(OpenManifest.INSTANCE, "ingest rows=r.jsonl --to graph").is(Cli.OK);
        run(OpenManifest.INSTANCE, "ingest rows=r.jsonl --to graph").is(Cli.OK);

        assertThat(lines("row")).isEqualTo(json("{'x':1,'y':2}", "{'x':1}", "{'x':1,'y':2,'z':3}"));
    }

    @Test
    void noMergeAppendsEverythingAndALaterMergeRemovesTheRepeats() throws IOException {
        save("c.csv", "id,name\n1,Al\n1,Bo\n");

        shop("customers=c.csv --no-merge").is(Cli.OK);
        shop("customers=c.csv --no-merge --no-gzip").is(Cli.OK);
        assertThat(chunks("customer")).containsExactly("vertices/customer.000.jsonl.gz", "vertices/customer.001.jsonl");
        assertThat(lines("customer")).hasSize(4);

        shop("customers=c.csv").is(Cli.OK);
        assertThat(files().keySet())
                .filteredOn(name -> name.contains("customer"))
                .containsExactly("keys/vertices/customer.002.keys", "vertices/customer.002.jsonl.gz");
        assertThat(lines("customer")).isEqualTo(json("{'id':1,'name':'Bo'}"));
    }

    @Test
    void secondRunTouchesNoFile() throws IOException {
        save("o.csv", orders(3000) + "5000,,x,,,web,\n5000,Al,x,,2031-05-01,web,\n5000,,x,3,,web,\n");
        shop("orders=o.csv").is(Cli.OK);
        Map<String, UUID> before = files();

        shop("orders=o.csv").is(Cli.OK);

        assertThat(files()).isEqualTo(before);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " --no-merge"})
    void anyNumberOfThreadsGivesTheSameBytesInChunksOfLimitedSize(String mode) throws IOException {
        save("o.csv", orders(60_000));
        shop("orders=o.csv --threads 1" + mode).is(Cli.OK);
        Map<String, UUID> expected = files();
        Map<String, Object> index = index();
        expected.remove("INDEX.json");
        discardGraph();

        shop("orders=o.csv --threads 4" + mode).is(Cli.OK);

        assertThat(files()).containsAllEntriesOf(expected);
        assertThat(index()).isEqualTo(index);
        assertThat(lines("order")).hasSize(60_000);
        assertThat(text("graph/vertices/order.000.jsonl.gz").lines().count()).isBetween(40_000L, 50_000L);
        assertThat(lines("customer")).contains("{\"id\":999,\"name\":\"name 59999\"}");
    }

    @Test
    void aSmallRunRewritesOnlyTheChunksThatItChanges() throws IOException {
        save("o.csv", orders(170_000));
        shop("orders=o.csv").is(Cli.OK);
        List<String> before = chunks("order");
        List<String> expected = new ArrayList<>(lines("order"));
        Object first = parse(expected.get(0)).get("number");
        Object last = parse(expected.get(expected.size() - 1)).get("number");

        save("o.csv", orders(0) + "1,,new,3,,web,\n1,," + last + ",,,web,\n");
        shop("orders=o.csv").is(Cli.OK);
        expected.add("{\"number\":\"new\",\"total\":\"3\"}");
        assertThat(chunks("order")).containsAll(before.subList(0, before.size() - 1));

        save("o.csv", orders(0) + "1,," + first + ",77,,web,\n");
        shop("orders=o.csv").is(Cli.OK);
        expected.set(0, expected.get(0).replaceFirst("\"total\":\"[^\"]*", "\"total\":\"77"));
        assertThat(chunks("order")).doesNotContain(before.get(0)).contains(before.get(1));
        assertThat(lines("order").stream().sorted().toList())
                .isEqualTo(expected.stream().sorted().toList());
        assertThat(index()).extractingByKey("order").hasFieldOrPropertyWithValue("record_count", 170_001L);
    }

    @Test
    void aKeyIndexThatIsMissingOrOutOfDateIsMadeAgain() throws IOException {
        save("o.csv", orders(3));
        shop("orders=o.csv --no-gzip").is(Cli.OK);
        Files.delete(folder.resolve("graph/keys/vertices/customer.000.keys"));
        save(
                "graph/vertices/order.000.jsonl",
                text("graph/vertices/order.000.jsonl").replace("o1", "other"));

        shop("orders=o.csv --no-gzip").is(Cli.OK);

        assertThat(lines("customer")).hasSize(3);
        assertThat(lines("order")).hasSize(4);
        assertThat(files()).containsKeys("keys/vertices/customer.001.keys", "keys/vertices/order.001.keys");
    }
}

package io.graflo.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EdgeEndsTest extends Workspace {
    private static final String RETURNED = "customer__returned__order";

    private void saveCustomersOfOneAddress() throws IOException {
        save("c.csv", "id,name,email\n9,Al,shared\n10,Bo,shared\n3,Cy,own\n");
        save("r.csv", "email,number\nshared,a\nown,b\nnobody,c\n,d\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " --no-merge"})
    void secondaryKeyFindsEveryMatchAmongEarlierRunsVertices(String mode) throws IOException {
        saveCustomersOfOneAddress();
        shop("customers=c.csv" + mode).is(Cli.OK);

        assertThat(shop("returns=r.csv" + mode).is(Cli.SOME_FAILED).table())
                .contains("returns: end not found (customer -[returned]-> order) 1\n", "'email' = \"nobody\"");
        assertThat(lines(RETURNED))
                .isEqualTo(json(
                        "[{'id':10},{'number':'a'},{}]",
                        "[{'id':9},{'number':'a'},{}]",
                        "[{'id':3},{'number':'b'},{}]"));
    }

    @Test
    void severalMatchesFollowOnAmbiguous() throws IOException {
        saveCustomersOfOneAddress();

        assertThat(shop("customers=c.csv returns_error=r.csv").is(Cli.STOPPED).err())
                .contains("{\"email\":\"shared\"} matches 2 vertices");
        assertThat(shop("customers=c.csv returns_skip=r.csv")
                        .is(Cli.SOME_FAILED)
                        .table())
                .contains("matches several vertices 1\n");
        assertThat(lines(RETURNED)).isEqualTo(json("[{'id':3},{'number':'b'},{}]"));
        shop("returns_first=r.csv").is(Cli.SOME_FAILED);
        assertThat(lines(RETURNED)).isEqualTo(json("[{'id':3},{'number':'b'},{}]", "[{'id':10},{'number':'a'},{}]"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " --no-merge"})
    void lookupSeesTheVerticesAsTheirResourceLeavesThem(String mode) throws IOException {
        saveJson(
                "r.jsonl",
                "{'signup':{'id':1,'email':'x'},'email':'x','number':'a'}",
                "{'padding':'" + "p".repeat(600_000) + "'}",
                "{'signup':{'id':1,'email':'moved'}}",
                "{'signup':{'id':2,'email':'x'}}");

        shop("returns=r.jsonl" + mode).is(Cli.OK);

        assertThat(lines(RETURNED)).isEqualTo(json("[{'id':2},{'number':'a'},{}]"));
    }

    @Test
    void endThatIsOnlyReferredToMustBeStoredByTheEndOfTheRun() throws IOException {
        save("r.csv", "id,number\n1,a\n2,a\n");
        save("c.csv", "id\n1\n");

        assertThat(shop("reviews=r.csv customers=c.csv").is(Cli.SOME_FAILED).table())
                .contains("reviews: end not found (customer -[reviewed]-> order) 1\n");
        assertThat(lines("customer__reviewed__order")).isEqualTo(json("[{'id':1},{'number':'a'},{}]"));
    }

    @Test
    void recordWithManyVerticesKeepsAllItsEdges() throws IOException {
        String orders = IntStream.range(0, 60_000)
                .mapToObj(i -> "{'number':'o" + i + "'}")
                .collect(Collectors.joining(","));
        saveJson("b.json", "{'id':1,'action':'reviewed','orders':[" + orders + "]}");

        shop("baskets=b.json --no-merge").is(Cli.OK);

        assertThat(chunks("customer__reviewed__order")).hasSize(2);
        assertThat(lines("customer__reviewed__order"))
                .hasSize(60_000)
                .last()
                .isEqualTo("[{\"id\":1},{\"number\":\"o59999\"},{}]");
    }

    @Test
    void undeclaredEdgesAreCountedUnlessAskedFor() throws IOException {
        saveJson("b.jsonl", "{'id':1,'action':'lost','orders':[{'number':'a'},{'number':'b'}]}");

        assertThat(shop("baskets=b.jsonl").is(Cli.OK).table())
                .contains("customer -[lost]-> order: not declared; --dynamic-edges writes such edges 2\n");
        assertThat(index()).containsOnlyKeys("customer", "order");

        shop("baskets=b.jsonl --dynamic-edges").is(Cli.OK);
        assertThat(lines("customer__lost__order")).hasSize(2);
    }

    @Test
    void moreThanAThousandRelationsFromDataStopTheRun() throws IOException {
        IntFunction<String> record = i -> "{'id':1,'action':'r" + i + "','orders':[{'number':'a'}]}";
        saveJson("fits.jsonl", IntStream.range(0, 1000).mapToObj(record).toArray(String[]::new));
        saveJson("more.jsonl", record.apply(1000));

        shop("baskets=fits.jsonl").is(Cli.OK);
        assertThat(shop("baskets=fits.jsonl baskets=more.jsonl").is(Cli.STOPPED).err())
                .contains("more than 1,000 distinct relations");
    }
}

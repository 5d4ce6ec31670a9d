package io.graflo.files.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.graflo.spi.source.ReadLimits;
import java.io.IOException;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ApiPagingTest extends ApiWorkspace {
    @Test
    void offsetGrowsByTheRecordsThatAServerWithSmallerPagesGave() throws IOException {
        api.answer(call -> call.reply(
                200,
                items(call.number("offset"), Math.min(7, call.number("offset") + 3))
                        .toString()));

        assertThat(read("offset")).isEqualTo(items(0, 7));
        assertThat(api.targets())
                .containsExactly(
                        "/v1/items?offset=0&limit=5",
                        "/v1/items?offset=3&limit=5",
                        "/v1/items?offset=6&limit=5",
                        "/v1/items?offset=7&limit=5");
    }

    @Test
    void withoutPaginationThereIsOneRequestAndAnyItemIsARecord() throws IOException {
        pages("\uFEFF [1 ,-2.5e3,'é', [2], null,{'a': {'b': 1}} ,true]", "{'id': 1}");

        assertThat(read("once"))
                .containsExactly(
                        "{'value':1}",
                        "{'value':-2500.0}",
                        "{'value':'é'}",
                        "{'value':[2]}",
                        "{'value':null}",
                        "{'a':{'b':1}}",
                        "{'value':true}");
        assertThat(read("once")).isEqualTo(items(1, 2));
    }

    @Test
    void totalEndsTheReadWithoutAnotherRequest() throws IOException {
        pages(
                "{'result': [{'rows': " + items(0, 2) + "}], 'total': '3', 'skip': 0}",
                "{'total': 3, 'skip': 2, 'result': [{'rows' : {'id': 2}}]}");

        assertThat(read("total")).isEqualTo(items(0, 3));
        assertThat(api.targets()).containsExactly("/v1/items?skip=0", "/v1/items?skip=2");
    }

    @Test
    void nextOffsetIsTheServers() throws IOException {
        pages("{'data': [], 'next': 40}", "{'data': [{'id': 0}], 'next': null}");

        assertThat(read("next_offset")).isEqualTo(items(0, 1));
        assertThat(api.targets()).containsExactly("/v1/items?offset=7&limit=100", "/v1/items?offset=40&limit=100");
    }

    @Test
    void pagesCarryParametersAndLieBeneathTheirRecords() throws IOException {
        pages(
                "{'ok': true, 'data': [{'id': 1, 'shop': null}], 'meta': {'more': true, 'session': 'a b', 'batch': 7}}",
                "{'ok': true, 'errors': [], 'data': [{}], 'meta': {'more': false}}");

        assertThat(read("page"))
                .containsExactly("{'batch':7,'id':1,'shop':null}", "{'batch':'none','id':0,'shop':'north'}");
        assertThat(api.targets())
                .containsExactly("/v1/items?page=1&per_page=2", "/v1/items?session=a%20b&page=2&per_page=2");
    }

    @Test
    void cursorGoesOnPastAnEmptyPage() throws IOException {
        pages("{'data': [{'id': 0}], 'next': 'a&b'}", "{'data': [], 'next': 'c'}", "{'data': [{'id': 1}], 'next': ''}");

        assertThat(read("cursor")).isEqualTo(items(0, 2));
        assertThat(api.calls()).extracting(call -> call.param("cursor")).containsExactly("first", "a&b", "c");
    }

    @Test
    void aShortOnlyPageMayLeaveItsCursorOut() throws IOException {
        pages("{'data': [{'id': 0}]}");

        assertThat(read("cursor")).isEqualTo(items(0, 1));
    }

    @Test
    void cursorCanBeAFieldOfTheLastRecord() throws IOException {
        pages("{'data': " + items(0, 3) + ", 'more': true}", "{'data': " + items(3, 4) + ", 'more': false}");

        assertThat(read("after")).isEqualTo(items(0, 4));
        assertThat(api.targets()).containsExactly("/v1/items?limit=100", "/v1/items?after=2&limit=100");
    }

    @Test
    void linksAreFollowedInHeadersAndBodies() throws IOException {
        api.answer(call -> call.with(
                        "Link",
                        "</v1/items?p=9>; rel=\"last\"" + (call.index() == 0 ? ", <?p=a,b|c>; rel=\"next\"" : ""))
                .reply(200, items(call.index(), call.index() + 1).toString()));
        assertThat(read("link")).isEqualTo(items(0, 2));
        assertThat(api.targets()).containsExactly("/v1/items", "/v1/items?p=a,b%7Cc");

        pages("{'data': [{'id': 0}], 'next': '" + api.url() + "/more'}", "{'data': [{'id': 1}], 'next': null}");
        assertThat(read("next_url")).isEqualTo(items(0, 2));
        assertThat(api.targets()).containsExactly("/v1/items", "/more");
    }

    @Test
    void aLinkToMorePagesStopsAReadWithoutPagination() {
        api.answer(call -> call.with("Link", "<?p=2>; rel=\"next\"").reply(200, "[]"));

        assertThatThrownBy(() -> read("once")).hasMessageContainingAll("there are more pages", "strategy: link");
    }

    @Test
    void usualNamesAreDetectedButAPagesOwnCountEndsNothing() throws IOException {
        pages("{'results': [{'id': 0}], 'tags': [], 'has_more': true}", "{'results': [{'id': 1}], 'has_more': false}");
        assertThat(read("detected")).isEqualTo(items(0, 2));

        pages("{'vans': [{'id': 0}], 'count': 1}", "{'vans': [{'id': 1}], 'count': 1}", "{'count': 0}");
        assertThat(read("detected")).isEqualTo(items(0, 2));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            offset   | [{'id': 1}] ~ [{'id': 1}] | GET /items, page 2: the page repeats the one before
            offset   | [1] ~ [2] ~ [3] ~ [2]     | page 4: the page repeats an earlier one
            offset   | {'data': [1]}             | records_path must say where its records are; its keys are data
            offset   | [1] ~ {'error': 'busy'}   | the body is no list, as the first was: {"error": "busy"}
            offset   | <html>Log in</html>       | not valid JSON
            cursor   | {'rows': [], 'n': 1}      | the body has no 'data', which is its records_path; its keys are rows, n
            cursor   | {'data': [1], 'next': 'a'} ~ {'error': 'busy'} | page 2: the body has no 'data': {"error": "busy"}
            cursor   | {'data': [1], 'next_cursor': 'a'} | there may be more pages, but the first has no 'next'; check cursor_path
            cursor   | {'data': 'none'}          | 'data' is neither a list nor a map
            after    | {'data': [1]}             | the body has no 'more', which is its has_more_path; its keys are data
            after    | {'data': [1], 'more': 1}  | there may be more records, but the page gives no cursor
            page     | {'ok': false}             | 'ok' is not true
            page     | {'ok': true, 'errors': ['too wide']} | 'errors' reports an error: ["too wide"]
            total    | {'result': [{'rows': [1]}], 'total': 3} ~ {'result': [{'rows': []}], 'total': 3} | end after 1 records, but 'total' says that there are 3
            total    | {'result': [{'rows': [1]}], 'total': 3} ~ {'result': [{'rows': [3]}], 'total': 2} ~ {'total': 2} | end after 2 records
            total    | {'result': [{'rows': [1]}], 'total': 3} ~ {'result': [{'rows': [2]}], 'skip': 0} | offset 1 was asked for, but the page starts at 0
            detected | {'data': [], 'items': []} | cannot choose between 'data' and 'items'; set records_path
            stock    | [{'id': 1}]               | record 1 of its parent, API 'shops', has no text or number at 'code.text'
            stock    | [{'code': {'text': '..'}}] | '..' cannot be filled in /shops/{shop}/stock
            shops    | [{'id': '12/31/2030'}]    | holds '12/31/2030' that is no number or ISO time
            """)
    void readThatMayBeShortStops(String connector, String bodies, String message) {
        pages(bodies.split(" ~ "));

        assertThat(failure(connector)).startsWith("API '" + connector + "'").contains(message);
    }

    @Test
    void recordPastTheLimitStops() {
        pages("[{'text': '" + "x".repeat(2000) + "'}]");

        assertThat(failure("once")).endsWith("record 1 has 2012 bytes, and the limit is 1024");
    }

    @Test
    void sampleAsksForNoFurtherPage() throws IOException {
        limits = new ReadLimits(1 << 10, 1 << 10, 3);
        pages(items(0, 3).toString());

        assertThat(read("offset")).isEqualTo(items(0, 3));
        assertThat(api.calls()).hasSize(1);
    }

    @Test
    void valuesStayTextInPathQueryAndBody() throws IOException {
        pages("[{'id': 1}]", "[{'year': 1}]");

        assertThat(read("search"))
                .containsExactly("{'id':1,'shop':'a/b \\'c\\'&d','year':2030}", "{'shop':'a/b \\'c\\'&d','year':1}");
        assertThat(api.targets().get(1))
                .isEqualTo("/v1/a%2Fb%20%22c%22%26d/search?fields=id&fields=name&note=in%20a%2Fb%20%22c%22%26d");
        assertThat(api.calls().get(1).body()).isEqualTo("{\"year\":2031,\"query\":\"{ items } of a/b \\\"c\\\"&d\"}");
    }

    @Test
    void eachChildHasItsOwnWatermarkAndParentsAreAlwaysRead() throws IOException {
        pages(
                "[{'id': 1, 'code': {'text': 'a'}}, {'id': 2, 'code': {'text': null}}]",
                "[{'meta': {'changed': '2021-05-01T09:30:00+02:00'}}, {'meta': {'changed': '2021-05-01T08:00:00Z'}}]");
        assertThat(read("stock")).hasSize(2).allMatch(record -> record.endsWith("'shop':'a'}"));
        assertThat(notes).singleElement().asString().contains("whose 'code.text' is null");

        for (int run = 0; run < 2; run++) {
            pages("[{'code': {'text': 'a'}}, {'code': {'text': 'b'}}]", "[]", "[]");
            read("stock");
            assertThat(api.targets())
                    .containsExactly(
                            "/v1/shops", "/v1/shops/a/stock?q=changed%3E%3D2021-05-01%2008%3A00", "/v1/shops/b/stock");
        }
    }

    @Test
    void changeDuringTheReadDoesNotRaiseTheWatermark() throws IOException {
        api.answer(call -> call.reply(200, "[{'id': '2021-05-01'}, {'id': '" + Instant.now() + "'}]"));

        read("shops");
        read("shops");

        assertThat(api.targets()).containsExactly("/v1/shops", "/v1/shops?after=2021-05-01");
    }
}

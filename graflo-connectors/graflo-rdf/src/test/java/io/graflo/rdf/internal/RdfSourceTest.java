package io.graflo.rdf.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.graflo.cli.Cli;
import io.graflo.rdf.fixtures.library.LibraryManifest;
import io.graflo.runtime.binding.Connector;
import io.graflo.runtime.binding.Format;
import io.graflo.runtime.binding.Rdf;
import io.graflo.runtime.input.Input;
import io.graflo.runtime.input.Projection;
import io.graflo.runtime.input.Slots;
import io.graflo.spi.source.BadInputException;
import io.graflo.spi.source.InputChunk;
import io.graflo.spi.source.ReadLimits;
import io.graflo.spi.source.RecordCursor;
import io.graflo.spi.source.SourceContext;
import io.graflo.spi.source.SplitReader;
import io.graflo.spi.source.StreamRequest;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPOutputStream;
import org.apache.jena.riot.Lang;
import org.apache.jena.riot.RDFParser;
import org.apache.jena.riot.RDFWriter;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.vocabulary.RDF;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RdfSourceTest {
    private static final String BOOK = "https://books.example/Book";
    private static final String PREFIXES =
            "PREFIX : <https://books.example/> PREFIX xsd: <http://www.w3.org/2001/XMLSchema#>\n";
    private static final String CATALOG = PREFIXES + """
            :b1 a :Book, :Thing ; :title "Zoë"@en, "Zoë"@de ; :pages 320 ; :author :cy, :ann ; :type "novel" ; :price 9.50 ;
                :weight 1.5e0 ; :open true ; :day "2031-05-01"^^xsd:date ; :at "2031-05-01T08:30:00+02:00"^^xsd:dateTime ;
                :local "2031-05-01T08:30:00"^^xsd:dateTime ; :isbn 123456789012345678901234567890 ; :year "?"^^xsd:integer .
            :ann a :Author ; :title "Dr" .
            <https://books.example/shelf#b10> a :Book ; :author :ann .
            """;

    @TempDir
    Path folder;

    private final Map<String, String> environment = new HashMap<>();
    private final List<String> notes = new ArrayList<>();

    /** The records, and in place of a malformed one its fault. */
    private List<Object> read(Rdf rdf) throws IOException {
        SourceContext context = new SourceContext(
                folder, environment, folder, Path.of("errors"), new ReadLimits(4096, 1 << 20), notes::add);
        StreamRequest request = new StreamRequest(new Connector("c", List.of(), rdf, "shelf"), Format.DEFAULT, context);
        List<Object> all = new ArrayList<>();
        try (SplitReader reader = new RdfSource()
                .open(request)
                .splits()
                .get(0)
                .open(new Input(Slots.of(List.of()), Projection.WHOLE, List.of()), Format.DEFAULT)) {
            for (InputChunk chunk = reader.next(); chunk != null; chunk = reader.next()) {
                for (RecordCursor records = chunk.open(); records.next(); ) {
                    all.add(records.record() == null ? records.fault() : records.record());
                }
            }
        }
        return all;
    }

    private List<Object> file(String name, byte[] bytes) throws IOException {
        Files.write(folder.resolve(name), bytes);
        return read(new Rdf(BOOK, name, null, null, null));
    }

    private List<Object> file(String name, String text) throws IOException {
        return file(name, text.getBytes(StandardCharsets.UTF_8));
    }

    private List<Object> endpoint(String url) throws IOException {
        return read(new Rdf(BOOK, null, url, null, null));
    }

    private String command(int status, String... arguments) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        PrintStream out = new PrintStream(bytes, true, StandardCharsets.UTF_8);
        int actual = Cli.run(LibraryManifest.INSTANCE, environment, folder, out, out, arguments);
        assertThat(actual).as(bytes.toString(StandardCharsets.UTF_8)).isEqualTo(status);
        return bytes.toString(StandardCharsets.UTF_8);
    }

    @Test
    void everySyntaxAndAnEndpointGiveTheSameTypedRecords() throws IOException {
        Map<String, Object> first = new HashMap<>(Map.of(
                "_uri",
                "https://books.example/b1",
                "_key",
                "b1",
                "title",
                "Zoë",
                "pages",
                320L,
                "author",
                List.of("https://books.example/ann", "https://books.example/cy"),
                "type",
                "novel",
                "price",
                new BigDecimal("9.50")));
        first.putAll(Map.of(
                "weight",
                1.5,
                "open",
                true,
                "day",
                LocalDate.of(2031, 5, 1),
                "at",
                Instant.parse("2031-05-01T06:30:00Z"),
                "local",
                LocalDateTime.of(2031, 5, 1, 8, 30),
                "isbn",
                new BigInteger("123456789012345678901234567890"),
                "year",
                "?"));
        List<Object> expected = List.of(
                first,
                Map.of(
                        "_uri",
                        "https://books.example/shelf#b10",
                        "_key",
                        "b10",
                        "author",
                        "https://books.example/ann"));

        DatasetGraph data = RDFParser.fromString(CATALOG, Lang.TURTLE).toDatasetGraph();
        for (String extension : List.of("ttl", "nt", "nq", "trig", "rdf", "jsonld")) {
            String text = RDFWriter.source(data.getDefaultGraph())
                    .lang(RdfSyntax.of(extension))
                    .asString();
            assertThat(file("a." + extension, "\uFEFF" + text)).as(extension).isEqualTo(expected);
        }
        assertThat(file("a.v2.TTL.gz", gzip(CATALOG))).isEqualTo(expected);
        TestEndpoint.hold(CATALOG);
        assertThat(endpoint(TestEndpoint.direct())).isEqualTo(expected);
    }

    private static byte[] gzip(String text) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (GZIPOutputStream out = new GZIPOutputStream(bytes)) {
            out.write(text.getBytes(StandardCharsets.UTF_8));
        }
        return bytes.toByteArray();
    }

    @Test
    void ingestAndBuildReadIt() throws IOException {
        Files.writeString(folder.resolve("catalog.ttl"), CATALOG);
        TestEndpoint.hold(CATALOG);
        environment.put("GRAFLO_SHELF_URL", TestEndpoint.direct());

        assertThat(command(0, "ingest", "--to", "graph"))
                .containsPattern("book +2")
                .containsPattern("author +3 +2")
                .containsPattern("written_by.* 3");
        Files.writeString(folder.resolve("catalog.ttl"), CATALOG.replace(":cy, ", ""));
        assertThat(command(0, "ingest", "--to", "graph", "--mirror")).containsPattern("author +2 +1 +0 +0 +1 +1");
        command(0, "build", "--to", "lake", "titles");
        assertThat(command(0, "columns", "--to", "lake", "titles")).contains("day, type: DATE}", "pages, type: INT}");
    }

    @Test
    void twoPredicatesOfOneNameStopOnlyARunThatReadsIt() throws IOException {
        Files.writeString(
                folder.resolve("catalog.ttl"),
                PREFIXES + ":b1 a :Book ; :title 'a' ; :note 1 . :b2 a :Book ; <urn:x/note> 2 .");
        command(0, "ingest", "--to", "graph");

        Files.writeString(
                folder.resolve("catalog.ttl"),
                PREFIXES + ":b1 a :Book ; :title 'a' . :b2 a :Book ; <http://purl.org/dc/terms/title> 'b' .");
        assertThat(command(1, "ingest", "--to", "graph"))
                .contains(
                        "catalog.ttl: the field 'title' could be https://books.example/title or http://purl.org/dc/terms/title");
        command(0, "build", "--to", "lake", "named");
        assertThat(command(0, "columns", "--to", "lake", "named")).contains("dc_title", " title");
    }

    @Test
    void nothingThatAFileRefersToIsFetched() throws IOException {
        String secret =
                Files.writeString(folder.resolve("secret.txt"), "{}").toUri().toString();
        String xml = """
                <rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns="https://books.example/">
                <Book rdf:about="urn:b"><title>&t;</title></Book></rdf:RDF>""";
        try (TestEndpoint server = new TestEndpoint(1)) {
            for (String url : List.of(server.url(), secret)) {
                Map.of(
                                "a.jsonld",
                                "{\"@context\": \"" + url + "\", \"@id\": \"urn:b\"}",
                                "b.jsonld",
                                "{\"@context\": {\"@version\": 1.1, \"@import\": \"" + url + "\"}}",
                                "a.rdf",
                                "<!DOCTYPE r [<!ENTITY t SYSTEM '" + url + "'>]>" + xml,
                                "b.rdf",
                                "<!DOCTYPE r SYSTEM '" + url + "'>" + xml,
                                "c.rdf",
                                "<!DOCTYPE r [<!ENTITY % p SYSTEM '" + url + "'> %p;]>" + xml)
                        .forEach((name, text) -> assertThatThrownBy(() -> file(name, text))
                                .as(name)
                                .isInstanceOf(BadInputException.class)
                                .hasMessageContaining("nothing that a file refers to is fetched"));
            }
            assertThat(server.logins).isEmpty();
        }
        assertThat(file("own.rdf", "<!DOCTYPE r [<!ENTITY t 'own'>]>" + xml).toString())
                .contains("title=own");
    }

    @Test
    void aDamagedFileStopsTheRun() throws IOException {
        Files.writeString(folder.resolve("catalog.ttl"), CATALOG + ":b3 :pages 32");
        assertThat(command(1, "ingest", "--to", "graph")).contains("catalog.ttl:7: ");

        byte[] packed = gzip(CATALOG);
        assertThatThrownBy(() -> file("a.ttl.gz", Arrays.copyOf(packed, packed.length - 4)))
                .isInstanceOfAny(BadInputException.class, IOException.class);
        assertThatThrownBy(() -> file("a.ttl", (" ".repeat(20_000) + CATALOG).getBytes(StandardCharsets.ISO_8859_1)))
                .hasMessage("it is not UTF-8");
        assertThatThrownBy(() -> file("a.ttl", "<urn:a> <urn:p> " + "[ <urn:p> ".repeat(100_000)))
                .hasMessage("it is nested too deeply");
        assertThatThrownBy(() -> file("a.jsonld", "{\"@id\": ")).isInstanceOf(BadInputException.class);
        assertThatThrownBy(() -> file("a.jsonld", " ".repeat(2 << 20))).hasMessageContaining("it may have 1 MiB");
        assertThatThrownBy(() -> file("a.ttl", PREFIXES + ":b a :Book ; :title '" + "x".repeat(2 << 20) + "' ."))
                .hasMessageContaining("the limit of a record");
        assertThatThrownBy(() -> file("a.csv", "")).hasMessageContaining("names no RDF syntax");
    }

    @Test
    void oddIrisAreTakenAsTheyAreWritten() throws IOException {
        for (String name : List.of("a.ttl", "a.nt")) {
            assertThat(file(name, "<http://A.example:80/100%zz|é> <" + RDF.type + "> <" + BOOK + "> ."))
                    .extracting("_uri")
                    .containsExactly("http://A.example:80/100%zz|é");
        }
    }

    @Test
    void aClassWithoutSubjectsIsNoted() throws IOException {
        assertThat(file("a.ttl", "<urn:b> a <http://books.example/Book> .")).isEmpty();
        assertThat(notes)
                .containsExactly(
                        "a.ttl has no subject of the class " + BOOK + "; it has such as http://books.example/Book");
    }

    @Test
    void aBlankNodeKeepsItsNameOnlyInTheSameFile() throws IOException {
        String text = PREFIXES + ":b1 a :Book ; :sequel [ a :Book ; :pages 1 ] .";
        List<Object> records = file("a.ttl", text);
        Object name = ((Map<?, ?>) records.get(0)).get("_uri");

        assertThat(((Map<?, ?>) records.get(1)).get("sequel")).isEqualTo(name);
        assertThat(file("a.ttl", text)).isEqualTo(records);
        assertThat(file("a.ttl", text.replace("1 ]", "2 ]")).toString()).doesNotContain(name.toString());

        TestEndpoint.hold(text);
        assertThatThrownBy(() -> endpoint(TestEndpoint.direct())).hasMessageContaining("a subject is a blank node");
        TestEndpoint.hold(text.replace("[ a :Book ;", "["));
        assertThat(endpoint(TestEndpoint.direct()))
                .singleElement()
                .asString()
                .startsWith("'sequel' of https://books.example/b1 is a blank node");
    }

    @Test
    void aGraphAndAQueryChooseTheStatements() throws IOException {
        String trig =
                PREFIXES + ":b1 a :Book . :g { :b2 a :Book ; :pages 2 . :b3 a :Book ; :pages 3 } :h { :b2 :pages 4 }";
        TestEndpoint.hold(trig);
        Files.writeString(folder.resolve("a.trig"), trig);
        String graph = "https://books.example/g";
        List<Object> expected = read(new Rdf(BOOK, "a.trig", null, graph, null));

        assertThat(expected).extracting("pages").containsExactly(2L, 3L);
        assertThat(read(new Rdf(BOOK, null, TestEndpoint.direct(), graph, null)))
                .isEqualTo(expected);
        String select =
                "BASE <https://books.example/> PREFIX b: <https://books.example/> SELECT * %s { ?s <pages> 3 ; a b:Book ; ?p ?o } # end";
        assertThat(read(new Rdf(BOOK, null, TestEndpoint.direct(), graph, select.replace("%s", ""))))
                .isEqualTo(expected.subList(1, 2));
        assertThat(read(new Rdf(BOOK, null, TestEndpoint.direct(), null, select.replace("%s", "FROM b:g"))))
                .isEqualTo(expected.subList(1, 2));
        assertThatThrownBy(() -> read(new Rdf(BOOK, null, TestEndpoint.direct(), null, "SELECT ?s { ?s ?p ?o }")))
                .hasMessageContaining("must be a SELECT of ?s ?p ?o");
    }

    @Test
    void cappedBrokenAndRefusedPagesLoseNothing() throws IOException {
        TestEndpoint.hold(CATALOG);
        List<Object> expected = endpoint(TestEndpoint.direct());
        try (TestEndpoint server = new TestEndpoint(3)) {
            server.answers.add(TestEndpoint.status(429, "Retry-After", "0"));
            for (int percent : new int[] {0, 10, 50, 99}) {
                server.answers.add((exchange, body) ->
                        TestEndpoint.whole(exchange, Arrays.copyOf(body, body.length * percent / 100)));
            }
            server.answers.add(TestEndpoint.status(503, "Retry-After", "soon"));
            assertThat(endpoint(server.url())).isEqualTo(expected);
        }
    }

    @Test
    void aDeletionBetweenPagesHidesNoOtherSubject() throws IOException {
        String rest = PREFIXES + ":b2 a :Book . :b3 a :Book . :b4 a :Book .";
        TestEndpoint.hold(rest + " :b1 a :Book .");
        try (TestEndpoint server = new TestEndpoint(2)) {
            server.answers.add((exchange, body) -> {
                TestEndpoint.hold(rest);
                TestEndpoint.whole(exchange, body);
            });
            assertThat(endpoint(server.url())).extracting("_key").containsExactly("b1", "b2", "b3", "b4");
        }
    }

    @Test
    void anEndpointThatGivesUpOrRepeatsItselfStopsTheRun() throws IOException {
        TestEndpoint.hold(CATALOG);
        try (TestEndpoint server = new TestEndpoint(3)) {
            environment.put("GRAFLO_SHELF_URL", server.url() + "?key=hush");
            server.answers.addAll(List.of(TestEndpoint::whole, TestEndpoint.status(503, "Retry-After", "9999")));
            assertThat(command(1, "build", "--to", "lake", "titles"))
                    .contains(server.url() + ": no complete answer")
                    .doesNotContain("hush");
            assertThat(folder.resolve("lake/titles")).doesNotExist();

            server.answers.add((exchange, body) -> {
                server.answers.add((again, other) -> TestEndpoint.whole(again, body));
                TestEndpoint.whole(exchange, body);
            });
            assertThatThrownBy(() -> endpoint(server.url())).hasMessageContaining("not that of the query");
        }
    }

    @Test
    void theLoginGoesToTheProxysOriginAlone() throws IOException {
        TestEndpoint.hold("");
        try (TestEndpoint own = new TestEndpoint(1);
                TestEndpoint other = new TestEndpoint(1)) {
            environment.putAll(
                    Map.of("GRAFLO_SHELF_URL", own.url(), "GRAFLO_SHELF_USER", "ann", "GRAFLO_SHELF_PASSWORD", "hush"));
            own.answers.add(TestEndpoint.status(307, "Location", other.url()));

            assertThatThrownBy(() -> endpoint(own.url())).hasMessageContaining("no redirect is followed");
            other.answers.add(TestEndpoint.status(401, "WWW-Authenticate", "Basic"));
            assertThatThrownBy(() -> endpoint(other.url()))
                    .hasMessageEndingWith("only to the host in GRAFLO_SHELF_URL");
            assertThat(own.logins).containsExactly("Basic YW5uOmh1c2g=");
            assertThat(other.logins).containsExactly("null");
        }
    }
}

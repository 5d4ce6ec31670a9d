package io.graflo.rdf.internal;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import org.apache.jena.fuseki.main.FusekiServer;
import org.apache.jena.riot.Lang;
import org.apache.jena.riot.RDFParser;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sparql.core.DatasetGraphFactory;

/** Fuseki, behind a server on loopback that can cap its answers and spoil them. */
final class TestEndpoint implements AutoCloseable {
    private static final DatasetGraph DATA = DatasetGraphFactory.createTxnMem();
    private static final FusekiServer FUSEKI = FusekiServer.create()
            .loopback(true)
            .port(0)
            .add("/ds", DATA)
            .build()
            .start();

    /** What it does with Fuseki's answer. */
    interface Answer {
        void send(HttpExchange exchange, byte[] body) throws IOException;
    }

    /** How the next requests are answered; after these, rightly. */
    final ConcurrentLinkedQueue<Answer> answers = new ConcurrentLinkedQueue<>();

    /** The Authorization of each request. */
    final List<String> logins = new CopyOnWriteArrayList<>();

    private final HttpServer server;

    /** One that gives at most so many rows at a time. */
    TestEndpoint(int cap) throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", exchange -> {
            try (exchange) {
                logins.add(String.valueOf(exchange.getRequestHeaders().getFirst("Authorization")));
                HttpURLConnection fuseki =
                        (HttpURLConnection) URI.create(direct()).toURL().openConnection();
                fuseki.setDoOutput(true);
                fuseki.setRequestProperty("Accept", exchange.getRequestHeaders().getFirst("Accept"));
                exchange.getRequestBody().transferTo(fuseki.getOutputStream());
                fuseki.getOutputStream()
                        .write(URLEncoder.encode(" LIMIT " + cap, StandardCharsets.UTF_8)
                                .getBytes(StandardCharsets.UTF_8));
                exchange.getResponseHeaders().set("Content-Type", fuseki.getContentType());
                Objects.requireNonNullElse(answers.poll(), (Answer) TestEndpoint::whole)
                        .send(exchange, fuseki.getInputStream().readAllBytes());
            }
        });
        server.start();
    }

    /** Fuseki's own address. */
    static String direct() {
        return "http://127.0.0.1:" + FUSEKI.getHttpPort() + "/ds";
    }

    String url() {
        return "http://127.0.0.1:" + server.getAddress().getPort() + "/sparql";
    }

    /** Makes that TriG all the data. */
    static void hold(String trig) {
        DATA.executeWrite(() -> {
            DATA.clear();
            RDFParser.fromString(trig, Lang.TRIG).parse(DATA);
        });
    }

    static void whole(HttpExchange exchange, byte[] body) throws IOException {
        exchange.sendResponseHeaders(200, 0);
        exchange.getResponseBody().write(body);
    }

    static Answer status(int status, String header, String value) {
        return (exchange, body) -> {
            exchange.getResponseHeaders().set(header, value);
            exchange.sendResponseHeaders(status, -1);
        };
    }

    @Override
    public void close() {
        server.stop(0);
    }
}

package io.graflo.testing;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;

/** An HTTP server on loopback that answers as a test says, and remembers what it was asked. */
public final class MockApi implements AutoCloseable {
    static {
        // Otherwise each answer waits 40 ms for the client's delayed acknowledgement.
        System.setProperty("sun.net.httpserver.nodelay", "true");
    }

    private final HttpServer server;
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final List<Call> calls = new CopyOnWriteArrayList<>();
    private volatile Handler handler = call -> call.reply(404, "no such thing");

    /** Answers a request. */
    public interface Handler {
        /** Answers it, or leaves it unanswered to drop the connection. */
        void handle(Call call) throws Exception;
    }

    /**
     * A request.
     *
     * @param index how many came before it
     */
    public record Call(HttpExchange exchange, String body, int index) {
        /** Its path and query. */
        public String target() {
            return exchange.getRequestURI().toString();
        }

        /** A parameter's last value. */
        public @Nullable String param(String name) {
            Map<String, String> params = new LinkedHashMap<>();
            for (String pair :
                    Objects.toString(exchange.getRequestURI().getRawQuery(), "").split("&", -1)) {
                params.put(
                        pair.replaceFirst("=.*", ""),
                        URLDecoder.decode(pair.substring(pair.indexOf('=') + 1), StandardCharsets.UTF_8));
            }
            return params.get(name);
        }

        /** A parameter that is a number, or 0. */
        public int number(String name) {
            return Integer.parseInt(Objects.requireNonNullElse(param(name), "0"));
        }

        /** A header's value. */
        public @Nullable String header(String name) {
            return exchange.getRequestHeaders().getFirst(name);
        }

        /** Sets a header of the answer. */
        public Call with(String name, String value) {
            exchange.getResponseHeaders().add(name, value);
            return this;
        }

        /** Answers with a text in which ' stands for ". */
        public void reply(int status, String text) throws IOException {
            reply(status, text.replace('\'', '"').getBytes(StandardCharsets.UTF_8));
        }

        /** Answers with those bytes. */
        public void reply(int status, byte[] bytes) throws IOException {
            exchange.sendResponseHeaders(status, bytes.length == 0 ? -1 : bytes.length);
            exchange.getResponseBody().write(bytes);
        }

        /** Sends the start of a body that is announced as longer. */
        public void replyInPart(String start) throws IOException {
            exchange.sendResponseHeaders(200, start.length() + 100L);
            exchange.getResponseBody().write(start.replace('\'', '"').getBytes(StandardCharsets.UTF_8));
            exchange.getResponseBody().flush();
        }
    }

    /** Starts one without TLS. */
    public MockApi() throws IOException {
        this(HttpServer.create());
    }

    /** Starts a server that is not bound yet. */
    public MockApi(HttpServer server) throws IOException {
        this.server = server;
        server.bind(new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), 0), 0);
        server.setExecutor(threads);
        server.createContext("/", exchange -> {
            String body = new String(exchange.getRequestBody().readAllBytes(), StandardCharsets.UTF_8);
            Call call = new Call(exchange, body, calls.size());
            calls.add(call);
            try {
                handler.handle(call);
                exchange.getResponseBody().close();
            } catch (Exception e) {
                // The server then closes the connection.
                throw new IOException(e);
            }
        });
        server.start();
    }

    /** Its address, without a path. */
    public String url() {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    /** Forgets the requests so far, and answers so from now on. */
    public void answer(Handler next) {
        calls.clear();
        handler = next;
    }

    /** The requests so far. */
    public List<Call> calls() {
        return calls;
    }

    /** Their paths and queries. */
    public List<String> targets() {
        return calls.stream().map(Call::target).toList();
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdownNow();
    }
}

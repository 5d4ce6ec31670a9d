package com.acme;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.stream.Collectors;

/** Stands in for a ticket tracker's REST API, on this machine. */
final class TrackerApi implements AutoCloseable {
    private record Ticket(LocalDate updated, String json) {}

    private final Map<Integer, Ticket> tickets = new ConcurrentSkipListMap<>();
    private final HttpServer server = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
    private LocalDate today = LocalDate.parse("2024-05-01");

    TrackerApi() throws IOException {
        server.createContext("/v1/tickets", this::answer);
        server.start();
    }

    String url() {
        return "http://127.0.0.1:" + server.getAddress().getPort() + "/v1";
    }

    void nextDay() {
        today = today.plusDays(1);
    }

    void save(int id, String title, String... assignees) {
        List<String> people = Arrays.stream(assignees).map("{\"login\": \"%s\"}"::formatted).toList();
        put(id, "\"title\": \"%s\", \"assignees\": %s".formatted(title, people));
    }

    void delete(int id) {
        put(id, "\"deleted\": true");
    }

    private void put(int id, String fields) {
        tickets.put(id, new Ticket(today, "{\"id\": %s, \"updated_at\": \"%s\", %s}".formatted(id, today, fields)));
    }

    private void answer(HttpExchange exchange) throws IOException {
        System.out.println("GET " + exchange.getRequestURI());
        Map<String, String> query = Arrays.stream(exchange.getRequestURI().getQuery().split("&"))
                .map(pair -> pair.split("="))
                .collect(Collectors.toMap(pair -> pair[0], pair -> pair[1]));
        LocalDate after = LocalDate.parse(query.getOrDefault("updated_after", "2000-01-01"));
        List<String> rest = tickets.values().stream()
                .filter(ticket -> ticket.updated().isAfter(after))
                .skip(Long.parseLong(query.get("offset")))
                .map(Ticket::json)
                .toList();
        int size = Math.min(rest.size(), Integer.parseInt(query.get("limit")));
        byte[] body = "{\"tickets\": %s, \"has_more\": %s}"
                .formatted(rest.subList(0, size), size < rest.size())
                .getBytes(StandardCharsets.UTF_8);
        exchange.sendResponseHeaders(200, body.length);
        try (exchange) {
            exchange.getResponseBody().write(body);
        }
    }

    @Override
    public void close() {
        server.stop(0);
    }
}

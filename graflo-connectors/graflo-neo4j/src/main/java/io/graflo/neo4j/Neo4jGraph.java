package io.graflo.neo4j;

import io.graflo.graph.GraphTypes;
import io.graflo.graph.Storage;
import io.graflo.json.JsonBuffer;
import io.graflo.runtime.schema.Schema;
import io.graflo.runtime.schema.VertexType;
import io.graflo.spi.Batch;
import io.graflo.spi.EdgeName;
import io.graflo.spi.GraphStore;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.neo4j.driver.Record;

/** A graph in one Neo4j database. A transaction takes many batches, since each statement has a high fixed cost. */
final class Neo4jGraph implements GraphStore {
    private final Server server;
    private final GraphTypes types;
    private final Map<String, Label> labels = new LinkedHashMap<>();
    private final Set<EdgeName> checked = new HashSet<>();
    private final Set<String> notes = new LinkedHashSet<>();

    /** The relationship types that were in use before the run, as Cypher. */
    private final Set<String> earlierTypes = new HashSet<>();

    /** By the labels at the ends and then by relationship type, all as Cypher. */
    private final Map<String, Map<String, Long>> edgeCounts = new HashMap<>();

    private final Created created = new Created();
    private Pending pending;

    /** The latest transaction. Until it ends, the server, the notes and what is created are its own. */
    private CompletableFuture<?> sent = CompletableFuture.completedFuture(null);

    Neo4jGraph(Server server, Schema schema) {
        this.server = server;
        types = new GraphTypes(schema);
        schema.vertices().forEach(type -> labels.put(type.name(), new Label(type)));
        server.verify();
        Constraints.create(server, labels.values());
        server.run("CALL db.relationshipTypes()").forEach(row -> earlierTypes.add(type(row)));
        pending = nothingPending();
    }

    private static String type(Record row) {
        return Encoding.quote(row.get(0).asString());
    }

    private Pending nothingPending() {
        return new Pending(this::label, types.schema().edgesOnDuplicate() == Schema.OnDuplicate.UPSERT);
    }

    private Label label(String type) {
        return Objects.requireNonNull(labels.get(type), type);
    }

    @Override
    public void write(Batch batch) {
        batch.edges().stream()
                .map(Batch.Edges::name)
                .filter(edge -> checked.add(edge) && earlierTypes.contains(Encoding.type(edge.relation())))
                .forEach(this::checkIdentity);
        pending.add(batch);
        if (pending.bytes() > server.transactionBytes()) {
            send();
        }
    }

    @Override
    public void flush() {
        send();
        awaitSent();
    }

    /** Starts a transaction after the last one. While the server works, the next batches can be gathered. */
    private void send() {
        awaitSent();
        Pending batches = pending;
        if (batches.bytes() > 0) {
            pending = nothingPending();
            sent = CompletableFuture.runAsync(
                    () -> created.add(server.write((transaction, repeated) ->
                            new BatchWriter(transaction, batches, created, repeated, notes::add).write())),
                    work -> new Thread(work, "graflo-neo4j").start());
        }
    }

    private void awaitSent() {
        try {
            sent.join();
        } catch (CompletionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }

    /** Compares the key of one stored edge, if there is one, with the key that it would get now. */
    private void checkIdentity(EdgeName edge) {
        awaitSent();
        List<String> now = types.keyProperties(edge, types.edge(edge).properties());
        for (Record row : server.run(match(edge, ":" + Encoding.type(edge.relation()))
                + " WHERE n._key STARTS WITH '{' RETURN n._key, keys(n) LIMIT 1")) {
            Set<?> stored =
                    ((Map<?, ?>) Objects.requireNonNull(Storage.parse(row.get(0).asString()))).keySet();
            Set<String> expected = new HashSet<>(now);
            expected.removeIf(name -> !row.get(1).asList().contains(Encoding.name(name)));
            if (!stored.equals(expected)) {
                throw Storage.otherIdentity("edge " + edge, JsonBuffer.text(stored), JsonBuffer.text(now));
            }
        }
    }

    private String match(EdgeName edge, String type) {
        return "MATCH (:" + label(edge.source()).cypher() + ")-[n" + type + "]->(:"
                + label(edge.target()).cypher() + ")";
    }

    @Override
    public void scan(VertexType type, List<String> fields, Consumer<Map<String, Object>> each) {
        Label label = label(type.name());
        String values = fields.stream().map(label::read).collect(Collectors.joining(", ", "[", "]"));
        server.stream(
                "MATCH (n:" + label.cypher() + ") WHERE n." + label.unique() + " IS NOT NULL RETURN " + values, row -> {
                    List<Object> stored = row.get(0).asList();
                    Map<String, Object> properties = new HashMap<>();
                    for (int i = 0; i < fields.size(); i++) {
                        Object value = Encoding.decode(stored.get(i));
                        if (value != null) {
                            properties.put(fields.get(i), value);
                        }
                    }
                    each.accept(properties);
                });
    }

    @Override
    public long count(VertexType type) {
        return server.run(label(type.name()).count()).get(0).get(0).asLong();
    }

    /** Unless the run has created them all, one pass counts all relations between two labels. */
    @Override
    public long count(EdgeName type) {
        String relation = Encoding.type(type.relation());
        if (server.run(Encoding.count(relation)).get(0).get(0).asLong() == created.count(relation)) {
            return created.count(type);
        }
        return edgeCounts
                .computeIfAbsent(
                        match(type, ""),
                        match -> server.run(match + " RETURN type(n), count(n)").stream()
                                .collect(Collectors.toMap(
                                        Neo4jGraph::type, row -> row.get(1).asLong())))
                .getOrDefault(relation, 0L);
    }

    @Override
    public List<String> notes() {
        return List.copyOf(notes);
    }

    @Override
    public void close() {
        // If it failed, the run has heard of that, or has stopped for another reason.
        sent.handle((result, failure) -> null).join();
        server.close();
    }
}

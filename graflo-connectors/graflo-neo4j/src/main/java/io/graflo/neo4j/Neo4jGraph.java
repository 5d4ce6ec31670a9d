package io.graflo.neo4j;

import io.graflo.runtime.schema.Schema;
import io.graflo.runtime.schema.VertexType;
import io.graflo.spi.Batch;
import io.graflo.spi.EdgeName;
import io.graflo.spi.GraphChanges;
import io.graflo.spi.GraphReader;
import io.graflo.spi.GraphStore;
import io.graflo.spi.GraphTypes;
import io.graflo.spi.TypeKey;
import io.graflo.spi.TypeName;
import io.graflo.spi.VertexQuery;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.neo4j.driver.Query;
import org.neo4j.driver.Record;
import org.neo4j.driver.Session;

/** A graph in one Neo4j database. A transaction takes many batches, since each statement has a high fixed cost. */
final class Neo4jGraph implements GraphStore {
    private final Neo4jConnection server;
    private final GraphTypes types;
    private final LoadLock lock;
    private final TypeCatalog catalog;
    private final StoredTypes stored;
    private final Map<EdgeName, PendingBatches.Relationships> relationships = new HashMap<>();
    private final Set<String> notes = Collections.synchronizedSet(new LinkedHashSet<>());

    /** The relationship types that were in use before the run, as Cypher. */
    private final Set<String> earlierTypes = new HashSet<>();

    /** By the labels at the ends and then by relationship type, all as Cypher. */
    private final Map<String, Map<String, Long>> edgeCounts = new HashMap<>();

    private final CreatedKeys created = new CreatedKeys();
    private PendingBatches pending;
    private boolean started;

    /** The latest transaction. Until it ends, the server, the lock and what is created are its own. */
    private CompletableFuture<?> sent = CompletableFuture.completedFuture(null);

    Neo4jGraph(Neo4jConnection server, LoadLock lock, Schema schema) {
        this.server = server;
        this.lock = lock;
        types = new GraphTypes(schema);
        catalog = new TypeCatalog(server);
        stored = new StoredTypes(server, types, catalog, notes::add);
        server.run("CALL db.relationshipTypes()").forEach(row -> earlierTypes.add(type(row)));
        pending = nothingPending();
    }

    private static String type(Record row) {
        return Neo4jEncoding.quote(row.get(0).asString());
    }

    private PendingBatches nothingPending() {
        return new PendingBatches(stored::label, edge -> Objects.requireNonNull(relationships.get(edge)), types);
    }

    @Override
    public Map<TypeName, TypeKey> keys() {
        return stored.keys();
    }

    @Override
    public void start() {
        if (!started) {
            started = true;
            stored.start();
        }
    }

    @Override
    public Map<TypeName, Long> apply(GraphChanges changes) {
        keepLock();
        return new Neo4jUpdate(server, stored, types, this, changes).run();
    }

    @Override
    public Map<TypeName, Long> rehearse(GraphChanges changes) {
        return new Neo4jUpdate(server, stored, types, this, changes).rehearse();
    }

    @Override
    public void recordKey(TypeName type, TypeKey key) {
        awaitSent();
        stored.of(type).key(key);
    }

    @Override
    public boolean keyByEnds(EdgeName type) {
        awaitSent();
        return FirstLayout.keyByEnds(server, stored.node("s", type.source()), stored.path(type));
    }

    private PendingBatches.Relationships open(EdgeName edge) {
        awaitSent();
        StoredType type = stored.of(edge);
        stored.index(edge);
        return new PendingBatches.Relationships(
                type,
                earlierTypes.contains(type.cypher()) && server.finds(stored.match(edge) + " WHERE n._key IS NULL"));
    }

    @Override
    public void write(Batch batch) {
        for (Batch.Part part : batch.parts()) {
            if (part.name() instanceof EdgeName edge) {
                relationships.computeIfAbsent(edge, this::open);
            }
            stored.declare(part.name(), part.properties());
        }
        if (!pending.canTake(batch)) {
            send();
        }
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
        keepLock();
        stored.save();
        PendingBatches batches = pending;
        if (batches.bytes() > 0) {
            pending = nothingPending();
            sent = CompletableFuture.runAsync(
                    () -> created.add(server.write((transaction, repeated) -> {
                        if (repeated) {
                            renewLock();
                        }
                        return new BatchWriter(transaction, batches, created, repeated, notes::add).write();
                    })),
                    work -> new Thread(work, "graflo-neo4j").start());
        }
    }

    /** Renews the lock within a transaction, so that the driver tries again while the server is away. */
    private void keepLock() {
        server.write((transaction, repeated) -> renewLock());
    }

    /** A lost connection takes the lock with it, and another load may have run before it is back. */
    private boolean renewLock() {
        boolean lost = lock.take();
        if (lost) {
            try (Session session = server.newSession()) {
                if (catalog.isStaleGiven(session.executeWrite(Neo4jConnection::constraints))) {
                    throw server.stop("another load wrote here while the connection was lost; run again");
                }
            }
        }
        return lost;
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

    @Override
    public void scan(VertexType type, List<String> fields, Consumer<Map<String, Object>> each) {
        select(stored.label(type.name()), null, fields, each);
    }

    @Override
    public void find(VertexQuery query, Consumer<Map<String, Object>> each) {
        NodeLabel label = stored.label(query.type().name());
        select(label, EndFilter.of(label, query), query.fields(), each);
    }

    /** Unlike the reader, it gives the nodes that someone else made too. A filter uses its property's index. */
    private void select(
            NodeLabel label, @Nullable EndFilter filter, List<String> fields, Consumer<Map<String, Object>> each) {
        awaitSent();
        String which = (filter == null ? "" : filter.property() + " IN $values AND ")
                + (label.hasUnkeyed() ? "true" : "n." + label.unique() + " IS NOT NULL");
        Map<String, Object> values = Map.of("values", filter == null ? List.of() : List.copyOf(filter.values()));
        server.stream(
                new Query(label.match() + " WHERE " + which + " RETURN " + label.read("n", fields), values),
                row -> each.accept(label.decode(row.get(0))));
    }

    @Override
    public GraphReader reader() {
        awaitSent();
        return new Neo4jReader(server, catalog, types, () -> {});
    }

    @Override
    public Map<String, String> checkpoints() {
        return server.run("MATCH (n:" + Neo4jEncoding.CHECKPOINT_LABEL + ") RETURN n.stream, n.reached").stream()
                .collect(Collectors.toMap(
                        row -> row.get(0).asString(), row -> row.get(1).asString()));
    }

    @Override
    public long lastLoad() {
        return catalog.lastLoad();
    }

    @Override
    public void recordLoad(long number) {
        flush();
        catalog.recordLoad(number);
    }

    /** They are nodes, so that whoever empties the database removes them too. */
    @Override
    public void recordCheckpoints(Map<String, String> checkpoints) {
        flush();
        UnwindStatement rows = new UnwindStatement();
        checkpoints.forEach(rows::row);
        server.run(
                rows.query("MERGE (n:" + Neo4jEncoding.CHECKPOINT_LABEL + " {stream: row[0]}) SET n.reached = row[1]"));
    }

    @Override
    public long count(VertexType type) {
        return server.run(stored.label(type.name()).count()).get(0).get(0).asLong();
    }

    /** Unless the run has created them all, one pass counts all relations between two labels. */
    @Override
    public long count(EdgeName type) {
        String relation = stored.of(type).cypher();
        if (server.run(Neo4jEncoding.count(relation)).get(0).get(0).asLong() == created.count(relation)) {
            return created.count(type);
        }
        return edgeCounts
                .computeIfAbsent(
                        "MATCH " + stored.node("s", type.source()) + "-[n]->" + stored.node("t", type.target()),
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
        try (server) {
            lock.close();
        }
    }
}

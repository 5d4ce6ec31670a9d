package io.graflo.neo4j;

import io.graflo.graph.Storage;
import io.graflo.spi.Batch;
import io.graflo.spi.EdgeName;
import io.graflo.spi.RunStoppedException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.neo4j.driver.TransactionContext;
import org.neo4j.driver.Value;

/**
 * Writes one batch in one transaction.
 *
 * <p>Index searches and merges of relationships are what takes time. So each vertex is searched once, however many edges
 * it has, and an edge at a node that had none is created without looking for it.
 */
final class BatchWriter {
    private static final String NODES = " RETURN collect([row[0], elementId(n), EXISTS { (n)--() }])";

    private final TransactionContext transaction;
    private final Function<String, Label> labels;
    private final boolean updatesEdges;
    private final Consumer<String> notes;

    /** By vertex type and key. Neo4j's ids are only sure to last as long as the transaction. */
    private final Map<String, Map<String, Node>> nodes = new HashMap<>();

    private record Node(String id, boolean hadEdges) {}

    BatchWriter(
            TransactionContext transaction,
            Function<String, Label> labels,
            boolean updatesEdges,
            Consumer<String> notes) {
        this.transaction = transaction;
        this.labels = labels;
        this.updatesEdges = updatesEdges;
        this.notes = notes;
    }

    void write(Batch batch) {
        batch.vertices().forEach(this::merge);
        for (Batch.Edges edges : batch.edges()) {
            find(edges.name().source(), edges.rows().stream().map(Batch.EdgeRow::source));
            find(edges.name().target(), edges.rows().stream().map(Batch.EdgeRow::target));
        }
        for (Batch.Edges edges : batch.edges()) {
            EdgeName name = edges.name();
            edges.rows().stream()
                    .collect(Collectors.groupingBy(
                            row -> node(name.source(), row.source()).hadEdges()
                                    && node(name.target(), row.target()).hadEdges(),
                            TreeMap::new,
                            Collectors.toList()))
                    .forEach((mayExist, rows) -> write(edges, rows, mayExist));
        }
    }

    private void merge(Batch.Vertices vertices) {
        String type = vertices.type().name();
        String what = "vertex " + type;
        Label label = labels.apply(type);
        List<Batch.VertexRow> rows = vertices.rows();
        Unwind unwind = new Unwind();
        for (int i = 0; i < rows.size(); i++) {
            unwind.row(i, label.key(rows.get(i)));
            rows.get(i).properties().forEach((name, value) -> {
                if (!label.isUnique(name)) {
                    unwind.property(Encoding.name(name), encode(what, name, value), !label.identifies(name));
                } else if (Label.isLong(Encoding.value(value))) {
                    unwind.property(Encoding.LONG_IDENTITY, Encoding.value(value), false);
                    notes.accept(what + ": identities too long for an index are in " + Encoding.LONG_IDENTITY
                            + ", and '" + name + "' holds their digest");
                }
            });
        }
        remember(type, rows, unwind, unwind.merge(label.node("row[1]")));
    }

    /** Looks up the ends that earlier batches stored. */
    private void find(String type, Stream<Batch.VertexRow> ends) {
        Set<String> seen = new HashSet<>();
        List<Batch.VertexRow> rows = ends.filter(end -> !nodesOf(type).containsKey(end.key()) && seen.add(end.key()))
                .toList();
        if (!rows.isEmpty()) {
            Label label = labels.apply(type);
            Unwind unwind = new Unwind();
            for (int i = 0; i < rows.size(); i++) {
                unwind.row(i, label.key(rows.get(i)));
            }
            remember(type, rows, unwind, "MATCH " + label.node("row[1]"));
        }
    }

    private void remember(String type, List<Batch.VertexRow> rows, Unwind unwind, String clause) {
        Map<String, Node> known = nodesOf(type);
        for (Value node :
                transaction.run(unwind.query(clause + NODES)).single().get(0).values()) {
            known.put(
                    rows.get(node.get(0).asInt()).key(),
                    new Node(node.get(1).asString(), node.get(2).asBoolean()));
        }
    }

    private Map<String, Node> nodesOf(String type) {
        return nodes.computeIfAbsent(type, unused -> new HashMap<>());
    }

    private Node node(String type, Batch.VertexRow end) {
        Node node = nodesOf(type).get(end.key());
        if (node == null) {
            throw new RunStoppedException("vertex " + type + " " + end.key() + " was removed or changed by someone else"
                    + " while its edges were being written");
        }
        return node;
    }

    private void write(Batch.Edges edges, List<Batch.EdgeRow> rows, boolean mayExist) {
        EdgeName edge = edges.name();
        String what = "edge " + edge;
        Unwind unwind = new Unwind();
        for (Batch.EdgeRow row : rows) {
            unwind.row(
                    node(edge.source(), row.source()).id(),
                    node(edge.target(), row.target()).id(),
                    Storage.shortKey(row.key()));
            row.properties()
                    .forEach((name, value) -> unwind.property(
                            Encoding.name(name),
                            encode(what, name, value),
                            updatesEdges && !edges.keyProperties().contains(name)));
        }
        String pattern = "(s)-[n:" + Encoding.type(edge.relation()) + " {" + Encoding.KEY + ": row[2]}]->(t)";
        transaction
                .run(unwind.query("MATCH (s) WHERE elementId(s) = row[0] MATCH (t) WHERE elementId(t) = row[1] "
                        + (mayExist ? unwind.merge(pattern) : unwind.create(pattern))))
                .consume();
    }

    private Object encode(String what, String property, Object value) {
        Object stored = Encoding.value(value);
        if (stored instanceof String text && text.startsWith(Encoding.JSON)) {
            notes.accept(what + ": values of '" + property + "' that Neo4j cannot hold are text that starts with "
                    + Encoding.JSON);
        }
        return stored;
    }
}

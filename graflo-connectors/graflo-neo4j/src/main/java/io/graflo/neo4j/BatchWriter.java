package io.graflo.neo4j;

import io.graflo.graph.Storage;
import io.graflo.neo4j.Pending.Links;
import io.graflo.neo4j.Pending.Node;
import io.graflo.spi.EdgeName;
import io.graflo.spi.RunStoppedException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.neo4j.driver.TransactionContext;
import org.neo4j.driver.Value;

/**
 * One attempt to write the pending batches in a transaction.
 *
 * <p>Index searches and merges are what takes time. So each vertex is searched once, however many edges it has, and what
 * cannot be stored yet is created without looking for it.
 */
final class BatchWriter {
    private static final String NODES =
            " RETURN collect([row[0], elementId(n), EXISTS { (n)-->() }, EXISTS { (n)<--() }])";

    private final TransactionContext transaction;
    private final Pending pending;
    private final boolean repeated;
    private final Consumer<String> notes;

    /** Neo4j's ids are only sure to last as long as the transaction. */
    private final Map<Node, Stored> stored = new HashMap<>();

    private record Stored(String id, boolean wasSource, boolean wasTarget) {}

    /** @param repeated whether an earlier attempt may still be committing, so that everything must be merged */
    BatchWriter(TransactionContext transaction, Pending pending, boolean repeated, Consumer<String> notes) {
        this.transaction = transaction;
        this.pending = pending;
        this.repeated = repeated;
        this.notes = notes;
    }

    void write() {
        pending.nodes().forEach((label, nodes) -> {
            write(
                    label,
                    nodes.values().stream()
                            .filter(node -> node.properties != null)
                            .toList());
            find(
                    label,
                    nodes.values().stream()
                            .filter(node -> node.properties == null)
                            .toList());
            nodes.forEach((key, node) -> {
                if (!stored.containsKey(node)) {
                    throw new RunStoppedException("vertex " + label.type().name() + " " + key
                            + " was removed or changed by someone else while its edges were being written");
                }
            });
        });
        pending.links().forEach(this::write);
    }

    private void write(Label label, List<Node> nodes) {
        if (nodes.isEmpty()) {
            return;
        }
        String what = "vertex " + label.type().name();
        Unwind unwind = new Unwind();
        for (int i = 0; i < nodes.size(); i++) {
            unwind.row(i, nodes.get(i).unique);
            Objects.requireNonNull(nodes.get(i).properties).forEach((name, value) -> {
                if (!label.isUnique(name)) {
                    unwind.property(Encoding.name(name), encode(what, name, value), !label.identifies(name));
                } else if (Label.isLong(Encoding.value(value))) {
                    unwind.property(Encoding.LONG_IDENTITY, Encoding.value(value), false);
                    notes.accept(what + ": identities too long for an index are in " + Encoding.LONG_IDENTITY
                            + ", and '" + name + "' holds their digest");
                }
            });
        }
        String pattern = label.node("row[1]");
        if (repeated || transaction.run(label.count()).single().get(0).asLong() > 0) {
            remember(nodes, unwind, unwind.merge(pattern) + NODES);
        } else {
            remember(nodes, unwind, unwind.create(pattern) + " RETURN collect([row[0], elementId(n), false, false])");
        }
    }

    /** Looks up the ends that earlier transactions stored. */
    private void find(Label label, List<Node> ends) {
        if (!ends.isEmpty()) {
            Unwind unwind = new Unwind();
            for (int i = 0; i < ends.size(); i++) {
                unwind.row(i, ends.get(i).unique);
            }
            remember(ends, unwind, "MATCH " + label.node("row[1]") + NODES);
        }
    }

    private void remember(List<Node> nodes, Unwind unwind, String clauses) {
        for (Value node : transaction.run(unwind.query(clauses)).single().get(0).values()) {
            stored.put(
                    nodes.get(node.get(0).asInt()),
                    new Stored(
                            node.get(1).asString(),
                            node.get(2).asBoolean(),
                            node.get(3).asBoolean()));
        }
    }

    private Stored stored(Node node) {
        return Objects.requireNonNull(stored.get(node));
    }

    private void write(EdgeName edge, Links links) {
        String what = "edge " + edge;
        Unwind created = new Unwind();
        Unwind merged = new Unwind();
        links.properties.forEach((link, properties) -> {
            Stored source = stored(link.source());
            Stored target = stored(link.target());
            Unwind unwind = repeated || (source.wasSource() && target.wasTarget()) ? merged : created;
            unwind.row(source.id(), target.id(), Storage.shortKey(link.key()));
            properties.forEach((name, value) ->
                    unwind.property(Encoding.name(name), encode(what, name, value), pending.updates(links, name)));
        });
        String ends = "MATCH (s) WHERE elementId(s) = row[0] MATCH (t) WHERE elementId(t) = row[1] ";
        String pattern = "(s)-[n:" + Encoding.type(edge.relation()) + " {" + Encoding.KEY + ": row[2]}]->(t)";
        if (!merged.isEmpty()) {
            transaction.run(merged.query(ends + merged.merge(pattern))).consume();
        }
        if (!created.isEmpty()) {
            transaction.run(created.query(ends + created.create(pattern))).consume();
        }
    }

    private Object encode(String what, String property, Object value) {
        Object held = Encoding.value(value);
        if (held instanceof String text && text.startsWith(Encoding.JSON)) {
            notes.accept(what + ": values of '" + property + "' that Neo4j cannot hold are text that starts with "
                    + Encoding.JSON);
        }
        return held;
    }
}

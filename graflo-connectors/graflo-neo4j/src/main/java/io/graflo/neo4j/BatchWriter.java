package io.graflo.neo4j;

import io.graflo.neo4j.PendingBatches.Links;
import io.graflo.neo4j.PendingBatches.Node;
import io.graflo.spi.EdgeName;
import io.graflo.spi.RunStoppedException;
import io.graflo.spi.StoredValues;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.neo4j.driver.Query;
import org.neo4j.driver.Result;
import org.neo4j.driver.TransactionContext;
import org.neo4j.driver.Value;

/**
 * One attempt to write the pending batches in a transaction.
 *
 * <p>Index searches and merges are what takes time. So each vertex is searched once, however many edges it has, and what
 * cannot be stored yet is created without looking for it.
 */
final class BatchWriter {
    /** Matches the ends of an edge, whose ids start its row. */
    static final String ENDS = "MATCH (s) WHERE elementId(s) = row[0] MATCH (t) WHERE elementId(t) = row[1] ";

    private final TransactionContext transaction;
    private final PendingBatches pending;
    private final CreatedKeys earlier;
    private final boolean repeated;
    private final Consumer<String> notes;

    /** Neo4j's ids are only sure to last as long as the transaction. */
    private final Map<Node, Stored> stored = new HashMap<>();

    private final Map<Object, Long> created = new HashMap<>();
    private final Map<Object, Boolean> own = new HashMap<>();

    /** The flags are false if the node is known to have had no such edges. */
    private record Stored(String id, boolean wasSource, boolean wasTarget) {}

    /** @param repeated whether an earlier attempt may still be committing, so that everything must be merged */
    BatchWriter(
            TransactionContext transaction,
            PendingBatches pending,
            CreatedKeys earlier,
            boolean repeated,
            Consumer<String> notes) {
        this.transaction = transaction;
        this.pending = pending;
        this.earlier = earlier;
        this.repeated = repeated;
        this.notes = notes;
    }

    /** Writes, and gives the counts for {@link CreatedKeys#add}. */
    Map<Object, Long> write() {
        pending.nodes().forEach((label, nodes) -> {
            if (label.hasUnkeyed()) {
                ForeignMatches.keyNodes(transaction, label, nodes.values());
            }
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
        return created;
    }

    /** Whether the run has created all that there is of a label or relationship type, which that query counts. */
    private boolean isAllOwn(Object type, String count) {
        return !repeated
                && own.computeIfAbsent(
                        type,
                        unused -> transaction.run(count).single().get(0).asLong()
                                == earlier.count(type) + created.getOrDefault(type, 0L));
    }

    private boolean isAllOwn(Links links) {
        String type = links.type.stored().cypher();
        return isAllOwn(type, Neo4jEncoding.count(type));
    }

    private void write(NodeLabel label, List<Node> nodes) {
        Map<Boolean, List<Node>> fresh = nodes.stream()
                .collect(Collectors.partitioningBy(node -> earlier.isNew(node.hash) && isAllOwn(label, label.count())));
        fresh.forEach((isNew, part) -> {
            if (!part.isEmpty()) {
                UnwindStatement rows = rows(label, part);
                UnwindStatement.Pattern pattern = label.node("row[1]");
                int count = remember(
                        label,
                        part,
                        isNew ? rows.create("", pattern, ids("false, false")) : rows.merge("", pattern, ids()));
                created.merge(label, (long) count, Long::sum);
            }
        });
    }

    /** Returns the nodes' ids. Whether they have edges is asked only if nothing else tells which edges are new. */
    private String ids() {
        boolean known = repeated || pending.links().values().stream().allMatch(this::isAllOwn);
        return ids(known ? "true, true" : "EXISTS { (n)-->() }, EXISTS { (n)<--() }");
    }

    private static String ids(String flags) {
        return " RETURN collect([row[0], elementId(n), " + flags + "])";
    }

    private UnwindStatement rows(NodeLabel label, List<Node> nodes) {
        String what = "vertex " + label.type().name();
        UnwindStatement unwind = new UnwindStatement();
        for (int i = 0; i < nodes.size(); i++) {
            unwind.row(i, nodes.get(i).unique);
            unwind.property(Neo4jEncoding.CREATED, true, false);
            Objects.requireNonNull(nodes.get(i).properties).forEach((name, value) -> {
                if (!label.isUnique(name)) {
                    put(unwind, what, label.stored(), name, value, pending.updates(label.name(), name));
                } else if (NodeLabel.isLong(Neo4jEncoding.value(value))) {
                    unwind.property(Neo4jEncoding.LONG_IDENTITY, Neo4jEncoding.value(value), false);
                    notes.accept(Neo4jEncoding.longIdentityNote(what, name));
                }
            });
        }
        return unwind;
    }

    /** Looks up the ends that earlier transactions stored. */
    private void find(NodeLabel label, List<Node> ends) {
        if (!ends.isEmpty()) {
            UnwindStatement unwind = new UnwindStatement();
            for (int i = 0; i < ends.size(); i++) {
                unwind.row(i, ends.get(i).unique);
            }
            remember(label, ends, unwind.query("MATCH " + label.node("row[1]") + ids()));
        }
    }

    /** Runs a statement that returns {@link #ids}, and gives how many nodes it created. */
    private int remember(NodeLabel label, List<Node> nodes, Query query) {
        Result result = transaction.run(query);
        for (Value node : result.single().get(0).values()) {
            Node vertex = nodes.get(node.get(0).asInt());
            Stored other = stored.put(
                    vertex,
                    new Stored(
                            node.get(1).asString(),
                            node.get(2).asBoolean(),
                            node.get(3).asBoolean()));
            // Where the user's own index takes the place of a constraint, nothing keeps nodes apart.
            if (other != null) {
                throw label.ambiguous(vertex.unique);
            }
        }
        return result.consume().counters().nodesCreated();
    }

    private Stored stored(Node node) {
        return Objects.requireNonNull(stored.get(node));
    }

    private void write(EdgeName edge, Links links) {
        if (links.type.hasUnkeyed()) {
            ForeignMatches.keyRelationships(
                    transaction, links, node -> stored(node).id());
        }
        String what = "edge " + edge;
        UnwindStatement fresh = new UnwindStatement();
        UnwindStatement merged = new UnwindStatement();
        links.properties.forEach((link, properties) -> {
            Stored source = stored(link.source());
            Stored target = stored(link.target());
            boolean unmet = earlier.isNew(link.hash(edge));
            boolean isNew = !(source.wasSource() && target.wasTarget()) || (unmet && isAllOwn(links));
            UnwindStatement unwind = isNew && !repeated ? fresh : merged;
            unwind.row(source.id(), target.id(), StoredValues.shortKey(link.key()));
            properties.forEach(
                    (name, value) -> put(unwind, what, links.type.stored(), name, value, pending.updates(edge, name)));
        });
        String type = links.type.stored().cypher();
        UnwindStatement.Pattern pattern =
                new UnwindStatement.Pattern("(s)-[n:" + type + " {" + Neo4jEncoding.KEY + ": row[2]", "}]->(t)");
        long count = (merged.isEmpty() ? 0 : run(merged.merge(ENDS, pattern, "")))
                + (fresh.isEmpty() ? 0 : run(fresh.create(ENDS, pattern, "")));
        created.merge(type, count, Long::sum);
        created.put(edge, count);
    }

    private long run(Query query) {
        return transaction.run(query).consume().counters().relationshipsCreated();
    }

    private void put(
            UnwindStatement rows, String what, StoredType type, String property, Object value, boolean updated) {
        Object held = Neo4jEncoding.value(value);
        if (held instanceof String text && text.startsWith(Neo4jEncoding.JSON)) {
            notes.accept(Neo4jEncoding.jsonNote(what, property));
        }
        rows.property(type.nameOf(property), held, updated);
        String exact = type.exactNameOf(property);
        if (exact != null && !held.equals("")) {
            rows.companion(exact, DecimalEncoding.exact(value), updated);
        }
    }
}

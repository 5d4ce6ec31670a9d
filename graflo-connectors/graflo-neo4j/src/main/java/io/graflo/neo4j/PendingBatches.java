package io.graflo.neo4j;

import io.graflo.spi.Batch;
import io.graflo.spi.EdgeName;
import io.graflo.spi.GraphTypes;
import io.graflo.spi.TypeName;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The batches that wait for the next transaction, with their repeats merged as the database would merge them. */
final class PendingBatches {
    /** About what a vertex or edge takes without its values. */
    private static final int ROW_BYTES = 256;

    /** Hashes of similar texts differ by little, so 31 would make many sums equal. */
    private static final int SPREAD = 0x9e3779b1;

    /** A vertex. There is one object for each key. */
    static final class Node {
        /** The value of its label's unique property. */
        final Object unique;

        /** Null if it was stored earlier, and is only the end of an edge here. */
        @Nullable
        Map<String, Object> properties;

        /** The same for the vertex in every transaction. */
        final int hash;

        Node(Object unique, int hash) {
            this.unique = unique;
            this.hash = hash;
        }
    }

    /** What tells the edges of one type apart. */
    record Link(Node source, Node target, String key) {
        /** The same for the edge in every transaction. */
        int hash(EdgeName type) {
            return ((type.hashCode() * SPREAD + source.hash) * SPREAD + target.hash) * SPREAD + key.hashCode();
        }
    }

    /**
     * Where the edges of one type go.
     *
     * @param hasUnkeyed whether someone else has made such relationships
     */
    record Relationships(StoredType stored, boolean hasUnkeyed) {}

    /** The edges of one type. */
    static final class Links {
        final Map<Link, Map<String, Object>> properties = new LinkedHashMap<>();
        final Relationships type;
        List<String> keyProperties = List.of();

        Links(Relationships type) {
            this.type = type;
        }
    }

    private final Function<String, NodeLabel> labels;
    private final Function<EdgeName, Relationships> relationships;
    private final GraphTypes types;
    private final Map<NodeLabel, Map<String, Node>> nodes = new LinkedHashMap<>();
    private final Map<EdgeName, Links> links = new LinkedHashMap<>();
    private long bytes;
    private boolean insertOnly;

    PendingBatches(
            Function<String, NodeLabel> labels, Function<EdgeName, Relationships> relationships, GraphTypes types) {
        this.relationships = relationships;
        this.labels = labels;
        this.types = types;
    }

    /** One transaction either only inserts, or upserts. */
    boolean canTake(Batch batch) {
        return bytes == 0 || insertOnly == batch.insertOnly();
    }

    void add(Batch batch) {
        insertOnly = batch.insertOnly();
        for (Batch.Vertices vertices : batch.vertices()) {
            NodeLabel label = labels.apply(vertices.type().name());
            for (Batch.VertexRow row : vertices.rows()) {
                Node node = node(label, row);
                node.properties = merge(label.name(), node.properties, row.properties());
            }
        }
        for (Batch.Edges edges : batch.edges()) {
            NodeLabel source = labels.apply(edges.name().source());
            NodeLabel target = labels.apply(edges.name().target());
            Links known = links.computeIfAbsent(edges.name(), name -> new Links(relationships.apply(name)));
            known.keyProperties = edges.keyProperties();
            for (Batch.EdgeRow row : edges.rows()) {
                Link link = new Link(node(source, row.source()), node(target, row.target()), row.key());
                known.properties.compute(link, (unused, earlier) -> {
                    if (earlier == null) {
                        bytes += ROW_BYTES;
                    }
                    return merge(edges.name(), earlier, row.properties());
                });
            }
        }
    }

    private Node node(NodeLabel label, Batch.VertexRow row) {
        return nodes.computeIfAbsent(label, unused -> new LinkedHashMap<>()).computeIfAbsent(row.key(), key -> {
            bytes += ROW_BYTES + key.length();
            return new Node(label.key(row), label.type().name().hashCode() * SPREAD + key.hashCode());
        });
    }

    private Map<String, Object> merge(TypeName type, @Nullable Map<String, Object> earlier, Map<String, Object> later) {
        if (earlier != null && (insertOnly || !types.updates(type))) {
            return earlier;
        }
        bytes += size(later);
        return earlier == null ? later : types.merge(type, earlier, later);
    }

    private static long size(@Nullable Object value) {
        long size = Long.BYTES;
        if (value instanceof String text) {
            size += text.length();
        } else if (value instanceof Map<?, ?> map) {
            size += size(map.keySet()) + size(map.values());
        } else if (value instanceof Collection<?> items) {
            for (Object item : items) {
                size += size(item);
            }
        }
        return size;
    }

    /** Whether a later value of that property replaces the one that is stored. */
    boolean updates(TypeName type, String property) {
        return !insertOnly && types.updates(type, property);
    }

    /** Roughly the memory that it takes. */
    long bytes() {
        return bytes;
    }

    Map<NodeLabel, Map<String, Node>> nodes() {
        return nodes;
    }

    Map<EdgeName, Links> links() {
        return links;
    }
}

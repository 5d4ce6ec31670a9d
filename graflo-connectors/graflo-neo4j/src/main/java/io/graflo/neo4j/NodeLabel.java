package io.graflo.neo4j;

import io.graflo.runtime.schema.PropertyType;
import io.graflo.runtime.schema.VertexType;
import io.graflo.spi.Batch;
import io.graflo.spi.RunStoppedException;
import io.graflo.spi.StoredValues;
import io.graflo.spi.VertexName;
import java.nio.charset.StandardCharsets;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.neo4j.driver.Value;

/**
 * The nodes of one vertex type, and the property that tells them apart.
 *
 * <p>That is the identity itself if it is one property whose values Neo4j compares as we do. It would take 1 for 1.0,
 * has no decimals, and cannot merge on null, so other identities are merged on their key.
 */
final class NodeLabel {
    private static final Set<PropertyType> COMPARABLE = EnumSet.of(
            PropertyType.STRING,
            PropertyType.INT,
            PropertyType.UINT,
            PropertyType.BOOL,
            PropertyType.DATE,
            PropertyType.DATETIME,
            PropertyType.UUID);

    /** An entry of an index has a little over 8,000 bytes. */
    private static final int LONGEST_BYTES = 8000;

    private final VertexType type;
    private final StoredType stored;
    private final @Nullable String natural;

    /** The ids of the nodes that someone else made, by the key that each gets when a vertex is matched to it. */
    private Map<String, String> unkeyed = Map.of();

    NodeLabel(VertexType type, StoredType stored) {
        this.type = type;
        this.stored = stored;
        List<String> fields = type.identity().fields();
        boolean one = fields.size() == 1
                && COMPARABLE.contains(
                        type.properties().get(type.indexOf(fields.get(0))).type());
        natural = one ? fields.get(0) : null;
    }

    VertexType type() {
        return type;
    }

    VertexName name() {
        return new VertexName(type.name());
    }

    StoredType stored() {
        return stored;
    }

    /** The clause that matches every node as {@code n}. */
    String match() {
        return "MATCH (n:" + stored.cypher() + ")";
    }

    /** Whether the identity itself is the unique property. */
    boolean isKeyedByProperty() {
        return natural != null;
    }

    /** The stored name of the property that is unique. */
    String uniqueName() {
        return natural == null ? Neo4jEncoding.KEY : stored.nameOf(natural);
    }

    /** The property that is unique, as Cypher. */
    String unique() {
        return Neo4jEncoding.quote(uniqueName());
    }

    void expect(Map<String, String> unkeyed) {
        this.unkeyed = unkeyed;
    }

    boolean hasUnkeyed() {
        return !unkeyed.isEmpty();
    }

    /** The id of the node that had no key when the run began, and is to get that one. */
    @Nullable
    String unkeyed(Object key) {
        return unkeyed.get(key.toString());
    }

    /** Refuses to choose between nodes. */
    RunStoppedException ambiguous(Object key) {
        return new RunStoppedException("vertex " + type.name() + " " + key + " matches several nodes with the label "
                + stored.cypher() + "; merge them, or delete all but one");
    }

    /** The pattern of the node {@code n} that has that value in its unique property. */
    UnwindStatement.Pattern node(String value) {
        return new UnwindStatement.Pattern("(n:" + stored.cypher() + " {" + unique() + ": " + value, "})");
    }

    /** The query for the number of nodes, which Neo4j knows without reading them. */
    String count() {
        return match() + " RETURN count(n)";
    }

    /** Whether the unique property is this one of the manifest. */
    boolean isUnique(String property) {
        return property.equals(natural);
    }

    /** The value of a vertex's unique property. */
    Object key(Batch.VertexRow vertex) {
        if (natural == null) {
            return StoredValues.shortKey(vertex.key());
        }
        return indexable(
                Neo4jEncoding.value(Objects.requireNonNull(vertex.properties().get(natural))));
    }

    /** What the unique property holds for that stored form of an identity. */
    static Object indexable(Object value) {
        // No JSON starts like this, so no other value is stored as the same text.
        return isLong(value) ? Neo4jEncoding.JSON + "sha256:" + StoredValues.sha256(value.toString()) : value;
    }

    /** Whether that stored form of an identity is too long for an index, so that its property holds a digest. */
    static boolean isLong(Object value) {
        return value instanceof String text
                && text.length() > LONGEST_BYTES / 3
                && text.getBytes(StandardCharsets.UTF_8).length > LONGEST_BYTES;
    }

    /** The expression for a map of those properties of a node, which {@link #decode} takes. */
    String read(String node, List<String> properties) {
        return properties.stream()
                .flatMap(property -> Stream.of(stored.nameOf(property), stored.exactNameOf(property)))
                .filter(Objects::nonNull)
                .map(name -> ", ." + Neo4jEncoding.quote(name))
                .collect(Collectors.joining("", node + " {." + Neo4jEncoding.LONG_IDENTITY, "}"));
    }

    /** The properties in a map of a node's, under the manifest's names and as they were written. */
    Map<String, Object> decode(Value node) {
        Map<String, Object> held = new HashMap<>(node.asMap());
        Object whole = held.get(Neo4jEncoding.LONG_IDENTITY);
        if (whole != null) {
            held.put(uniqueName(), whole);
        }
        return stored.decodeAll(held);
    }
}

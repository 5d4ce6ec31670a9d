package io.graflo.neo4j;

import io.graflo.graph.Storage;
import io.graflo.runtime.schema.Identity;
import io.graflo.runtime.schema.PropertyType;
import io.graflo.runtime.schema.VertexType;
import io.graflo.spi.Batch;
import java.nio.charset.StandardCharsets;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The nodes of one vertex type, and the property that tells them apart.
 *
 * <p>That is the identity itself if it is one property whose values Neo4j compares as we do. It would take 1 for 1.0,
 * has no decimals, and cannot merge on null, so other identities are merged on their key.
 */
final class Label {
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
    private final @Nullable String natural;

    Label(VertexType type) {
        this.type = type;
        List<String> fields = type.identity().fields();
        boolean one = fields.size() == 1
                && COMPARABLE.contains(
                        type.properties().get(type.indexOf(fields.get(0))).type());
        natural = one ? fields.get(0) : null;
    }

    VertexType type() {
        return type;
    }

    /** The label, as Cypher. */
    String cypher() {
        return Encoding.quote(Encoding.name(type.name()));
    }

    /** The property that is unique, as Cypher. */
    String unique() {
        return Encoding.quote(natural == null ? Encoding.KEY : Encoding.name(natural));
    }

    /** The pattern of the node {@code n} that has that value in its unique property. */
    Unwind.Pattern node(String value) {
        return new Unwind.Pattern("(n:" + cypher() + " {" + unique() + ": " + value, "})");
    }

    /** The query for the number of nodes, which Neo4j knows without reading them. */
    String count() {
        return "MATCH (n:" + cypher() + ") RETURN count(n)";
    }

    /** Whether the unique property is this one of the manifest. */
    boolean isUnique(String property) {
        return property.equals(natural);
    }

    /** Whether the property is part of the identity, and so never updated. */
    boolean identifies(String property) {
        return type.identity().mode() == Identity.Mode.SCHEMALESS
                || type.identity().fields().contains(property);
    }

    /** The value of a vertex's unique property. */
    Object key(Batch.VertexRow vertex) {
        if (natural == null) {
            return Storage.shortKey(vertex.key());
        }
        Object value = Encoding.value(Objects.requireNonNull(vertex.properties().get(natural)));
        // No JSON starts like this, so no other value is stored as the same text.
        return isLong(value) ? Encoding.JSON + "sha256:" + Storage.sha256(value.toString()) : value;
    }

    /** Whether that stored form of an identity is too long for an index, so that its property holds a digest. */
    static boolean isLong(Object value) {
        return value instanceof String text
                && text.length() > LONGEST_BYTES / 3
                && text.getBytes(StandardCharsets.UTF_8).length > LONGEST_BYTES;
    }

    /** The expression for a property of the node {@code n}. */
    String read(String property) {
        String own = "n." + Encoding.quote(Encoding.name(property));
        return isUnique(property) ? "coalesce(n." + Encoding.LONG_IDENTITY + ", " + own + ")" : own;
    }
}

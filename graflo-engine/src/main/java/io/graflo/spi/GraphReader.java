package io.graflo.spi;

import io.graflo.runtime.schema.Identity;
import io.graflo.runtime.schema.Property;
import io.graflo.runtime.schema.VertexType;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads a stored graph, and neither creates nor changes anything. A type or a property that is not stored has no rows
 * or no values. Several of its streams can be open at once, on one thread.
 *
 * <p>A map holds the properties that {@link #gives}, as they were written and without nulls; a decimal, date, instant
 * or UUID may come back as text. Nothing is given twice, and the order is the store's own.
 */
public interface GraphReader extends AutoCloseable {
    /** An edge, with the properties that key each of its ends. */
    record StoredEdge(Map<String, Object> source, Map<String, Object> target, Map<String, Object> properties) {}

    /** An end of an edge. */
    enum End {
        /** Where it starts. */
        SOURCE,
        /** Where it leads. */
        TARGET
    }

    /** The types that the store has a place for, whether the manifest has them or not. Some may have no rows. */
    List<TypeName> types();

    /** How the store has recorded the type's key, or null if it has not. */
    @Nullable
    TypeKey key(TypeName type);

    /** How many of any type are stored. */
    long count(TypeName type);

    /** All vertices of a type. */
    Stream<Map<String, Object>> vertices(VertexType type);

    /** The vertices that have these distinct keys, and possibly others. */
    default Stream<Map<String, Object>> vertices(VertexType type, List<Batch.VertexRow> keys) {
        return vertices(type);
    }

    /** All edges of a type whose ends the manifest has. */
    Stream<StoredEdge> edges(EdgeName type);

    /** Those of them that have one of these distinct vertices at that end, and possibly others. */
    default Stream<StoredEdge> edges(EdgeName type, End end, List<Batch.VertexRow> keys) {
        return edges(type);
    }

    /**
     * All of a type without the cost of maps, or null if the store does not keep its keys as text. A row has the keys of an
     * edge's ends, each as {@link StoredValues#shortKey} gives it, and then the values of those properties.
     */
    default @Nullable Stream<@Nullable Object[]> keyedRows(TypeName type, List<String> properties) {
        return null;
    }

    /** Those of a type that the manifest has, or null if the store keeps none. */
    default @Nullable RowDigests digests(TypeName type) {
        return null;
    }

    /** Disconnects, unless the connection is that of a {@link GraphStore}. */
    @Override
    void close();

    /** Whether a reader gives that stored property: one that the manifest declares, or any where it declares none. */
    static boolean gives(GraphTypes types, TypeName type, String property) {
        boolean open = type instanceof EdgeName edge
                ? types.edge(edge).undeclared()
                : types.vertex(type.toString()).identity().mode() == Identity.Mode.SCHEMALESS;
        return open || Property.indexOf(types.properties(type), property) >= 0;
    }
}

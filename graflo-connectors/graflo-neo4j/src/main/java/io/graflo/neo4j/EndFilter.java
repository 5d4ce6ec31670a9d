package io.graflo.neo4j;

import io.graflo.runtime.value.Convert;
import io.graflo.spi.VertexQuery;
import java.time.LocalDate;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Narrows the nodes of a label to those that can be the wanted ends of edges.
 *
 * @param property as Cypher
 * @param values all that it can hold in such a node
 */
record EndFilter(String property, Set<Object> values) {

    /** The filter, or null if Neo4j compares none of the query's properties as the engine does. */
    static @Nullable EndFilter of(NodeLabel label, VertexQuery query) {
        if (query.byIdentity() && !label.hasUnkeyed()) {
            return new EndFilter(
                    "n." + label.unique(),
                    query.wanted().stream().map(label::key).collect(Collectors.toSet()));
        }
        for (String field : query.by()) {
            Set<Object> values = new HashSet<>();
            // The unique property can hold a digest, and a decimal's holds only the nearest float.
            if (!label.isUnique(field)
                    && label.stored().exactNameOf(field) == null
                    && query.wanted().stream()
                            .allMatch(row -> addSpellings(row.properties().get(field), values))) {
                return new EndFilter(label.stored().property(field), values);
            }
        }
        return null;
    }

    /** Adds how a node can have the value, also if the property had another type then; false if that is not known. */
    private static boolean addSpellings(@Nullable Object value, Set<Object> values) {
        if (!(value instanceof String
                || value instanceof Long
                || value instanceof UUID
                || value instanceof LocalDate)) {
            return false;
        }
        String text = value.toString();
        Object other = value instanceof UUID ? text.toUpperCase(Locale.ROOT) : Convert.toInt(text);
        values.add(Neo4jEncoding.value(value));
        values.add(Neo4jEncoding.value(text));
        if (other instanceof String || other instanceof Long) {
            values.add(other);
        }
        return true;
    }
}

package io.graflo.ingest;

import io.graflo.json.JsonBuffer;
import io.graflo.runtime.Edge;
import io.graflo.runtime.Vertex;
import io.graflo.runtime.schema.Identity;
import io.graflo.runtime.schema.Property;
import io.graflo.runtime.store.EdgeAccess;
import io.graflo.runtime.store.VertexAccess;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The random ids that a failed record's vertices got. The error file keeps them in the record, so that a replay updates
 * those vertices and leaves no first attempt beside new ones.
 */
final class GeneratedIds {
    /** The field of such a record: for each type, the ids in the order of its vertices. */
    static final String FIELD = "_generated_ids";

    private static final Pattern RANDOM =
            Pattern.compile("\\p{XDigit}{8}-\\p{XDigit}{4}-4\\p{XDigit}{3}-\\p{XDigit}{4}-\\p{XDigit}{12}");

    private GeneratedIds() {}

    /** The ids of a record's vertices, for each type that can have random ones. */
    static Map<String, List<String>> of(List<Vertex> vertices) {
        Map<String, List<String>> ids = new LinkedHashMap<>();
        for (Vertex vertex : vertices) {
            Identity.Mode mode = vertex.vertexSchema().identity().mode();
            if (mode == Identity.Mode.BLANK || mode == Identity.Mode.ASSIGNED) {
                ids.computeIfAbsent(vertex.vertexType(), type -> new ArrayList<>())
                        .add(String.valueOf(VertexAccess.propertyAt(vertex, idPosition(vertex))));
            }
        }
        return ids;
    }

    private static int idPosition(Vertex vertex) {
        return vertex.vertexSchema()
                .indexOf(vertex.vertexSchema().identity().fields().get(0));
    }

    /** The record as the error file is to have it. */
    static @Nullable Object addTo(@Nullable Object record, Map<?, ?> ids) {
        if (ids.isEmpty() || !(record instanceof Map<?, ?> fields)) {
            return record;
        }
        Map<Object, @Nullable Object> all = new LinkedHashMap<>(fields);
        all.put(FIELD, ids);
        return all;
    }

    /** Casts a replayed record that has the field, into those lists, and gives its vertices their earlier ids. */
    static void replay(Map<String, ?> record, Consumer<Map<String, ?>> cast, List<Vertex> vertices, List<Edge> edges) {
        Map<String, @Nullable Object> own = new LinkedHashMap<>(record);
        Map<?, ?> earlier = own.remove(FIELD) instanceof Map<?, ?> ids ? ids : Map.of();
        cast.accept(own);
        String text = JsonBuffer.text(own).toLowerCase(Locale.ROOT);
        Map<String, String> replaced = new HashMap<>();
        of(vertices).forEach((type, ids) -> {
            // With another number of vertices, there is no telling which is which.
            if (earlier.get(type) instanceof List<?> before && before.size() == ids.size()) {
                for (int i = 0; i < ids.size(); i++) {
                    String old = String.valueOf(before.get(i));
                    if (RANDOM.matcher(ids.get(i)).matches()
                            && RANDOM.matcher(old).matches()
                            && !text.contains(ids.get(i))) {
                        replaced.put(ids.get(i), old);
                    }
                }
            }
        });
        IdentityHashMap<Vertex, Vertex> renamed = new IdentityHashMap<>();
        UnaryOperator<Vertex> rename = vertex -> renamed.computeIfAbsent(
                vertex,
                unused -> VertexAccess.withProperties(
                        vertex,
                        values(vertex.vertexSchema().properties(), i -> VertexAccess.propertyAt(vertex, i), replaced)));
        vertices.replaceAll(rename);
        edges.replaceAll(edge -> EdgeAccess.with(
                edge,
                rename.apply(edge.sourceVertex()),
                rename.apply(edge.targetVertex()),
                values(edge.edgeSchema().properties(), i -> EdgeAccess.propertyAt(edge, i), replaced)));
    }

    /** An edge can have an end's id as a property too. */
    private static @Nullable Object[] values(
            List<Property> properties, IntFunction<@Nullable Object> own, Map<String, String> replaced) {
        @Nullable Object[] values = new Object[properties.size()];
        for (int i = 0; i < values.length; i++) {
            Object value = own.apply(i);
            String old = value instanceof String || value instanceof UUID ? replaced.get(value.toString()) : null;
            values[i] = old == null ? value : value instanceof UUID ? UUID.fromString(old) : old;
        }
        return values;
    }
}

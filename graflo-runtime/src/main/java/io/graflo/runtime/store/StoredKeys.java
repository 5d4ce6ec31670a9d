package io.graflo.runtime.store;

import io.graflo.runtime.Edge;
import io.graflo.runtime.Invalid;
import io.graflo.runtime.Vertex;
import io.graflo.runtime.schema.EdgeType;
import io.graflo.runtime.schema.Identity;
import io.graflo.runtime.schema.Property;
import io.graflo.runtime.schema.PropertyType;
import io.graflo.runtime.schema.VertexType;
import io.graflo.runtime.value.Convert;
import io.graflo.runtime.value.Key;
import io.graflo.runtime.value.Values;
import java.math.BigDecimal;
import java.time.temporal.Temporal;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The keys of vertices and edges as stores compare them, where an untyped date, instant, UUID or decimal is its text. */
public final class StoredKeys {
    private final Map<List<String>, Integer> spellings = new HashMap<>();

    /** Has seen no key. */
    public StoredKeys() {}

    /** The properties that tell vertices of that type apart. */
    public static List<String> fields(VertexType type) {
        return type.identity().mode() == Identity.Mode.SCHEMALESS
                ? type.properties().stream().map(Property::name).toList()
                : type.identity().fields();
    }

    /** The key that is made of those properties of a vertex. */
    public static Key of(Vertex vertex, List<String> fields) {
        VertexType type = vertex.vertexSchema();
        return new Key(
                type.name(),
                parts(
                        vertex.keyMap(fields),
                        fields,
                        type.properties(),
                        type.identity().fields()));
    }

    /** The key of a vertex. */
    public static Key of(Vertex vertex) {
        return of(vertex, fields(vertex.vertexSchema()));
    }

    /** The key of the vertex of that type whose identity has these values, which are converted as fields are. */
    public static Key of(VertexType type, List<@Nullable Object> identity) {
        return of(vertex(type, identity));
    }

    /** The vertex that has nothing but such an identity. */
    public static Vertex vertex(VertexType type, List<@Nullable Object> identity) {
        List<String> fields = fields(type);
        if (identity.size() != fields.size()) {
            throw new IllegalArgumentException(
                    "the key of '" + type.name() + "' is " + fields + ", not " + Values.describe(identity));
        }
        Map<String, @Nullable Object> named = new HashMap<>();
        fields.forEach(field -> named.put(field, identity.get(named.size())));
        return new ListVertex(type, Arrays.asList(convert(type, named)));
    }

    /** The values, in schema order, of a vertex that has these of its properties, which are converted as fields are. */
    public static @Nullable Object[] convert(VertexType type, Map<String, ?> properties) {
        @Nullable Object[] values = new Object[type.properties().size()];
        properties.forEach((name, value) -> {
            int index = type.indexOf(name);
            Property property = type.properties().get(index);
            values[index] = Convert.to(property.type(), property.itemType(), value);
            if (values[index] instanceof Invalid invalid) {
                throw new IllegalArgumentException(
                        type.name() + "." + name + " = " + Values.describe(value) + ": " + invalid.cause());
            }
        });
        return values;
    }

    /** The key of an edge whose type is declared like that. */
    public static Key of(Edge edge, EdgeType declared) {
        Map<String, Object> values = edge.propertyMap();
        return new Key(
                of(edge.sourceVertex()),
                edge.relationName(),
                of(edge.targetVertex()),
                parts(
                        values,
                        declared.identities().isEmpty() ? values.keySet() : declared.keyProperties(),
                        declared.properties(),
                        List.of()));
    }

    private static Map<String, Object> parts(
            Map<String, ? extends @Nullable Object> values,
            Collection<String> fields,
            List<Property> properties,
            List<String> identity) {
        Map<String, Object> parts = new HashMap<>();
        for (String field : fields) {
            Object value = values.get(field);
            if (isUntyped(properties, field)) {
                value = asStored(
                        value instanceof BigDecimal decimal && identity.contains(field)
                                ? decimal.stripTrailingZeros()
                                : value);
            }
            if (value != null) {
                parts.put(field, value);
            }
        }
        return parts;
    }

    private static boolean isUntyped(List<Property> properties, String field) {
        int index = Property.indexOf(properties, field);
        return index < 0 || properties.get(index).type() == PropertyType.ANY;
    }

    private static @Nullable Object asStored(@Nullable Object value) {
        if (value instanceof List<?> items) {
            return items.stream().map(StoredKeys::asStored).toList();
        }
        if (value instanceof Map<?, ?> map) {
            Map<String, @Nullable Object> stored = new HashMap<>();
            map.forEach((name, item) -> stored.put(String.valueOf(name), asStored(item)));
            return stored;
        }
        return value instanceof BigDecimal || value instanceof Temporal || value instanceof UUID
                ? Convert.toText(value)
                : value;
    }

    /**
     * Notes how a vertex spells its key.
     *
     * @throws IllegalStateException if a store would refuse it for that
     */
    public void admit(Vertex vertex) {
        VertexType type = vertex.vertexSchema();
        admit("vertex " + type.name(), type.properties(), type.identity().fields(), false, vertex.propertyMap());
        for (Identity.Branch branch : type.identity().branches()) {
            admit("vertex " + type.name(), type.properties(), branch.fields(), true, vertex.propertyMap());
        }
    }

    /** As {@link #admit(Vertex)}, for an edge whose type is declared like that. */
    public void admit(Edge edge, EdgeType declared) {
        if (!declared.identities().isEmpty()) {
            admit(
                    "edge " + EdgeDeclarations.nameOf(edge),
                    declared.properties(),
                    declared.keyProperties(),
                    false,
                    edge.propertyMap());
        }
    }

    private void admit(
            String type, List<Property> properties, List<String> fields, boolean hashed, Map<String, Object> values) {
        for (String field : fields) {
            if (isUntyped(properties, field)) {
                int before = spellings.getOrDefault(List.of(type, field), 0);
                int more = KeySpelling.of(values.get(field));
                String refusal = KeySpelling.refusal(type, field, hashed, before, more);
                if (refusal != null) {
                    throw new IllegalStateException(refusal);
                }
                spellings.put(List.of(type, field), before | more);
            }
        }
    }
}

package io.graflo.graph;

import io.graflo.json.JsonBuffer;
import io.graflo.runtime.Edge;
import io.graflo.runtime.Vertex;
import io.graflo.runtime.schema.Identity;
import io.graflo.runtime.schema.Property;
import io.graflo.runtime.schema.PropertyType;
import io.graflo.runtime.schema.VertexType;
import io.graflo.spi.EdgeName;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Writes the properties of one descriptor as a JSON object, those of the key first. Names are encoded once. */
final class Members {
    /** How a decimal counts in a key. A line has it as text, and only a declared type tells that it is more. */
    private enum Decimals {
        BY_VALUE,
        AS_WRITTEN,
        /** In an untyped identity it loses its last zeros, so that its text is its value. */
        STRIPPED
    }

    private final int[] positions;
    private final byte[][] names;
    private final Decimals[] decimals;
    private final @Nullable Object[] values;
    private final int keyCount;

    /** Whether the loaded key has no null, and no value with several spellings. */
    private boolean plain;

    private Members(List<Property> properties, List<String> key, List<Property> declared, List<String> identity) {
        Map<String, Integer> rest = new LinkedHashMap<>();
        for (Property property : properties) {
            rest.put(property.name(), rest.size());
        }
        Set<String> order = new LinkedHashSet<>(key);
        order.retainAll(rest.keySet());
        keyCount = order.size();
        order.addAll(rest.keySet());
        positions = new int[order.size()];
        names = new byte[order.size()][];
        decimals = new Decimals[order.size()];
        values = new Object[order.size()];
        int i = 0;
        for (String name : order) {
            positions[i] = Objects.requireNonNull(rest.get(name));
            names[i] = ("," + JsonBuffer.text(name) + ":").getBytes(StandardCharsets.UTF_8);
            decimals[i] = i >= keyCount || isDecimal(declared, name)
                    ? Decimals.BY_VALUE
                    : identity.contains(name) ? Decimals.STRIPPED : Decimals.AS_WRITTEN;
            i++;
        }
    }

    private static boolean isDecimal(List<Property> properties, String name) {
        int index = Property.indexOf(properties, name);
        return index >= 0
                && (properties.get(index).type() == PropertyType.DECIMAL
                        || properties.get(index).itemType() == PropertyType.DECIMAL);
    }

    /** The members of a vertex, keyed by its identity. */
    static Members of(VertexType type) {
        if (type.identity().mode() != Identity.Mode.SCHEMALESS) {
            return of(type, type.identity().fields());
        }
        Set<String> all = new TreeSet<>();
        for (Property property : type.properties()) {
            all.add(property.name());
        }
        return new Members(type.properties(), List.copyOf(all), List.of(), List.of());
    }

    /** The members of a vertex, keyed by these fields. */
    static Members of(VertexType type, List<String> fields) {
        return new Members(
                type.properties(), fields, type.properties(), type.identity().fields());
    }

    /** The members of an edge of that graph type that has these properties. */
    static Members of(GraphTypes types, EdgeName name, List<Property> properties) {
        return new Members(
                properties,
                types.keyProperties(name, properties),
                types.edge(name).properties(),
                List.of());
    }

    /** Takes the values that the next writes are of. */
    Members load(Vertex vertex) {
        for (int i = 0; i < positions.length; i++) {
            values[i] = vertex.propertyAt(positions[i]);
        }
        return inspectKey();
    }

    Members load(Edge edge) {
        for (int i = 0; i < positions.length; i++) {
            values[i] = edge.propertyAt(positions[i]);
        }
        return inspectKey();
    }

    private Members inspectKey() {
        plain = true;
        for (int i = 0; i < keyCount; i++) {
            Object value = values[i];
            if (value instanceof String || value instanceof Long || (value instanceof Double number && number != 0)) {
                continue;
            }
            if (decimals[i] == Decimals.STRIPPED && value instanceof BigDecimal decimal) {
                values[i] = decimal.stripTrailingZeros();
            }
            plain &= value instanceof UUID
                    || value instanceof LocalDate
                    || value instanceof Instant
                    || value instanceof Boolean;
        }
        return this;
    }

    boolean isPlain() {
        return plain;
    }

    /** Opens the object and writes the key's members; null ones only if asked to. */
    void writeKey(JsonBuffer out, boolean withNulls) {
        out.raw('{');
        int start = out.length();
        for (int i = 0; i < keyCount; i++) {
            write(out, start, i, values[i], withNulls);
        }
    }

    /** As {@link #writeKey}, with each value in its one canonical spelling. */
    void writeCanonicalKey(JsonBuffer out, boolean withNulls) {
        out.raw('{');
        int start = out.length();
        for (int i = 0; i < keyCount; i++) {
            write(out, start, i, canonical(values[i], decimals[i]), withNulls);
        }
    }

    /** Writes the other members, and closes the object that was opened at that offset. */
    void writeRest(JsonBuffer out, int opened) {
        for (int i = keyCount; i < values.length; i++) {
            write(out, opened + 1, i, values[i], false);
        }
        out.raw('}');
    }

    private void write(JsonBuffer out, int start, int member, @Nullable Object value, boolean withNull) {
        if (value != null || withNull) {
            byte[] name = names[member];
            out.raw(name, out.length() == start ? 1 : 0, name.length);
            out.value(value);
        }
    }

    /** The loaded key as a whole JSON object. */
    String keyText() {
        JsonBuffer key = new JsonBuffer();
        writeCanonicalKey(key, false);
        key.raw('}');
        return key.toString();
    }

    private static @Nullable Object canonical(@Nullable Object value, Decimals decimals) {
        if (value instanceof BigDecimal decimal && decimals == Decimals.BY_VALUE) {
            return decimal.stripTrailingZeros();
        }
        if (value instanceof Double number && number == 0) {
            return 0.0;
        }
        if (value instanceof List<?> list) {
            List<@Nullable Object> items = new ArrayList<>();
            list.forEach(item -> items.add(canonical(item, decimals)));
            return items;
        }
        if (value instanceof Map<?, ?> map) {
            Map<String, @Nullable Object> sorted = new TreeMap<>();
            map.forEach((name, item) -> sorted.put(String.valueOf(name), canonical(item, decimals)));
            return sorted;
        }
        return value;
    }
}

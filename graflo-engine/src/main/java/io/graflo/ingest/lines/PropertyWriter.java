package io.graflo.ingest.lines;

import io.graflo.ingest.keys.KeySpellings;
import io.graflo.json.JsonBuffer;
import io.graflo.json.MemberName;
import io.graflo.runtime.Edge;
import io.graflo.runtime.Vertex;
import io.graflo.runtime.schema.Identity;
import io.graflo.runtime.schema.Property;
import io.graflo.runtime.schema.PropertyType;
import io.graflo.runtime.schema.VertexType;
import io.graflo.runtime.store.EdgeAccess;
import io.graflo.runtime.store.KeySpelling;
import io.graflo.runtime.store.VertexAccess;
import io.graflo.spi.EdgeName;
import io.graflo.spi.GraphKeys;
import io.graflo.spi.GraphTypes;
import io.graflo.spi.TypeKey;
import io.graflo.spi.TypeName;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Writes the properties of one descriptor as a JSON object, those of the key first. Names are encoded once. */
final class PropertyWriter {
    /** How a decimal counts in a key. A line has it as text, and only a declared type tells that it is more. */
    private enum Decimals {
        BY_VALUE,
        AS_WRITTEN,
        /** In an untyped identity it loses its last zeros, so that its text is its value. */
        STRIPPED
    }

    private final int[] positions;
    private final MemberName[] names;
    private final Decimals[] decimals;
    private final @Nullable Object[] values;
    private final int keyCount;

    /**
     * For each member of the key, whether its spellings are noted. A type other than text leaves it only one, and where all
     * properties are the key for want of one, their spellings are free.
     */
    private final boolean[] watched;

    /** The {@link KeySpelling} bits of all values that each member of the key has had. */
    private final int[] spellings;

    /** The positions of the untyped properties that a vertex's digest is made of, and the bits that they have had. */
    private int[] hashed = {};

    private int[] hashedSpellings = {};

    /** Whether the loaded key has no null, and no value with several spellings. */
    private boolean plain;

    private PropertyWriter(
            List<Property> properties,
            List<String> key,
            List<Property> declared,
            List<String> identity,
            boolean namedKey) {
        Map<String, Integer> rest = new LinkedHashMap<>();
        for (Property property : properties) {
            rest.put(property.name(), rest.size());
        }
        Set<String> order = new LinkedHashSet<>(key);
        order.retainAll(rest.keySet());
        keyCount = order.size();
        order.addAll(rest.keySet());
        positions = new int[order.size()];
        names = new MemberName[order.size()];
        decimals = new Decimals[order.size()];
        values = new Object[order.size()];
        spellings = new int[keyCount];
        watched = new boolean[order.size()];
        int i = 0;
        for (String name : order) {
            positions[i] = Objects.requireNonNull(rest.get(name));
            names[i] = new MemberName(name);
            PropertyType type = properties.get(positions[i]).type();
            watched[i] = namedKey && i < keyCount && (type == PropertyType.ANY || type == PropertyType.STRING);
            decimals[i] = i >= keyCount || GraphKeys.isDecimal(declared, name)
                    ? Decimals.BY_VALUE
                    : identity.contains(name) ? Decimals.STRIPPED : Decimals.AS_WRITTEN;
            i++;
        }
    }

    private PropertyWriter(PropertyWriter same) {
        positions = same.positions;
        names = same.names;
        decimals = same.decimals;
        keyCount = same.keyCount;
        watched = same.watched;
        watchHashed(same.hashed);
        values = new Object[positions.length];
        spellings = new int[keyCount];
    }

    private void watchHashed(int[] properties) {
        hashed = properties;
        hashedSpellings = new int[properties.length];
    }

    /** The same members with room of their own. Storing into a new array costs the garbage collector least. */
    PropertyWriter copy() {
        return new PropertyWriter(this);
    }

    /** The members of a vertex, keyed by its identity. */
    static PropertyWriter of(VertexType type) {
        if (type.identity().mode() != Identity.Mode.SCHEMALESS) {
            PropertyWriter members = of(type, type.identity().fields());
            if (!type.identity().branches().isEmpty()) {
                members.watchHashed(TypeKey.hashedFields(type.identity()).stream()
                        .mapToInt(type::indexOf)
                        .filter(index ->
                                index >= 0 && type.properties().get(index).type() == PropertyType.ANY)
                        .toArray());
            }
            return members;
        }
        return new PropertyWriter(type.properties(), GraphKeys.fieldsOf(type), List.of(), List.of(), false);
    }

    /** The members of a vertex, keyed by these fields. */
    static PropertyWriter of(VertexType type, List<String> fields) {
        return new PropertyWriter(
                type.properties(), fields, type.properties(), type.identity().fields(), true);
    }

    /** The members of an edge of that graph type that has these properties. */
    static PropertyWriter of(GraphTypes types, EdgeName name, List<Property> properties) {
        return new PropertyWriter(
                properties,
                types.keyProperties(name, properties),
                types.edge(name).properties(),
                List.of(),
                !types.edge(name).identities().isEmpty());
    }

    /** Takes the values that the next writes are of. */
    PropertyWriter load(Vertex vertex) {
        plain = true;
        for (int i = 0; i < positions.length; i++) {
            load(i, VertexAccess.propertyAt(vertex, positions[i]));
        }
        for (int i = 0; i < hashed.length; i++) {
            hashedSpellings[i] |= KeySpelling.of(VertexAccess.propertyAt(vertex, hashed[i]));
        }
        return this;
    }

    PropertyWriter load(Edge edge) {
        plain = true;
        for (int i = 0; i < positions.length; i++) {
            load(i, EdgeAccess.propertyAt(edge, positions[i]));
        }
        return this;
    }

    private void load(int member, @Nullable Object value) {
        values[member] = value;
        if (watched[member]) {
            spellings[member] |= KeySpelling.of(value);
        }
        if (member < keyCount && !(value instanceof String)) {
            inspectKey(member, value);
        }
    }

    private void inspectKey(int member, @Nullable Object value) {
        if (decimals[member] == Decimals.STRIPPED && value instanceof BigDecimal decimal) {
            values[member] = decimal.stripTrailingZeros();
        }
        plain &= value instanceof Double number
                ? number != 0
                : value instanceof Long
                        || value instanceof UUID
                        || value instanceof LocalDate
                        || value instanceof Instant
                        || value instanceof Boolean;
    }

    /** Adds the spellings that the key has had where it is text or untyped. */
    void addSpellings(TypeName type, List<Property> properties, KeySpellings seen) {
        for (int i = 0; i < hashed.length; i++) {
            seen.add(type, TypeKey.HASHED + properties.get(hashed[i]).name(), hashedSpellings[i]);
        }
        for (int i = 0; i < keyCount; i++) {
            if (watched[i]) {
                seen.add(type, properties.get(positions[i]).name(), spellings[i]);
            }
        }
    }

    boolean isPlain() {
        return plain;
    }

    /** Opens the object and writes the key's members; null ones only if asked to. */
    void writeKey(JsonBuffer out, boolean withNulls) {
        out.members(names, values, keyCount, keyCount, withNulls);
    }

    /** As {@link #writeKey}, with each value in its one canonical spelling, which it has from then on. */
    void writeCanonicalKey(JsonBuffer out, boolean withNulls) {
        for (int i = 0; i < keyCount; i++) {
            values[i] = GraphKeys.canonical(values[i], decimals[i] == Decimals.BY_VALUE);
        }
        writeKey(out, withNulls);
    }

    /** Whether the loaded values are the very objects that this edge has. */
    @SuppressWarnings("ReferenceEquality") // Equal values can be spelled differently.
    boolean holds(Edge edge) {
        int same = 0;
        while (same < positions.length && values[same] == EdgeAccess.propertyAt(edge, positions[same])) {
            same++;
        }
        return same == positions.length;
    }

    /** Opens the object and writes all members that are not null, and gives the offset after those of the key. */
    int write(JsonBuffer out) {
        return out.members(names, values, values.length, keyCount, false);
    }
}

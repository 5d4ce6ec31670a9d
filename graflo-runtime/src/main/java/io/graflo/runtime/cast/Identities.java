package io.graflo.runtime.cast;

import io.graflo.runtime.Vertex;
import io.graflo.runtime.input.Fields;
import io.graflo.runtime.schema.Identity;
import io.graflo.runtime.schema.Lookup;
import io.graflo.runtime.schema.Property;
import io.graflo.runtime.schema.PropertyType;
import io.graflo.runtime.schema.VertexType;
import io.graflo.runtime.store.StoredKeys;
import io.graflo.runtime.store.VertexAccess;
import io.graflo.runtime.value.Convert;
import io.graflo.runtime.value.Digest;
import io.graflo.runtime.value.Values;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tests on the values that identify a vertex. */
public final class Identities {
    private static final int DIGEST_LENGTH = 64;

    private Identities() {}

    /** Whether an identity property is null because its conversion failed, or the call that wrote its field did. */
    public static boolean isBroken(@Nullable Object value, @Nullable Object field) {
        return value == null && hadValue(field);
    }

    /** Whether any part of the identity {@link #isBroken}; a list or map in one rejects the record. */
    public static boolean anyBroken(
            PropertyMapping mapping, VertexType type, @Nullable Object[] values, @Nullable Object[] fields) {
        boolean broken = false;
        for (String part : type.identity().fields()) {
            int position = type.indexOf(part);
            mapping.requireScalar(part, values[position]);
            broken |= isBroken(values[position], fields[position]);
        }
        return broken;
    }

    /** Whether all parts of the identity are empty. */
    public static boolean allEmpty(VertexType type, @Nullable Object[] values) {
        for (String part : type.identity().fields()) {
            if (!Values.isEmpty(Fields.valueOf(values[type.indexOf(part)]))) {
                return false;
            }
        }
        return true;
    }

    /** Whether the record has something for an identity property: a value, or a field that {@link #isBroken}. */
    public static boolean isGiven(@Nullable Object value, @Nullable Object field) {
        return !Values.isEmpty(value) || isBroken(value, field);
    }

    /**
     * The digest of a type with too many properties to have a variable for each: null if no branch qualifies, and
     * {@link Fields#FAILED} if a hashed property is broken.
     */
    public static @Nullable Object digest(
            VertexType type, @Nullable Object[] values, @Nullable Object[] fields, Cast cast) {
        IntPredicate given = i -> isGiven(values[i], fields[i]);
        for (Identity.Branch branch : type.identity().branches()) {
            int[] hashed = branch.fields().stream().mapToInt(type::indexOf).toArray();
            if (type.identity().mode() == Identity.Mode.HASH
                    ? Arrays.stream(hashed).anyMatch(given)
                    : branch.whenAllPresent().stream().mapToInt(type::indexOf).allMatch(given)) {
                return Arrays.stream(hashed).anyMatch(i -> isBroken(values[i], fields[i]))
                        ? Fields.FAILED
                        : digest(
                                type,
                                branch,
                                i -> type.properties().get(i).type() == PropertyType.ANY
                                        ? values[i]
                                        : cast.hashed(type.name(), values[i], fields[i]));
            }
        }
        return null;
    }

    /** The values of the identity of the vertex that has these properties, which are its parts or are hashed into it. */
    public static @Nullable Object[] keyOf(VertexType type, Map<String, ?> properties) {
        Identity identity = type.identity();
        if (properties.keySet().equals(Set.copyOf(identity.fields()))) {
            return identity.fields().stream().map(properties::get).toArray();
        }
        boolean hashed = properties.keySet().stream().allMatch(identity::hasPart);
        @Nullable Object[] values = StoredKeys.convert(type, hashed ? properties : Map.of());
        Object digest = digest(type, values, values, new Cast());
        if (digest == null) {
            throw new IllegalArgumentException("'" + type.name() + "' is identified by "
                    + Stream.concat(
                                    Stream.of(identity.fields()),
                                    identity.branches().stream().map(Identity.Branch::fields))
                            .map(List::toString)
                            .collect(Collectors.joining(" or "))
                    + ", not by " + Values.describe(properties));
        }
        return new Object[] {digest};
    }

    private static String digest(VertexType type, Identity.Branch branch, IntFunction<@Nullable Object> values) {
        Map<String, @Nullable Object> parts = new TreeMap<>(Digest.KEY_ORDER);
        branch.fields().forEach(name -> parts.put(name, values.apply(type.indexOf(name))));
        if (type.identity().includeBranchId()) {
            parts.put("_branch", branch.id());
        }
        return Digest.of(List.copyOf(parts.keySet()), parts.values().toArray());
    }

    /** What a digest takes for the value of a typed property. Decimals that are equal give one text. */
    static @Nullable Object hashed(@Nullable Object value) {
        return value instanceof BigDecimal decimal
                ? decimal.stripTrailingZeros().toPlainString()
                : value;
    }

    /** Whether the field holds a digest: 64 hexadecimal digits in lower case. */
    public static boolean isDigest(@Nullable Object field) {
        return field instanceof String text && text.length() == DIGEST_LENGTH && hasOnly(text, "0123456789abcdef");
    }

    /**
     * Whether a stored vertex of a hash or funnel type has the id that its typed properties give.
     *
     * @param properties its values by name, as the properties' Java types or as anything that converts to them
     */
    public static boolean hasTypedDigest(VertexType type, Map<String, ?> properties) {
        IntFunction<@Nullable Object> values = i -> {
            Property property = type.properties().get(i);
            Object value = Convert.to(property.type(), null, properties.get(property.name()));
            return property.type() == PropertyType.ANY ? value : hashed(value);
        };
        Object id = properties.get(type.identity().fields().get(0));
        return type.identity().branches().stream()
                .anyMatch(branch -> digest(type, branch, values).equals(id));
    }

    /** Whether all values but the id's are null. */
    public static boolean allNull(VertexType type, @Nullable Object[] values) {
        int id = type.indexOf(type.identity().fields().get(0));
        return IntStream.range(0, values.length).allMatch(i -> i == id || values[i] == null);
    }

    /** Whether the target's type is among those listed for the source's. */
    public static boolean isAmong(Map<String, Set<String>> targets, Vertex source, Vertex target) {
        return targets.getOrDefault(source.vertexType(), Set.of()).contains(target.vertexType());
    }

    /** Whether the vertex is of that type, and that property of it is not empty. */
    public static boolean isFilled(Vertex vertex, String type, String property) {
        return vertex.vertexType().equals(type)
                && !Values.isEmpty(
                        VertexAccess.propertyAt(vertex, vertex.vertexSchema().indexOf(property)));
    }

    /** Whether some property of the vertex's identity is not empty; or, given a lookup, some property of that. */
    public static boolean hasKey(Vertex vertex, @Nullable Lookup lookup) {
        VertexType type = vertex.vertexSchema();
        for (String field : lookup == null ? type.identity().fields() : lookup.fields()) {
            if (!Values.isEmpty(VertexAccess.propertyAt(vertex, type.indexOf(field)))) {
                return true;
            }
        }
        return false;
    }

    /** The vertex's property of that name, or null if its type has none. */
    public static @Nullable Object property(Vertex vertex, String name) {
        int index = vertex.vertexSchema().indexOf(name);
        return index < 0 ? null : VertexAccess.propertyAt(vertex, index);
    }

    private static boolean hasOnly(String text, String characters) {
        for (int i = 0; i < text.length(); i++) {
            if (characters.indexOf(text.charAt(i)) < 0) {
                return false;
            }
        }
        return true;
    }

    /** A conversion gives null without failing only for null, and for text that is blank. */
    private static boolean hadValue(@Nullable Object field) {
        if (field instanceof String text) {
            return !hasOnly(text, " \t\r\n");
        }
        return field != null && field != Fields.MISSING;
    }
}

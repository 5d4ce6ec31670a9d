package io.graflo.runtime.cast;

import io.graflo.runtime.Vertex;
import io.graflo.runtime.input.Fields;
import io.graflo.runtime.schema.Identity;
import io.graflo.runtime.schema.Lookup;
import io.graflo.runtime.schema.Property;
import io.graflo.runtime.schema.VertexType;
import io.graflo.runtime.value.Convert;
import io.graflo.runtime.value.Digest;
import io.graflo.runtime.value.Values;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Tests on the values that identify a vertex. */
public final class Identities {
    private static final Pattern DIGEST = Pattern.compile("[0-9a-f]{64}");

    private Identities() {}

    /** Whether an identity property is null because its conversion failed, or the call that wrote its field did. */
    public static boolean isBroken(@Nullable Object value, @Nullable Object field) {
        return value == null && hadValue(field);
    }

    /** Whether any of the properties at these positions {@link #isBroken}; a list or map in one rejects the record. */
    public static boolean anyBroken(
            Mapping mapping, List<Integer> positions, @Nullable Object[] values, @Nullable Object[] fields) {
        boolean broken = false;
        for (int position : positions) {
            mapping.requireScalar(position, values[position]);
            broken |= isBroken(values[position], fields[position]);
        }
        return broken;
    }

    /** Whether the values at these positions are all empty. */
    public static boolean allEmpty(List<Integer> positions, @Nullable Object[] values) {
        for (int position : positions) {
            if (!Values.isEmpty(Fields.valueOf(values[position]))) {
                return false;
            }
        }
        return true;
    }

    /** Whether any of the values at these positions is empty. */
    public static boolean anyEmpty(List<Integer> positions, @Nullable Object[] values) {
        return positions.stream().anyMatch(position -> Values.isEmpty(Fields.valueOf(values[position])));
    }

    /** The values of the fields at these positions, where -1 stands for the id of a funnel's branch. */
    public static @Nullable Object[] hashed(List<Integer> positions, @Nullable Object[] fields, String branch) {
        return positions.stream()
                .map(position -> position < 0 ? branch : Fields.valueOf(fields[position]))
                .toArray();
    }

    /** What a digest takes for a typed property: its value, or the field itself if that did not convert. */
    static @Nullable Object hashed(@Nullable Object value, @Nullable Object field) {
        if (value instanceof BigDecimal decimal) {
            return decimal.stripTrailingZeros().toPlainString();
        }
        return isBroken(value, field) ? Fields.valueOf(field) : value;
    }

    /** Whether the field holds a digest: 64 hexadecimal digits in lower case. */
    public static boolean isDigest(@Nullable Object field) {
        return field instanceof String text && DIGEST.matcher(text).matches();
    }

    /**
     * Whether a stored vertex of a hash or funnel type has the id that its typed properties give.
     *
     * @param properties its values by name, as the properties' Java types or as anything that converts to them
     */
    public static boolean hasTypedDigest(VertexType type, Map<String, ?> properties) {
        Identity identity = type.identity();
        for (Identity.Branch branch : identity.branches()) {
            Map<String, @Nullable Object> parts = new TreeMap<>(Digest.KEY_ORDER);
            for (String name : branch.fields()) {
                Property property = type.properties().get(type.indexOf(name));
                parts.put(name, hashed(Convert.to(property.type(), null, properties.get(name)), null));
            }
            if (identity.includeBranchId()) {
                parts.put("_branch", branch.id());
            }
            String id = Digest.of(List.copyOf(parts.keySet()), parts.values().toArray());
            if (id.equals(properties.get(identity.fields().get(0)))) {
                return true;
            }
        }
        return false;
    }

    /** Whether the values at these positions are all null. */
    public static boolean allNull(List<Integer> positions, @Nullable Object[] values) {
        return positions.stream().allMatch(position -> values[position] == null);
    }

    /** Whether the target's type is among those listed for the source's. */
    public static boolean isAmong(Map<String, Set<String>> targets, Vertex source, Vertex target) {
        return targets.getOrDefault(source.vertexType(), Set.of()).contains(target.vertexType());
    }

    /** Whether some property of the vertex's identity is not empty; or, given a lookup, some property of that. */
    public static boolean hasKey(Vertex vertex, @Nullable Lookup lookup) {
        VertexType type = vertex.vertexSchema();
        for (String field : lookup == null ? type.identity().fields() : lookup.fields()) {
            if (!Values.isEmpty(vertex.propertyAt(type.indexOf(field)))) {
                return true;
            }
        }
        return false;
    }

    /** The vertex's property of that name, or null if its type has none. */
    public static @Nullable Object property(Vertex vertex, String name) {
        int index = vertex.vertexSchema().indexOf(name);
        return index < 0 ? null : vertex.propertyAt(index);
    }

    /** A conversion gives null without failing only for null, and for text that is blank. */
    private static boolean hadValue(@Nullable Object field) {
        if (field instanceof String text) {
            return text.chars().anyMatch(c -> c != ' ' && c != '\t' && c != '\r' && c != '\n');
        }
        return field != null && field != Fields.MISSING;
    }
}

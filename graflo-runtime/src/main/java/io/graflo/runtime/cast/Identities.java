package io.graflo.runtime.cast;

import io.graflo.runtime.Vertex;
import io.graflo.runtime.input.Fields;
import io.graflo.runtime.schema.Lookup;
import io.graflo.runtime.schema.VertexType;
import io.graflo.runtime.value.Values;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Tests on the values that identify a vertex. */
public final class Identities {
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

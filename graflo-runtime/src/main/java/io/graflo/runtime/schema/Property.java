package io.graflo.runtime.schema;

import java.io.Serializable;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * A property of a vertex or edge type.
 *
 * @param itemType the type of the items of a {@link PropertyType#LIST}, and otherwise null
 */
public record Property(
        String name,
        PropertyType type,
        @Nullable PropertyType itemType,
        @Nullable String description) implements Serializable {

    /** A property that is no list and has no description. */
    public Property(String name, PropertyType type) {
        this(name, type, null, null);
    }

    /** The values that are not null, under their properties' names. */
    public static Map<String, Object> toMap(List<Property> properties, IntFunction<@Nullable Object> values) {
        Map<String, Object> map = new LinkedHashMap<>();
        for (int i = 0; i < properties.size(); i++) {
            Object value = values.apply(i);
            if (value != null) {
                map.put(properties.get(i).name(), value);
            }
        }
        return map;
    }

    /** The position of the property of that name, or -1. */
    public static int indexOf(List<Property> properties, String name) {
        for (int i = 0; i < properties.size(); i++) {
            if (properties.get(i).name().equals(name)) {
                return i;
            }
        }
        return -1;
    }
}

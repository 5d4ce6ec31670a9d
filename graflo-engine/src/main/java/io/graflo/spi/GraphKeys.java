package io.graflo.spi;

import io.graflo.runtime.Invalid;
import io.graflo.runtime.schema.EdgeType;
import io.graflo.runtime.schema.Identity;
import io.graflo.runtime.schema.Property;
import io.graflo.runtime.schema.PropertyType;
import io.graflo.runtime.schema.VertexType;
import io.graflo.runtime.value.Convert;
import java.math.BigDecimal;
import java.time.DateTimeException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The rule for identity. A <b>key</b> is a JSON object of the values that tell vertices or edges apart, without nulls,
 * and with each value in one spelling: 12.50 as 12.5, -0.0 as 0.0, and a map's members by name. Stores keep keys, so a
 * change here is a new layout of each.
 */
public final class GraphKeys {
    private GraphKeys() {}

    /**
     * The key that those fields of a vertex give.
     *
     * @param values by property, in their Java types or as a store gives them back
     */
    public static String of(VertexType type, List<String> fields, Map<?, ?> values) {
        Map<String, @Nullable Object> key = new LinkedHashMap<>();
        for (String field : fields) {
            int index = type.indexOf(field);
            Object value =
                    index < 0 ? values.get(field) : typed(type.properties().get(index), values.get(field));
            boolean byValue = isDecimal(type.properties(), field)
                    || (value instanceof BigDecimal && type.identity().fields().contains(field));
            if (value != null) {
                key.put(field, canonical(value, byValue));
            }
        }
        return Json.text(key);
    }

    /** The key that those properties of an edge give, without its ends. */
    public static String of(EdgeType type, List<String> fields, Map<String, Object> values) {
        Map<String, @Nullable Object> key = new LinkedHashMap<>();
        for (String field : fields) {
            if (values.containsKey(field)) {
                key.put(field, canonical(values.get(field), isDecimal(type.properties(), field)));
            }
        }
        return Json.text(key);
    }

    /** The properties that key a vertex, in order: its identity, or without a schema all by name. */
    public static List<String> fieldsOf(VertexType type) {
        return type.identity().mode() == Identity.Mode.SCHEMALESS
                ? type.properties().stream().map(Property::name).sorted().toList()
                : type.identity().fields();
    }

    /** A stored value in its property's Java type, or as it is if it does not fit. */
    public static @Nullable Object typed(Property property, @Nullable Object stored) {
        Object typed = Convert.to(property.type(), property.itemType(), stored);
        if (typed instanceof Invalid
                && (property.type() == PropertyType.DATETIME || property.itemType() == PropertyType.DATETIME)) {
            typed = Convert.to(property.type(), property.itemType(), instants(stored));
        }
        return typed == null || typed instanceof Invalid ? stored : typed;
    }

    /** An offset can take an instant into the year 0 or 10000, whose text no source may give. */
    private static @Nullable Object instants(@Nullable Object stored) {
        if (stored instanceof List<?> items) {
            return items.stream().<@Nullable Object>map(GraphKeys::instants).toList();
        }
        try {
            return stored instanceof String text ? Instant.parse(text) : stored;
        } catch (DateTimeException e) {
            return stored;
        }
    }

    /** Whether that property is declared as a decimal or a list of them. An untyped decimal counts as its text. */
    public static boolean isDecimal(List<Property> properties, String name) {
        int index = Property.indexOf(properties, name);
        return index >= 0
                && (properties.get(index).type() == PropertyType.DECIMAL
                        || properties.get(index).itemType() == PropertyType.DECIMAL);
    }

    /** The spelling that a value has in a key, where decimals count either by value or as they are written. */
    public static @Nullable Object canonical(@Nullable Object value, boolean decimalsByValue) {
        if (value instanceof BigDecimal decimal && decimalsByValue) {
            return decimal.stripTrailingZeros();
        }
        if (value instanceof Double number && number == 0) {
            return 0.0;
        }
        if (value instanceof List<?> list) {
            List<@Nullable Object> items = new ArrayList<>();
            list.forEach(item -> items.add(canonical(item, decimalsByValue)));
            return items;
        }
        if (value instanceof Map<?, ?> map) {
            Map<String, @Nullable Object> sorted = new TreeMap<>();
            map.forEach((name, item) -> sorted.put(String.valueOf(name), canonical(item, decimalsByValue)));
            return sorted;
        }
        return value;
    }
}

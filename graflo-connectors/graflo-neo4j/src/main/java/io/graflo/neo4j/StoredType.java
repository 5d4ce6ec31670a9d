package io.graflo.neo4j;

import io.graflo.runtime.schema.Property;
import io.graflo.runtime.schema.PropertyType;
import io.graflo.runtime.schema.StorageLayout;
import io.graflo.spi.GraphKeys;
import io.graflo.spi.TypeKey;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * What the database records of a vertex or edge type: its key, and the names that it and its properties are stored
 * under. A name never changes once it is given. One thread adds names while another writes rows.
 */
final class StoredType {
    private static final String EXACT = "__exact";

    private final String name;
    private final boolean firstLayout;
    private final Map<String, String> properties = new ConcurrentHashMap<>();

    /** For each decimal property, the one that holds its exact text. */
    private final Map<String, String> exactTexts = new ConcurrentHashMap<>();

    private @Nullable TypeKey key;

    /**
     * @param name the label or relationship type
     * @param firstLayout whether layout 1 stored it, with the manifest's names and with decimals as text
     */
    StoredType(String name, boolean firstLayout) {
        this.name = name;
        this.firstLayout = firstLayout;
    }

    static StoredType fromJson(Map<?, ?> json) {
        StoredType type = new StoredType(String.valueOf(json.get("name")), Boolean.TRUE.equals(json.get("layout_1")));
        texts(json.get("properties"), type.properties);
        texts(json.get("exact"), type.exactTexts);
        if (json.get("key") instanceof String key) {
            type.key = TypeKey.fromJson(key);
        } else if (json.get("identity") instanceof Map<?, ?> identity) {
            type.key = FirstLayout.vertexKey(identity);
        }
        return type;
    }

    private static void texts(@Nullable Object json, Map<String, String> into) {
        ((Map<?, ?>) Objects.requireNonNull(json))
                .forEach((property, stored) -> into.put(property.toString(), stored.toString()));
    }

    Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("name", name);
        json.put("layout_1", firstLayout);
        json.put("properties", new TreeMap<>(properties));
        json.put("exact", new TreeMap<>(exactTexts));
        if (key != null && key.spellings() != null) {
            json.put("key", key.toJson());
        } else if (key != null) {
            Map<String, String> identity = new LinkedHashMap<>();
            key.fields().forEach((field, types) -> identity.put(field, types.get(0)));
            json.put("identity", identity);
        }
        return json;
    }

    String name() {
        return name;
    }

    /** The label or relationship type, as Cypher. */
    String cypher() {
        return Neo4jEncoding.quote(name);
    }

    boolean isFirstLayout() {
        return firstLayout;
    }

    /** Null if none is recorded. */
    @Nullable
    TypeKey key() {
        return key;
    }

    void key(TypeKey key) {
        this.key = key;
    }

    /** Gives a stored name to each of those properties that has none, and returns the decimals among them. */
    List<String> declare(List<Property> declared, StorageLayout layout) {
        for (Property property : declared) {
            String own = property.name();
            if (!properties.containsKey(own)) {
                properties.put(own, free(Neo4jEncoding.name(firstLayout ? own : layout.nameOf(own))));
            }
        }
        List<String> decimals = new ArrayList<>();
        for (Property property : declared) {
            boolean decimal = property.type() == PropertyType.DECIMAL || property.itemType() == PropertyType.DECIMAL;
            if (decimal && !exactTexts.containsKey(property.name())) {
                exactTexts.put(property.name(), free(nameOf(property.name()) + EXACT));
                decimals.add(property.name());
            }
        }
        return decimals;
    }

    /** The properties that have stored names. */
    Set<String> propertyNames() {
        return Set.copyOf(properties.keySet());
    }

    /** Frees the stored names of all but these properties, once no node or relationship has them. */
    void keepOnly(List<Property> declared) {
        properties.keySet().removeIf(property -> Property.indexOf(declared, property) < 0);
        exactTexts.keySet().removeIf(property -> !GraphKeys.isDecimal(declared, property));
    }

    private String free(String wanted) {
        String free = wanted;
        while (properties.containsValue(free) || exactTexts.containsValue(free)) {
            free += "_";
        }
        return free;
    }

    String nameOf(String property) {
        String stored = properties.get(property);
        return stored == null ? Neo4jEncoding.name(property) : stored;
    }

    /** The property that holds the exact text of that one, or null if it was never a decimal. */
    @Nullable
    String exactNameOf(String property) {
        return exactTexts.get(property);
    }

    /** The properties of a node or relationship under the manifest's names, as they were written. */
    Map<String, Object> decodeAll(Map<String, Object> stored) {
        Map<String, Object> rest = new HashMap<>(stored);
        Map<String, Object> values = new HashMap<>();
        rest.keySet().removeAll(List.of(Neo4jEncoding.KEY, Neo4jEncoding.LONG_IDENTITY, Neo4jEncoding.CREATED));
        properties.forEach((property, name) -> {
            String exact = exactNameOf(property);
            Object held = rest.remove(name);
            values.compute(
                    property,
                    (unused, none) -> Neo4jEncoding.decode(
                            exact == null ? held : DecimalEncoding.decode(held, rest.remove(exact))));
        });
        rest.forEach((name, held) -> {
            String property = String.valueOf(Neo4jEncoding.decode(name));
            if (!properties.containsKey(property)) {
                values.compute(property, (unused, none) -> Neo4jEncoding.decode(held));
            }
        });
        return values;
    }

    /** The expression for a property of {@code n}. */
    String property(String property) {
        return "n." + Neo4jEncoding.quote(nameOf(property));
    }
}

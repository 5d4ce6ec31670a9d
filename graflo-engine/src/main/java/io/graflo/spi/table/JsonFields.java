package io.graflo.spi.table;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Reads the members of a parsed JSON object. An absent list, map or flag is empty or false. The methods throw {@link
 * IllegalArgumentException} for a member of the wrong kind.
 */
public record JsonFields(@Nullable Object json) {
    /** A member, or null if it is absent. */
    public <T> @Nullable T optional(String key, Class<T> type) {
        return json instanceof Map<?, ?> map && map.get(key) == null ? null : get(key, type);
    }

    /** A member that must be there. */
    public <T> T get(String key, Class<T> type) {
        Object value = json instanceof Map<?, ?> map ? map.get(key) : null;
        if (value == null || !type.isInstance(value)) {
            throw new IllegalArgumentException("'" + key + "' is missing or of the wrong kind");
        }
        return type.cast(value);
    }

    /** Text that must be there. */
    public String text(String key) {
        return get(key, String.class);
    }

    /** An integer that must be there. */
    public long number(String key) {
        return get(key, Long.class);
    }

    /** Whether a member is true. */
    public boolean flag(String key) {
        return Objects.requireNonNullElse(optional(key, Boolean.class), false);
    }

    /** The items of a list, as text. */
    public List<String> texts(String key) {
        return objects(key, item -> String.valueOf(item.json()));
    }

    /** The items of a list. */
    public <T> List<T> objects(String key, Function<JsonFields, T> reader) {
        List<?> items = optional(key, List.class);
        return items == null
                ? List.of()
                : items.stream().map(JsonFields::new).map(reader).toList();
    }

    /** The members of an object, as text. */
    public Map<String, String> textMap(String key) {
        Map<String, String> texts = new LinkedHashMap<>();
        Map<?, ?> members = optional(key, Map.class);
        if (members != null) {
            members.forEach((name, value) -> texts.put(String.valueOf(name), String.valueOf(value)));
        }
        return texts;
    }
}

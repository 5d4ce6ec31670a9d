package io.graflo.files.singer;

import io.graflo.runtime.schema.PropertyType;
import io.graflo.spi.ColumnProfile;
import io.graflo.spi.source.StreamSchema;
import io.graflo.spi.source.StreamSchema.Field;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads what a tap's SCHEMA messages say of a stream. */
final class SchemaMessages {
    private SchemaMessages() {}

    /** That schema after another message. A field whose type it changes has none. */
    static StreamSchema merge(StreamSchema known, Map<?, ?> message) {
        Map<String, Field> all = new LinkedHashMap<>();
        known.fields().forEach(field -> all.put(field.name(), field));
        if (message.get("schema") instanceof Map<?, ?> schema
                && schema.get("properties") instanceof Map<?, ?> properties) {
            properties.forEach((name, definition) -> all.merge(
                    String.valueOf(name),
                    field(String.valueOf(name), definition),
                    (before, now) -> before.equals(now)
                            ? now
                            : new Field(
                                    now.name(),
                                    PropertyType.ANY,
                                    ColumnProfile.EMPTY,
                                    before.holdsMap() || now.holdsMap())));
        }
        Object named = message.get("key_properties");
        List<String> own = named instanceof List<?> names
                ? names.stream().map(String::valueOf).toList()
                : named instanceof String name ? List.of(name) : known.key();
        return new StreamSchema(own, List.copyOf(all.values()));
    }

    private static Field field(String name, @Nullable Object definition) {
        Set<String> kinds = new HashSet<>();
        collect(definition, kinds);
        String kind =
                kinds.size() == 1 ? kinds.iterator().next() : kinds.equals(Set.of("integer", "number")) ? "number" : "";
        PropertyType type = switch (kind) {
            case "integer" -> PropertyType.INT;
            case "boolean" -> PropertyType.BOOL;
            case "string" -> PropertyType.STRING;
            case "date-time" -> PropertyType.DATETIME;
            case "date" -> PropertyType.DATE;
            case "decimal" -> PropertyType.DECIMAL;
            default -> PropertyType.ANY;
        };
        int profile = switch (kind) {
            case "number" -> ColumnProfile.DECIMAL;
            case "object", "array" -> ColumnProfile.NESTED;
            default -> 0;
        };
        return new Field(name, type, new ColumnProfile(profile, 0, 0), kinds.isEmpty() || kinds.contains("object"));
    }

    /** Adds the kinds of value that a JSON Schema allows, but for null. The format of text is a kind. */
    private static void collect(@Nullable Object definition, Set<String> kinds) {
        if (!(definition instanceof Map<?, ?> schema)) {
            return;
        }
        Stream.of("anyOf", "oneOf").map(schema::get).forEach(options -> {
            if (options instanceof List<?> list) {
                list.forEach(option -> collect(option, kinds));
            }
        });
        String format = String.valueOf(schema.get("format"));
        Object type = schema.get("type");
        for (Object each : type instanceof List<?> list ? list : type == null ? List.of() : List.of(type)) {
            boolean decimal = format.endsWith("decimal") && ("string".equals(each) || "number".equals(each));
            // An unsigned 64-bit column of the source.
            boolean vast = "integer".equals(each)
                    && schema.get("maximum") instanceof Number maximum
                    && maximum.doubleValue() > Long.MAX_VALUE;
            boolean dated = "string".equals(each) && (format.equals("date-time") || format.equals("date"));
            kinds.add(decimal || vast ? "decimal" : dated ? format : String.valueOf(each));
        }
        kinds.remove("null");
    }
}

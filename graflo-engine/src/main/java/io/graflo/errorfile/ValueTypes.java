package io.graflo.errorfile;

import java.math.BigDecimal;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.OffsetTime;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Carries values that JSON has no type for through the error file. Each is written as text, and a second tree of the
 * record's shape names its type: {@code {"day": "2031-05-01"}} has the types {@code {"day": "date"}}.
 */
final class ValueTypes {
    private record TextType<T>(String name, Class<T> type, Function<T, String> printer, Function<String, T> parser) {
        String print(Object value) {
            return printer.apply(type.cast(value));
        }
    }

    private static final List<TextType<?>> TYPES = List.of(
            new TextType<>("decimal", BigDecimal.class, ValueTypes::decimalText, BigDecimal::new),
            new TextType<>("date", LocalDate.class, Object::toString, LocalDate::parse),
            new TextType<>("timestamp", Instant.class, Object::toString, Instant::parse),
            new TextType<>("local_timestamp", LocalDateTime.class, Object::toString, LocalDateTime::parse),
            new TextType<>("offset_timestamp", OffsetDateTime.class, Object::toString, OffsetDateTime::parse),
            new TextType<>("zoned_timestamp", ZonedDateTime.class, Object::toString, ZonedDateTime::parse),
            new TextType<>("time", LocalTime.class, Object::toString, LocalTime::parse),
            new TextType<>("offset_time", OffsetTime.class, Object::toString, OffsetTime::parse),
            new TextType<>("uuid", UUID.class, Object::toString, UUID::fromString),
            new TextType<>("base64", byte[].class, Base64.getEncoder()::encodeToString, Base64.getDecoder()::decode));

    private static final int LONGEST_PLAIN_SCALE = 1000;

    private ValueTypes() {}

    private static String decimalText(BigDecimal decimal) {
        return decimal.scale() >= 0 && decimal.scale() <= LONGEST_PLAIN_SCALE
                ? decimal.toPlainString()
                : decimal.toString();
    }

    private static @Nullable TextType<?> typeOf(@Nullable Object value) {
        if (value != null && !(value instanceof String)) {
            for (TextType<?> type : TYPES) {
                if (type.type().isInstance(value)) {
                    return type;
                }
            }
        }
        return null;
    }

    /** The value with text in the place of each value in it that JSON has no type for. */
    static @Nullable Object toJson(@Nullable Object value) {
        if (value instanceof Map<?, ?> map) {
            Map<String, @Nullable Object> fields = new LinkedHashMap<>();
            map.forEach((name, field) -> fields.put(String.valueOf(name), toJson(field)));
            return fields;
        } else if (value instanceof Collection<?> items) {
            return items.stream().map(ValueTypes::toJson).toList();
        } else if (value instanceof Float narrow) {
            return narrow.doubleValue();
        }
        TextType<?> type = typeOf(value);
        return type == null || value == null ? value : type.print(value);
    }

    /** The types of what {@link #toJson} turns into text, or null if there is no such value. */
    static @Nullable Object of(@Nullable Object value) {
        if (value instanceof Map<?, ?> map) {
            Map<String, @Nullable Object> types = new LinkedHashMap<>();
            map.forEach((name, field) -> types.put(String.valueOf(name), of(field)));
            types.values().removeIf(Objects::isNull);
            return types.isEmpty() ? null : types;
        } else if (value instanceof Collection<?> items) {
            List<@Nullable Object> types = new ArrayList<>();
            items.forEach(item -> types.add(of(item)));
            return types.stream().allMatch(Objects::isNull) ? null : types;
        }
        TextType<?> type = typeOf(value);
        return type == null ? null : type.name();
    }

    /** Undoes {@link #toJson}. A value that a user has edited into something else stays as it is written. */
    static @Nullable Object restore(@Nullable Object json, @Nullable Object types) {
        if (json instanceof Map<?, ?> map && types instanceof Map<?, ?> fieldTypes) {
            Map<Object, @Nullable Object> fields = new LinkedHashMap<>();
            map.forEach((name, field) -> fields.put(name, restore(field, fieldTypes.get(name))));
            return fields;
        } else if (json instanceof List<?> list && types instanceof List<?> itemTypes) {
            List<@Nullable Object> items = new ArrayList<>(list);
            for (int i = 0; i < Math.min(items.size(), itemTypes.size()); i++) {
                items.set(i, restore(items.get(i), itemTypes.get(i)));
            }
            return items;
        }
        for (TextType<?> type : TYPES) {
            if (type.name().equals(types) && json instanceof String text) {
                try {
                    return type.parser().apply(text);
                } catch (IllegalArgumentException | DateTimeException edited) {
                    return text;
                }
            }
        }
        return json;
    }
}

package io.graflo.runtime.call;

import io.graflo.runtime.Invalid;
import io.graflo.runtime.input.Fields;
import io.graflo.runtime.input.Views;
import io.graflo.runtime.schema.PropertyType;
import io.graflo.runtime.value.Convert;
import io.graflo.runtime.value.Values;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Converts values to parameter types that no property has. Each conversion gives null, the value or an Invalid. */
public final class Arguments {
    private static final Invalid NULL = new Invalid("null, which a primitive parameter cannot take");

    private Arguments() {}

    /** Refuses null, for a primitive. */
    public static Object required(@Nullable Object converted) {
        return converted == null ? NULL : converted;
    }

    /** The refusal, saying which of several inputs it concerns; they count from 1. */
    public static Invalid ofInput(int number, Invalid invalid) {
        return new Invalid("input " + number + ": " + invalid.cause());
    }

    /** Converts to an {@link Integer}, {@link Short} or {@link Byte}, as that has 32, 16 or 8 bits. */
    public static @Nullable Object toInt(@Nullable Object value, int bits) {
        Object converted = Convert.toInt(value);
        if (!(converted instanceof Long number)) {
            return converted;
        }
        if (number << -bits >> -bits != number) {
            return new Invalid("does not fit " + bits + " bits");
        }
        if (bits == Integer.SIZE) {
            return number.intValue();
        }
        return bits == Short.SIZE ? (Object) number.shortValue() : (Object) number.byteValue();
    }

    /** Converts to the nearest {@link Float}. */
    public static @Nullable Object toFloat(@Nullable Object value) {
        Object converted = Convert.toFloat(value);
        if (!(converted instanceof Double number)) {
            return converted;
        }
        float narrow = number.floatValue();
        if (narrow == 0 && number != 0) {
            return new Invalid("too close to zero for a float");
        }
        return Float.isInfinite(narrow) && !number.isInfinite() ? new Invalid("too large for a float") : narrow;
    }

    /** Converts to a {@link BigInteger}. */
    public static @Nullable Object toBigInteger(@Nullable Object value) {
        Object converted = Convert.toDecimal(value);
        if (!(converted instanceof BigDecimal decimal)) {
            return converted;
        }
        return decimal.stripTrailingZeros().scale() > 0 ? new Invalid("not a whole number") : decimal.toBigInteger();
    }

    /** Converts to a {@link Number}. Text gives a float if it has a point or an exponent, and else an integer. */
    public static @Nullable Object toNumber(@Nullable Object value) {
        if (value instanceof Number) {
            return Values.normalize(value);
        }
        boolean whole =
                value instanceof String text && text.indexOf('.') < 0 && text.indexOf('e') < 0 && text.indexOf('E') < 0;
        return whole ? Convert.toInt(value) : Convert.toFloat(value);
    }

    /** Converts to a {@link Character}. */
    public static @Nullable Object toChar(@Nullable Object value) {
        Object converted = Convert.toText(value);
        if (!(converted instanceof String text)) {
            return converted;
        }
        return text.length() == 1 ? text.charAt(0) : text.isEmpty() ? null : new Invalid("not a single character");
    }

    /** Converts to the constant of that name, or else to the only one whose name differs just in letter case. */
    public static @Nullable Object toEnum(@Nullable Object value, Enum<?>[] constants) {
        if (value == null || (value instanceof String text && text.isBlank())) {
            return null;
        }
        String name = value.toString().trim();
        Object similar = null;
        int count = 0;
        for (Enum<?> constant : constants) {
            if (constant.name().equals(name)) {
                return constant;
            } else if (constant.name().equalsIgnoreCase(name)) {
                similar = constant;
                count++;
            }
        }
        return count == 1 ? similar : new Invalid("not one of " + Arrays.toString(constants));
    }

    /** Accepts null and instances of the class. */
    public static @Nullable Object toInstance(@Nullable Object value, Class<?> type) {
        Object plain = value instanceof ObjectFields<?> fields ? fields.source() : Values.normalize(value);
        return plain == null || type.isInstance(plain) ? plain : new Invalid("not a " + type.getSimpleName());
    }

    /** Converts to a {@link List} of converted items. */
    public static @Nullable Object toList(@Nullable Object value, Function<@Nullable Object, @Nullable Object> item) {
        if (!(value instanceof List<?> list)) {
            return Convert.toList(value, PropertyType.ANY);
        }
        List<@Nullable Object> items = new ArrayList<>(list.size());
        for (Object each : list) {
            Object converted = item.apply(each);
            if (converted instanceof Invalid invalid) {
                return new Invalid("item " + items.size() + " is " + Values.describe(each) + ": " + invalid.cause());
            }
            items.add(converted);
        }
        return items;
    }

    /** Turns a converted list into a {@link Set} in the same order. */
    public static @Nullable Object toSet(@Nullable Object converted) {
        return converted instanceof List<?> list ? Collections.unmodifiableSet(new LinkedHashSet<>(list)) : converted;
    }

    /** Turns a converted list into an array of the type of the empty one. */
    public static @Nullable Object toArray(@Nullable Object converted, Object[] empty) {
        return converted instanceof List<?> list ? list.toArray(empty) : converted;
    }

    /** A constant map of these keys and values, which alternate, with the type that its parameter has. */
    @SuppressWarnings("unchecked") // The compiler has checked each entry.
    public static <K, V> Map<K, V> mapOf(@Nullable Object... keysAndValues) {
        return (Map<K, V>) Values.mapOf(keysAndValues);
    }

    /** A copy of a row, at any depth, that holds only values and may be changed. */
    @SuppressWarnings("unchecked") // A map stays a map.
    public static Map<String, Object> copy(Map<String, ?> row) {
        return (Map<String, Object>)
                Objects.requireNonNull(ReturnedValues.toValue(Views.copy(row), byte[].class, byte[]::clone));
    }

    /**
     * The converted value of a column that has either of two spellings, for a component of a record.
     *
     * @throws IllegalArgumentException if the row has no such column, or its value does not convert
     */
    public static @Nullable Object column(
            Map<String, ?> row,
            String table,
            String name,
            String otherName,
            Function<@Nullable Object, @Nullable Object> convert) {
        Object value = Fields.orElse(Fields.get(row, name), Fields.get(row, otherName));
        if (value == Fields.MISSING) {
            throw new IllegalArgumentException("'" + table + "' has no column '" + name + "'; it has " + row.keySet());
        }
        Object converted = convert.apply(value);
        if (converted instanceof Invalid invalid) {
            throw new IllegalArgumentException("column '" + name + "' of '" + table + "' holds "
                    + Values.describe(value) + ": " + invalid.cause());
        }
        return converted;
    }

    /** Converts to a {@link Map} of converted values. */
    public static @Nullable Object toMap(@Nullable Object value, Function<@Nullable Object, @Nullable Object> item) {
        if (!(value instanceof Map<?, ?> map)) {
            return value == null ? null : new Invalid("not a map");
        }
        Map<Object, @Nullable Object> entries = new LinkedHashMap<>();
        for (Map.Entry<?, ?> entry : map.entrySet()) {
            Object converted = item.apply(entry.getValue());
            if (converted instanceof Invalid invalid) {
                return new Invalid("entry " + Values.describe(entry.getKey()) + ": " + invalid.cause());
            }
            entries.put(entry.getKey(), converted);
        }
        return entries;
    }
}

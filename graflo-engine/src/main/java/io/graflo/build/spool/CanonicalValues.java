package io.graflo.build.spool;

import io.graflo.json.JsonBuffer;
import io.graflo.runtime.value.Convert;
import io.graflo.spi.ByteBuilder;
import io.graflo.spi.DataType;
import io.graflo.spi.table.PhysicalValues;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.temporal.Temporal;
import java.util.Collection;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Writes values so that equal ones have equal bytes, whichever source or store they come from. */
final class CanonicalValues {
    private CanonicalValues() {}

    /** A decimal, without the zeros that end its fraction. */
    static void putDecimal(long unscaled, int scale, ByteBuilder out) {
        long digits = unscaled;
        int places = scale;
        while (places > 0 && digits % 10 == 0) {
            digits /= 10;
            places--;
        }
        out.put(places);
        out.putLong(digits);
    }

    /** A value that is converted to its column's type. */
    static void put(DataType type, Object value, ByteBuilder out) {
        if (!type.isScalar()) {
            putNested(value, out);
        } else if (value instanceof BigDecimal decimal) {
            BigDecimal least = decimal.stripTrailingZeros();
            if (Math.max(least.precision(), least.precision() - least.scale()) <= DataType.LONG_DIGITS + 1
                    && least.scale() <= DataType.LONG_DIGITS
                    && least.movePointRight(Math.max(0, least.scale()))
                                    .toBigInteger()
                                    .bitLength()
                            < Long.SIZE) {
                int scale = Math.max(0, least.scale());
                putDecimal(least.movePointRight(scale).longValueExact(), scale, out);
            } else {
                out.put(-1);
                putText(least.toString(), out);
            }
        } else if (value instanceof Long
                || value instanceof Double
                || value instanceof Boolean
                || value instanceof Temporal) {
            out.putLong(PhysicalValues.number(value));
        } else {
            putText(value.toString(), out);
        }
    }

    /** Equal numbers have one spelling, and that of an integer or a date is what a column of text would hold. */
    static String keyText(@Nullable Object value) {
        if (value instanceof Number
                && !(value instanceof Long)
                && Convert.toDecimal(value) instanceof BigDecimal number) {
            BigDecimal least = number.stripTrailingZeros();
            return Math.abs(least.scale()) <= DataType.MAX_DIGITS ? least.toPlainString() : least.toString();
        }
        // Stores keep times to the microsecond.
        return value instanceof Instant || value instanceof LocalDateTime
                ? "@" + PhysicalValues.number(value)
                : String.valueOf(value);
    }

    /** A database sorts the keys of JSON and spells its numbers in its own way. */
    private static void putNested(@Nullable Object value, ByteBuilder out) {
        if (value instanceof Map<?, ?> map) {
            Map<String, @Nullable Object> sorted = new TreeMap<>();
            map.forEach((name, member) -> sorted.put(String.valueOf(name), member));
            out.put('{');
            sorted.forEach((name, member) -> {
                putText(name, out);
                putNested(member, out);
            });
            out.put('}');
        } else if (value instanceof Collection<?> items) {
            out.put('[');
            items.forEach(item -> putNested(item, out));
            out.put(']');
        } else if (value instanceof Number && Convert.toDecimal(value) instanceof BigDecimal number) {
            out.put('#');
            putText(number.stripTrailingZeros().toString(), out);
        } else {
            out.put('"');
            putText(JsonBuffer.text(value), out);
        }
    }

    static void putText(String text, ByteBuilder out) {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        out.putSized(bytes, 0, bytes.length);
    }
}

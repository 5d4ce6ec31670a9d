package io.graflo.runtime.value;

import io.graflo.runtime.Invalid;
import java.io.Serial;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A JSON number, such as 12345678901234567.89, whose digits the nearest double does not give back. A conversion to a
 * decimal, an integer or text reads the digits. To all else it is that double, as {@link Values#normalize} makes it;
 * or a decimal if, like 1e400, it is beyond the range of doubles.
 */
public final class WideFloat extends Number {
    @Serial
    private static final long serialVersionUID = 1L;

    private final String digits;
    private final double nearest;

    /** The number that the text spells, which that double is nearest to. */
    public WideFloat(String digits, double nearest) {
        this.digits = digits;
        this.nearest = nearest;
    }

    /** The value with each wide float in it, at any depth, as a decimal. */
    public static @Nullable Object toDecimals(@Nullable Object value) {
        if (value instanceof Map<?, ?> map) {
            Map<Object, @Nullable Object> fields = new LinkedHashMap<>();
            // The entries of a record's row are normalized, and so rounded; what it gives by name is not.
            map.keySet().forEach(name -> fields.put(name, toDecimals(map.get(name))));
            return fields;
        } else if (value instanceof List<?> items) {
            return items.stream().map(WideFloat::toDecimals).toList();
        }
        return value instanceof WideFloat wide ? wide.exact() : value;
    }

    /** A decimal, or its text if no decimal has such an exponent. */
    private Object exact() {
        try {
            return new BigDecimal(digits);
        } catch (NumberFormatException beyondAnyExponent) {
            return digits;
        }
    }

    /** The nearest double, or an {@link Invalid}. */
    Object toFloat() {
        return NumberConversions.inRange(nearest, false);
    }

    Number normalized() {
        if (toFloat() instanceof Double number) {
            return number;
        }
        return exact() instanceof BigDecimal decimal ? decimal : this;
    }

    @Override
    public double doubleValue() {
        return nearest;
    }

    @Override
    public float floatValue() {
        return (float) nearest;
    }

    @Override
    public long longValue() {
        return (long) nearest;
    }

    @Override
    public int intValue() {
        return (int) nearest;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof WideFloat wide && digits.equals(wide.digits);
    }

    @Override
    public int hashCode() {
        return digits.hashCode();
    }

    /** The number as it was written. */
    @Override
    public String toString() {
        return digits;
    }
}

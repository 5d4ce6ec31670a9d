package io.graflo.json;

import io.graflo.runtime.value.WideFloat;
import java.math.BigDecimal;

/** Says what becomes of a JSON number, such as 12345678901234567.89, whose digits the nearest double does not give back. */
public interface WideFloats {
    /** The nearest double. */
    WideFloats ROUNDED = (literal, nearest) -> nearest;

    /** The same number as a decimal, if a decimal can have its exponent. */
    WideFloats DECIMAL = (literal, nearest) -> {
        try {
            return new BigDecimal(literal);
        } catch (NumberFormatException beyondAnyExponent) {
            return literal;
        }
    };

    /** A {@link WideFloat}, which a {@link JsonBuffer} writes as it was read. */
    WideFloats VERBATIM = WideFloat::new;

    /** As {@link #DECIMAL}, for every number that its double would spell otherwise. */
    WideFloats AS_SPELLED = new WideFloats() {
        @Override
        public Object of(String literal, double nearest) {
            return DECIMAL.of(literal, nearest);
        }

        @Override
        public boolean keepsSpelling() {
            return true;
        }
    };

    /** The value for that number. */
    Object of(String literal, double nearest);

    /** Whether it also decides for a number that its double gives back in another spelling, such as 19.90. */
    default boolean keepsSpelling() {
        return false;
    }
}

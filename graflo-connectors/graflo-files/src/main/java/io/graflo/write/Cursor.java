package io.graflo.write;

import io.graflo.runtime.Invalid;
import io.graflo.runtime.value.Convert;
import io.graflo.runtime.value.Ordering;
import io.graflo.spool.Spelling;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.temporal.Temporal;
import org.jspecify.annotations.Nullable;

/**
 * A cursor's value, in the order that it means: text that spells a number or a time counts as that, so that 10 follows 9
 * and zones do not matter.
 *
 * @param value a {@code BigDecimal}, an {@code Instant} or a {@code String}
 */
record Cursor(Object value) implements Comparable<Cursor> {
    private static final int MAX_NUMBER_LENGTH = 100;

    static Cursor of(Object value) {
        Object meant = null;
        if (value instanceof String text) {
            if (Spelling.mayBeDated(text)) {
                meant = Convert.toDateTime(text);
            } else if (text.length() <= MAX_NUMBER_LENGTH && Spelling.scaleOf(text) >= 0) {
                meant = new BigDecimal(text);
            }
        } else if (value instanceof Temporal) {
            meant = Convert.toDateTime(value);
        } else if (value instanceof Number) {
            meant = Convert.toDecimal(value);
        }
        return new Cursor(meant == null || meant instanceof Invalid ? value.toString() : meant);
    }

    /** The higher of the two. */
    static @Nullable Cursor max(@Nullable Cursor one, @Nullable Cursor other) {
        return one == null || (other != null && other.compareTo(one) > 0) ? other : one;
    }

    /** Whether both are numbers, both times or both text. */
    boolean isLike(Cursor other) {
        return value.getClass() == other.value.getClass();
    }

    /** Text that {@link #of} reads as this cursor, and that is the same for equal ones. */
    String text() {
        return value instanceof BigDecimal number ? number.stripTrailingZeros().toPlainString() : value.toString();
    }

    /** Of unlike values, text is the lowest, so that a stray "n/a" never becomes the maximum. */
    @Override
    public int compareTo(Cursor other) {
        if (value instanceof BigDecimal one && other.value instanceof BigDecimal two) {
            return one.compareTo(two);
        }
        if (value instanceof Instant one && other.value instanceof Instant two) {
            return one.compareTo(two);
        }
        if (value instanceof String one && other.value instanceof String two) {
            return Ordering.ofText(one, two);
        }
        return Integer.compare(rank(), other.rank());
    }

    private int rank() {
        return value instanceof String ? 0 : value instanceof BigDecimal ? 1 : 2;
    }
}

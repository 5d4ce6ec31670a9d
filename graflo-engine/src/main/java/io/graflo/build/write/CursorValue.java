package io.graflo.build.write;

import io.graflo.build.spool.CellSpelling;
import io.graflo.runtime.dataset.Write;
import io.graflo.runtime.value.Convert;
import io.graflo.runtime.value.Ordering;
import io.graflo.runtime.value.Values;
import io.graflo.spi.RunStoppedException;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A cursor's value, in the order that it means: text that spells a number or a time counts as that, so that 10 follows 9
 * and zones do not matter.
 *
 * @param value a {@code BigDecimal}, an {@code Instant} or a {@code String}
 * @param text what {@link #of} reads as this cursor
 */
public record CursorValue(Object value, String text) implements Comparable<CursorValue> {
    private static final Pattern NUMBER = Pattern.compile("[-+]?\\d{1,100}(\\.\\d{1,100})?");

    /** The cursor that a value is. Times count to the microsecond, as stores keep them. */
    public static CursorValue of(Object value) {
        Object meant = value instanceof Number
                        || (value instanceof String text
                                && !CellSpelling.mayBeDated(text)
                                && NUMBER.matcher(text).matches())
                ? Convert.toDecimal(value)
                : Convert.toDateTime(value);
        if (meant instanceof Instant time) {
            Instant micros = time.truncatedTo(ChronoUnit.MICROS);
            return new CursorValue(micros, value instanceof String text ? text : micros.toString());
        } else if (meant instanceof BigDecimal number) {
            return new CursorValue(number, value instanceof String text ? text : number.toPlainString());
        }
        return new CursorValue(value.toString(), value.toString());
    }

    /** The cursor of that text, or null for none. */
    static @Nullable CursorValue parse(@Nullable String text) {
        return text == null || text.isEmpty() ? null : of(text);
    }

    /** The higher of the two. */
    static @Nullable CursorValue max(@Nullable CursorValue one, @Nullable CursorValue other) {
        return one == null || (other != null && other.compareTo(one) > 0) ? other : one;
    }

    /** Whether the first is known to be lower than the second. */
    static boolean isBelow(@Nullable CursorValue one, @Nullable CursorValue other) {
        return one != null && other != null && one.compareTo(other) < 0;
    }

    /** Whether it spells neither a number nor a time. */
    boolean isText() {
        return value instanceof String;
    }

    /** Whether both are numbers, both times or both text. */
    boolean isLike(CursorValue other) {
        return value.getClass() == other.value.getClass();
    }

    /** Text that is the same for equal cursors. */
    String canonical() {
        return value instanceof BigDecimal number ? number.stripTrailingZeros().toPlainString() : value.toString();
    }

    /**
     * The lowest cursor within the lookback of this one.
     *
     * @throws RunStoppedException if the lookback is not in its unit
     */
    CursorValue lookingBack(Write write) {
        String lookback = write.lookback();
        if (lookback == null) {
            return this;
        }
        boolean duration = lookback.startsWith("P");
        if (duration && value instanceof Instant time) {
            return of(time.minus(Duration.parse(lookback)));
        } else if (!duration && value instanceof BigDecimal number) {
            return of(number.subtract(new BigDecimal(lookback)));
        }
        throw new RunStoppedException("write.lookback is a " + (duration ? "duration" : "number") + ", but the cursor '"
                + write.cursor() + "' holds " + Values.describe(text)
                + "; a time takes a duration such as 3d, and a number takes a number");
    }

    /** Unlike values meet only in a column that is declared as text, where they are ordered as text. */
    @Override
    public int compareTo(CursorValue other) {
        if (value instanceof BigDecimal one && other.value instanceof BigDecimal two) {
            return one.compareTo(two);
        }
        if (value instanceof Instant one && other.value instanceof Instant two) {
            return one.compareTo(two);
        }
        return isText() || other.isText() ? Ordering.ofText(text, other.text) : 0;
    }
}

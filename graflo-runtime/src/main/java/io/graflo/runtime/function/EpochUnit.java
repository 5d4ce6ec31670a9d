package io.graflo.runtime.function;

import io.graflo.runtime.Invalid;
import io.graflo.runtime.value.Values;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.temporal.ChronoUnit;
import java.util.List;

/** What a number of {@code parse_epoch} counts: a fraction of a second since 1970, or a spreadsheet's days. */
public final class EpochUnit {
    /** Each is a thousandth of the one before. */
    private static final List<String> SINCE_1970 = List.of("s", "ms", "us", "ns");

    private static final String EXCEL = "excel";
    private static final BigDecimal FIRST_SECOND = seconds("0001-01-01T00:00:00Z");
    private static final BigDecimal END_SECOND = seconds("+10000-01-01T00:00:00Z");
    private static final LocalDateTime DAY_ZERO = LocalDateTime.of(1899, 12, 30, 0, 0);
    private static final BigDecimal MILLIS_PER_DAY = BigDecimal.valueOf(86_400_000);
    private static final int END_DAY = 2_958_466;

    /** Excel counts 29 February 1900, which never was. */
    private static final int FALSE_LEAP_DAY = 60;

    private static final Invalid OUT_OF_RANGE = new Invalid("beyond the years 1 to 9999; check the unit");
    private static final Invalid NO_SUCH_DAY =
            new Invalid("no such date: Excel's days run from 1 to 2958465, without 60");

    private final String name;

    private EpochUnit(String name) {
        this.name = name;
    }

    /**
     * The unit of that name.
     *
     * @throws IllegalArgumentException if there is none
     */
    public static EpochUnit of(String name) {
        if (!SINCE_1970.contains(name) && !name.equals(EXCEL)) {
            throw new IllegalArgumentException(
                    "unknown unit " + Values.describe(name) + "; write s, ms, us, ns or excel");
        }
        return new EpochUnit(name);
    }

    private static BigDecimal seconds(String instant) {
        return BigDecimal.valueOf(Instant.parse(instant).getEpochSecond());
    }

    /** An {@link Instant}, for a spreadsheet's days a {@link LocalDateTime}, or an {@link Invalid}. */
    Object toTime(BigDecimal count) {
        if (name.equals(EXCEL)) {
            return ofDays(count);
        }
        BigDecimal seconds = count.movePointLeft(3 * SINCE_1970.indexOf(name)).setScale(9, RoundingMode.HALF_EVEN);
        if (seconds.compareTo(FIRST_SECOND) < 0 || seconds.compareTo(END_SECOND) >= 0) {
            return OUT_OF_RANGE;
        }
        BigDecimal whole = seconds.setScale(0, RoundingMode.FLOOR);
        return Instant.ofEpochSecond(
                whole.longValue(), seconds.subtract(whole).unscaledValue().longValue());
    }

    /** To the millisecond, which is as fine as a spreadsheet's times are. */
    private static Object ofDays(BigDecimal days) {
        if (days.compareTo(BigDecimal.ONE) < 0
                || days.compareTo(BigDecimal.valueOf(END_DAY)) >= 0
                || days.intValue() == FALSE_LEAP_DAY) {
            return NO_SUCH_DAY;
        }
        long millis = days.multiply(MILLIS_PER_DAY)
                .setScale(0, RoundingMode.HALF_EVEN)
                .longValue();
        return DAY_ZERO.plusDays(days.intValue() < FALSE_LEAP_DAY ? 1 : 0).plus(millis, ChronoUnit.MILLIS);
    }
}

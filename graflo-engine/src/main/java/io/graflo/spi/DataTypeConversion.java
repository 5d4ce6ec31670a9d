package io.graflo.spi;

import io.graflo.runtime.Invalid;
import io.graflo.runtime.call.Arguments;
import io.graflo.runtime.value.Convert;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.UUID;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Converts values as declared properties are, and holds them to the limits that columns add. */
final class DataTypeConversion {
    private static final Pattern TIME = Pattern.compile("\\d\\d:\\d\\d(:\\d\\d(\\.\\d+)?)?");
    private static final Pattern BASE64 = Pattern.compile("[A-Za-z0-9+/]*+={0,2}");

    /** Microseconds since 1970 fill a {@code long} at about this many seconds. */
    private static final long MAX_SECONDS = Long.MAX_VALUE / 1_000_000 - 1;

    /** Any time in a year nearer than this has fewer. */
    private static final int MAX_YEAR = 200_000;

    private DataTypeConversion() {}

    static @Nullable Object to(DataType type, Object value) {
        return switch (type.kind()) {
            case BOOLEAN -> Convert.toBool(value);
            case SMALLINT -> integer(value, Short.MAX_VALUE, type);
            case INTEGER -> integer(value, Integer.MAX_VALUE, type);
            case BIGINT -> Convert.toInt(value);
            case REAL -> real(Convert.toFloat(value), type);
            case DOUBLE -> Convert.toFloat(value);
            case DECIMAL -> decimal(value, type);
            case TEXT -> text(value, type);
            case DATE -> date(Convert.toDate(value), type);
            case TIME ->
                Convert.toText(value) instanceof String text
                                && TIME.matcher(text).matches()
                        ? text
                        : unfit(type);
            case TIMESTAMP -> instant(value, type);
            case LOCAL_TIMESTAMP ->
                value instanceof LocalDateTime time && Math.abs(time.getYear()) < MAX_YEAR
                        ? time
                        : local(instant(value, type));
            case UUID -> Convert.toUuid(value);
            case BINARY ->
                value instanceof String text
                                && text.length() % 4 == 0
                                && BASE64.matcher(text).matches()
                        ? text
                        : new Invalid("not bytes in Base64");
            case JSON -> value;
            case LIST -> Arguments.toList(value, type.element()::convert);
        };
    }

    private static Invalid unfit(DataType type) {
        return new Invalid("beyond what " + type + " holds");
    }

    private static @Nullable Object integer(Object value, long most, DataType type) {
        Object converted = Convert.toInt(value);
        return converted instanceof Long number && (number > most || number < -most - 1) ? unfit(type) : converted;
    }

    private static @Nullable Object real(@Nullable Object converted, DataType type) {
        return converted instanceof Double number && !number.equals(Double.valueOf(Float.toString(number.floatValue())))
                ? unfit(type)
                : converted;
    }

    private static @Nullable Object decimal(Object value, DataType type) {
        if (value instanceof BigDecimal same && same.scale() == type.scale() && same.precision() <= type.precision()) {
            return same;
        }
        Object converted = Convert.toDecimal(value);
        if (type.precision() == 0 || !(converted instanceof BigDecimal number)) {
            return converted;
        }
        boolean fits = (number.scale() <= type.scale()
                        || number.stripTrailingZeros().scale() <= type.scale())
                && (number.signum() == 0 || number.precision() - number.scale() <= type.precision() - type.scale());
        return fits ? number.setScale(type.scale(), RoundingMode.UNNECESSARY) : unfit(type);
    }

    private static @Nullable Object text(Object value, DataType type) {
        if (value instanceof String same && (type.precision() == 0 || same.length() <= type.precision())) {
            return same;
        }
        Object converted = value instanceof LocalDateTime time
                ? DateTimeFormatter.ISO_LOCAL_DATE_TIME.format(time)
                : Convert.toText(value);
        boolean tooLong = type.precision() > 0
                && converted instanceof String text
                && text.codePointCount(0, text.length()) > type.precision();
        return tooLong ? unfit(type) : converted;
    }

    private static @Nullable Object date(@Nullable Object converted, DataType type) {
        return converted instanceof LocalDate date && Math.abs(date.toEpochDay()) > Integer.MAX_VALUE
                ? unfit(type)
                : converted;
    }

    private static @Nullable Object instant(Object value, DataType type) {
        Object converted = Convert.toDateTime(value);
        return converted instanceof Instant time && Math.abs(time.getEpochSecond()) > MAX_SECONDS
                ? unfit(type)
                : converted;
    }

    private static @Nullable Object local(@Nullable Object converted) {
        return converted instanceof Instant time ? LocalDateTime.ofInstant(time, ZoneOffset.UTC) : converted;
    }
}

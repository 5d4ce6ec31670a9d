package io.graflo.runtime.value;

import io.graflo.runtime.Invalid;
import io.graflo.runtime.schema.PropertyType;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalQueries;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Converts values to property types, losing nothing and guessing nothing. Each method gives null, the converted value
 * or an {@link Invalid}. For every type but text, text is trimmed first, and is null if nothing is left.
 */
public final class Convert {
    private static final Invalid NEGATIVE = new Invalid("negative; declare INT to allow that");
    private static final Invalid NOT_A_BOOLEAN = new Invalid("not one of true, false, t, f, yes, no, y, n, 1 and 0");
    private static final Invalid NOT_TEXT = new Invalid("not text, a number, a boolean, a date or a UUID");
    private static final Invalid NOT_A_UUID = new Invalid("not a UUID of 8-4-4-4-12 hexadecimal digits");
    private static final Invalid NOT_A_LIST = new Invalid("not a list; split of graflo.text makes one from text");
    private static final Invalid OUT_OF_RANGE = new Invalid("beyond the years that a date can hold");
    private static final List<String> TRUE_WORDS = List.of("true", "t", "yes", "y", "1");
    private static final List<String> FALSE_WORDS = List.of("false", "f", "no", "n", "0");

    private Convert() {}

    /** Converts to any type. The item type counts for lists only, and without one their items are untyped. */
    public static @Nullable Object to(PropertyType type, @Nullable PropertyType itemType, @Nullable Object value) {
        return switch (type) {
            case ANY -> Values.normalize(value);
            case INT -> toInt(value);
            case UINT -> toUint(value);
            case FLOAT, DOUBLE -> toFloat(value);
            case DECIMAL -> toDecimal(value);
            case BOOL -> toBool(value);
            case STRING -> toText(value);
            case DATE -> toDate(value);
            case DATETIME -> toDateTime(value);
            case UUID -> toUuid(value);
            case LIST -> toList(value, itemType == null ? PropertyType.ANY : itemType);
        };
    }

    /** Converts to a {@link Long}. */
    public static @Nullable Object toInt(@Nullable Object value) {
        if (value == null || value instanceof Long) {
            return value;
        }
        return value instanceof String text ? NumberConversions.textToInt(text) : NumberConversions.toInt(value);
    }

    /** Converts to a {@link Long} that is not negative. */
    public static @Nullable Object toUint(@Nullable Object value) {
        Object result = toInt(value);
        return result instanceof Long number && number < 0 ? NEGATIVE : result;
    }

    /** Converts to a {@link Double}. */
    public static @Nullable Object toFloat(@Nullable Object value) {
        if (value == null || value instanceof Double) {
            return value;
        }
        if (value instanceof Long number) {
            return NumberConversions.longToFloat(number);
        }
        return value instanceof String text ? NumberConversions.textToFloat(text) : NumberConversions.toFloat(value);
    }

    /** Converts to a {@link BigDecimal}. */
    public static @Nullable Object toDecimal(@Nullable Object value) {
        if (value instanceof String text) {
            return NumberConversions.textToDecimal(text);
        }
        return value == null ? null : NumberConversions.toDecimal(value);
    }

    /** Converts to a {@link Boolean}. */
    public static @Nullable Object toBool(@Nullable Object value) {
        if (value == null || value instanceof Boolean) {
            return value;
        }
        if (value instanceof String text) {
            String word = trim(text).toLowerCase(Locale.ROOT);
            if (TRUE_WORDS.contains(word)) {
                return true;
            }
            return FALSE_WORDS.contains(word) ? false : word.isEmpty() ? null : NOT_A_BOOLEAN;
        }
        return Values.normalize(value) instanceof Long bit && (bit == 0 || bit == 1) ? bit == 1 : NOT_A_BOOLEAN;
    }

    /** Converts to a {@link String}. */
    public static @Nullable Object toText(@Nullable Object value) {
        return value == null || value instanceof String ? value : otherToText(value);
    }

    private static Object otherToText(Object value) {
        if (value instanceof Double || value instanceof Float) {
            return FloatText.of(Values.widen((Number) value));
        }
        if (value instanceof BigDecimal decimal) {
            // Only the zeros that an exponent stands for can make the text longer than the value.
            boolean vast = NumberConversions.plainLength(decimal) - decimal.precision() > NumberConversions.MAX_DIGITS;
            return vast ? NumberConversions.TOO_LONG : decimal.toPlainString();
        }
        if (value instanceof Number
                || value instanceof Boolean
                || value instanceof UUID
                || value instanceof LocalDate) {
            return value.toString();
        }
        if (value instanceof LocalTime time) {
            return DateTimeFormatter.ISO_LOCAL_TIME.format(time);
        }
        return value instanceof Temporal && toDateTime(value) instanceof Instant time ? time.toString() : NOT_TEXT;
    }

    /** Converts to a {@link LocalDate}. A timestamp converts if it is midnight at its own offset, or is an object and midnight in UTC. */
    public static @Nullable Object toDate(@Nullable Object value) {
        if (value == null || value instanceof LocalDate) {
            return value;
        }
        if (value instanceof String untrimmed) {
            String text = trim(untrimmed);
            return text.isEmpty() ? null : DateText.toDate(text);
        }
        if (value instanceof Temporal time && LocalTime.MIDNIGHT.equals(time.query(TemporalQueries.localTime()))) {
            return Objects.requireNonNullElse(time.query(TemporalQueries.localDate()), DateText.NOT_A_DATE);
        }
        return toDateTime(value) instanceof Instant instant ? instantToDate(instant) : DateText.NOT_A_DATE;
    }

    private static Object instantToDate(Instant instant) {
        if (instant.getNano() != 0 || instant.getEpochSecond() % 86_400 != 0) {
            return DateText.HAS_TIME;
        }
        long day = instant.getEpochSecond() / 86_400;
        boolean held = day >= LocalDate.MIN.toEpochDay() && day <= LocalDate.MAX.toEpochDay();
        return held ? LocalDate.ofEpochDay(day) : OUT_OF_RANGE;
    }

    /** Converts to an {@link Instant}. No zone means UTC, and no time means midnight. */
    public static @Nullable Object toDateTime(@Nullable Object value) {
        if (value == null || value instanceof Instant) {
            return value;
        }
        if (value instanceof String untrimmed) {
            String text = trim(untrimmed);
            return text.isEmpty() ? null : DateText.toInstant(text);
        }
        if (value instanceof LocalDate date) {
            return date.atStartOfDay().toInstant(ZoneOffset.UTC);
        }
        if (value instanceof LocalDateTime local) {
            return local.toInstant(ZoneOffset.UTC);
        }
        if (value instanceof OffsetDateTime offset) {
            return offset.toInstant();
        }
        return value instanceof ZonedDateTime zoned ? zoned.toInstant() : DateText.NOT_A_TIMESTAMP;
    }

    /** Converts to a {@link UUID}. */
    public static @Nullable Object toUuid(@Nullable Object value) {
        if (!(value instanceof String untrimmed)) {
            return value == null || value instanceof UUID ? value : NOT_A_UUID;
        }
        String text = trim(untrimmed);
        if (text.length() != 36) {
            return text.isEmpty() ? null : NOT_A_UUID;
        }
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if ((i == 8 || i == 13 || i == 18 || i == 23) ? c != '-' : !HexFormat.isHexDigit(c)) {
                return NOT_A_UUID;
            }
        }
        return UUID.fromString(text);
    }

    /** Converts to an unmodifiable {@link List}, which may hold nulls. One bad item fails the whole list. */
    public static @Nullable Object toList(@Nullable Object value, PropertyType itemType) {
        if (!(value instanceof List<?> list)) {
            return value == null || (value instanceof String text && trim(text).isEmpty()) ? null : NOT_A_LIST;
        }
        List<@Nullable Object> items = new ArrayList<>(list.size());
        for (Object item : list) {
            Object converted = to(itemType, null, item);
            if (converted instanceof Invalid invalid) {
                return new Invalid("item " + items.size() + " is " + Values.describe(item) + ": " + invalid.cause());
            }
            items.add(converted);
        }
        return Collections.unmodifiableList(items);
    }

    /** Without the spaces, tabs and line ends around it. */
    static String trim(String text) {
        int from = 0;
        int to = text.length();
        while (from < to && isPadding(text.charAt(from))) {
            from++;
        }
        while (from < to && isPadding(text.charAt(to - 1))) {
            to--;
        }
        return text.substring(from, to);
    }

    private static boolean isPadding(char c) {
        return c <= ' ' && (c == ' ' || c == '\t' || c == '\r' || c == '\n');
    }
}

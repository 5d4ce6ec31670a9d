package io.graflo.runtime.function;

import io.graflo.runtime.Invalid;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQueries;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Turns what a {@link DatePattern} reads into values. */
final class ParsedTimestamps {
    private static final Invalid NO_DATE = new Invalid("the pattern reads no whole date");
    private static final Invalid NO_TIME = new Invalid("the pattern reads no time");
    private static final Invalid SKIPPED = new Invalid("no such time in this zone: the clocks went forward over it");
    private static final Invalid REPEATED = new Invalid(
            "ambiguous: the clocks went back, so this time came twice;" + " set earlier to true or false to choose");

    private static final long FIRST_SECOND = LocalDateTime.MIN.toEpochSecond(ZoneOffset.UTC);
    private static final long LAST_SECOND = LocalDateTime.MAX.toEpochSecond(ZoneOffset.UTC);

    private ParsedTimestamps() {}

    /** The result for the fields read, null for a blank value, or an {@link Invalid}. An integer is read as its digits, and a date or a time needs no reading. */
    static @Nullable Object read(
            @Nullable Object value, DatePattern pattern, TextLocale locale, Function<TemporalAccessor, Object> result) {
        Object written = value instanceof String ? value : Arithmetic.integer(value);
        if (written == null) {
            return value instanceof Temporal known
                    ? result.apply(fields(known))
                    : value == null ? null : FailureCauses.NOT_TEXT;
        }
        String text = StringSplitting.trim(written.toString(), null);
        if (text.isEmpty()) {
            return null;
        }
        TemporalAccessor fields = pattern.parse(text, locale.locale());
        return fields == null ? pattern.mismatch() : result.apply(fields);
    }

    /** The fields of a date or a time. An instant has those of UTC, or none if no date can hold its year. */
    static TemporalAccessor fields(Temporal known) {
        return known instanceof Instant instant
                        && instant.getEpochSecond() >= FIRST_SECOND
                        && instant.getEpochSecond() <= LAST_SECOND
                ? instant.atOffset(ZoneOffset.UTC)
                : known;
    }

    static Object date(TemporalAccessor fields) {
        LocalDate date = fields.query(TemporalQueries.localDate());
        return date == null ? NO_DATE : date;
    }

    static Object time(TemporalAccessor fields) {
        LocalTime time = fields.query(TemporalQueries.localTime());
        return time == null ? NO_TIME : DateTimeFormatter.ISO_LOCAL_TIME.format(time);
    }

    static Object instant(TemporalAccessor fields, ZoneId defaultZone, @Nullable Object earlier) {
        LocalDate date = fields.query(TemporalQueries.localDate());
        if (date == null) {
            return NO_DATE;
        }
        ZoneId written = fields.query(TemporalQueries.offset());
        ZoneId zone = written != null
                ? written
                : Objects.requireNonNullElse(fields.query(TemporalQueries.zoneId()), defaultZone);
        LocalTime time = fields.query(TemporalQueries.localTime());
        if (time == null) {
            return date.atStartOfDay(zone).toInstant();
        }
        LocalDateTime local = date.atTime(time);
        List<ZoneOffset> offsets = zone.getRules().getValidOffsets(local);
        if (offsets.size() < 2) {
            return offsets.isEmpty() ? SKIPPED : local.toInstant(offsets.get(0));
        }
        return earlier instanceof Boolean first ? local.toInstant(offsets.get(first ? 0 : 1)) : REPEATED;
    }
}

package io.graflo.runtime.function;

import io.graflo.runtime.Invalid;
import java.text.ParsePosition;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQueries;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A checked pattern for dates and times, in the letters of {@link DateTimeFormatter}. It reads strictly. */
public final class DatePattern {
    /** Two-digit years run from here for a century, as in POSIX and Python. Java would read 99 as 2099. */
    private static final int FIRST_SHORT_YEAR = 1969;

    private final String pattern;
    private final DateTimeFormatter formatter;
    private final Invalid mismatch;

    private DatePattern(String pattern, DateTimeFormatter formatter) {
        this.pattern = pattern;
        this.formatter = formatter;
        this.mismatch = new Invalid("not an existing date or time of the form " + pattern);
    }

    /**
     * Checks and compiles a pattern such as {@code dd.MM.yyyy HH:mm}.
     *
     * @throws IllegalArgumentException if it is malformed, cannot give a date or a time, or holds a common slip
     */
    public static DatePattern of(String pattern) {
        String letters = withoutQuotedText(pattern);
        refuseSlips(letters);
        DatePattern result = new DatePattern(pattern, compile(pattern, letters));
        String sample = result.formatter.format(ZonedDateTime.of(2031, 11, 23, 14, 35, 46, 0, ZoneId.of("UTC")));
        TemporalAccessor read = result.parse(sample, Locale.ENGLISH);
        refuse(
                read == null
                        || (read.query(TemporalQueries.localDate()) == null
                                && read.query(TemporalQueries.localTime()) == null),
                "the pattern reads neither a whole date, as yyyy-MM-dd does, nor a time, as HH:mm does");
        return result;
    }

    /** The pattern with blanks in place of its quoted text. */
    private static String withoutQuotedText(String pattern) {
        StringBuilder letters = new StringBuilder();
        boolean quoted = false;
        for (int i = 0; i < pattern.length(); i++) {
            char c = pattern.charAt(i);
            quoted ^= c == '\'';
            letters.append(quoted ? ' ' : c);
        }
        return letters.toString();
    }

    private static void refuseSlips(String letters) {
        refuse(has(letters, "%[a-zA-Z]"), "% codes are not supported; write a pattern such as yyyy-MM-dd HH:mm:ss");
        refuse(has(letters, "T"), "T is not a pattern letter; put literal text in single quotes: 'T'");
        refuse(has(letters, "Y") && !has(letters, "w"), "Y is the year of a numbered week; write yyyy for the year");
        refuse(
                has(letters, "D") && has(letters, "[MLm]") && !has(letters, "DDD"),
                "D is the day of the year; write dd for the day of the month");
        refuse(has(letters, "[Hhk]:?M|M:s"), "M is the month; write mm for minutes");
        refuse(
                has(letters, "m") && (!has(letters, "[HhKk]") || (has(letters, "d") && !has(letters, "[ML]"))),
                "m is the minute; write MM for the month");
        refuse(
                has(letters, "[hK]") && !has(letters, "[aB]"),
                "h is the hour from 1 to 12; write HH, or add a for AM and PM");
        refuse(has(letters, "S") && !has(letters, "s"), "S is the fraction of a second; write ss for seconds");
    }

    private static boolean has(String letters, String regex) {
        return Pattern.compile(regex).matcher(letters).find();
    }

    private static void refuse(boolean wrong, String message) {
        if (wrong) {
            throw new IllegalArgumentException(message);
        }
    }

    private static DateTimeFormatter compile(String pattern, String letters) {
        DateTimeFormatterBuilder builder = new DateTimeFormatterBuilder().parseCaseInsensitive();
        Matcher shortYear = Pattern.compile("(?<![yu])(yy|uu)(?![yu])").matcher(letters);
        int done = 0;
        while (shortYear.find()) {
            builder.appendPattern(pattern.substring(done, shortYear.start()));
            builder.appendValueReduced(ChronoField.YEAR, 2, 2, FIRST_SHORT_YEAR);
            done = shortYear.end();
        }
        // Strict resolution takes yyyy only together with an era.
        return builder.appendPattern(pattern.substring(done))
                .parseDefaulting(ChronoField.ERA, 1)
                .toFormatter(Locale.ENGLISH)
                .withResolverStyle(ResolverStyle.STRICT);
    }

    /** The fields of the whole text, or null. Unlike the formatter, its {@code Format} view does not throw. */
    @Nullable
    TemporalAccessor parse(String text, Locale locale) {
        ParsePosition position = new ParsePosition(0);
        Object fields = formatter.withLocale(locale).toFormat().parseObject(text, position);
        return position.getIndex() == text.length() ? (TemporalAccessor) fields : null;
    }

    Invalid mismatch() {
        return mismatch;
    }

    @Override
    public String toString() {
        return pattern;
    }
}

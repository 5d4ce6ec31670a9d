package io.graflo.runtime.function;

import static io.graflo.runtime.function.Kind.BOOLEAN;
import static io.graflo.runtime.function.Kind.FLOAT;
import static io.graflo.runtime.function.Kind.INTEGER;
import static io.graflo.runtime.function.Kind.LIST;
import static io.graflo.runtime.function.Kind.NULL;
import static io.graflo.runtime.function.Kind.STRING;
import static io.graflo.runtime.function.Kind.STRINGS;
import static io.graflo.runtime.function.Passed.By.NAME;
import static io.graflo.runtime.function.Passed.By.POSITION;

import io.graflo.runtime.Default;
import io.graflo.runtime.Invalid;
import io.graflo.runtime.Name;
import io.graflo.runtime.value.Convert;
import io.graflo.runtime.value.Values;
import java.math.BigDecimal;
import java.text.Normalizer;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.temporal.Temporal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The module {@code graflo.text}, for everyday cleaning. Null passes through, a function returns an {@link Invalid} to
 * fail, and no result depends on the machine's locale or time zone.
 */
public final class Text {
    private static final Invalid NOTHING_TO_FIND = new Invalid("the text to replace is empty");

    /** Sorting a character's combining marks takes quadratic time. */
    private static final int MAX_MARKS = 1_000;

    private static final Invalid TOO_MANY_MARKS = new Invalid("a character has more than 1,000 combining marks");

    private Text() {}

    /** The text in lower case. */
    @Gives({NULL, STRING})
    public static @Nullable Object lower(@Takes({NULL, STRING}) @Nullable Object value) {
        return StringSplitting.asText(value) instanceof String text ? CaseConversion.lower(text) : nullOrInvalid(value);
    }

    /** The text in upper case. */
    @Gives({NULL, STRING})
    public static @Nullable Object upper(@Takes({NULL, STRING}) @Nullable Object value) {
        return StringSplitting.asText(value) instanceof String text ? CaseConversion.upper(text) : nullOrInvalid(value);
    }

    /** The text without whitespace at its ends, or without the given characters there. */
    @Gives({NULL, STRING})
    public static @Nullable Object strip(
            @Takes({NULL, STRING}) @Nullable Object value, @Default @Takes({NULL, STRING}) @Nullable Object chars) {
        return StringSplitting.asText(value) instanceof String text && StringSplitting.isTextOrNull(chars)
                ? StringSplitting.trim(text, (String) chars)
                : nullOrInvalid(value);
    }

    /** As {@link #lower(Object)}, where the value is known to be text, and so cannot fail. */
    public static @Nullable String lower(@Nullable String text) {
        return text == null ? null : CaseConversion.lower(text);
    }

    /** As {@link #upper(Object)}, where the value is known to be text. */
    public static @Nullable String upper(@Nullable String text) {
        return text == null ? null : CaseConversion.upper(text);
    }

    /** As {@link #strip(Object, Object)}, where both are known to be text. */
    public static @Nullable String strip(@Nullable String text, @Nullable String chars) {
        return text == null ? null : StringSplitting.trim(text, chars);
    }

    /** The text with each occurrence of {@code old} replaced. Both are plain text. */
    @Gives({NULL, STRING})
    public static @Nullable Object replace(
            @Takes({NULL, STRING}) @Nullable Object value,
            @Takes(STRING) @Nullable Object old,
            @Name("new") @Takes(STRING) @Nullable Object replacement) {
        if (StringSplitting.asText(value) instanceof String text
                && StringSplitting.asText(old) instanceof String from
                && StringSplitting.asText(replacement) instanceof String to) {
            return from.isEmpty() ? NOTHING_TO_FIND : text.replace(from, to);
        }
        return nullOrInvalid(value);
    }

    /** The text in a Unicode normalization form, so that text which looks the same is the same. */
    @Gives({NULL, STRING})
    public static @Nullable Object normalize(
            @Takes({NULL, STRING}) @Nullable Object value, @Passed(NAME) @Default("NFC") Normalizer.Form form) {
        if (!(StringSplitting.asText(value) instanceof String text)) {
            return nullOrInvalid(value);
        }
        return StringSplitting.longestRunOfMarks(text) > MAX_MARKS ? TOO_MANY_MARKS : Normalizer.normalize(text, form);
    }

    /** A group of the first match, or null if none matches. By default group 1, or the whole match if there is none. */
    @Gives({NULL, STRING})
    public static @Nullable Object regexExtract(
            @Takes({NULL, STRING}) @Nullable Object value,
            @Passed(NAME) Pattern pattern,
            @Passed(NAME) @Default @Takes({NULL, INTEGER, STRING}) @Nullable Object group) {
        return StringSplitting.asText(value) instanceof String text
                ? BoundedRegex.extract(text, pattern, group)
                : nullOrInvalid(value);
    }

    /** The text with each match replaced. In the replacement, {@code $1} stands for a group. */
    @Gives({NULL, STRING})
    public static @Nullable Object regexReplace(
            @Takes({NULL, STRING}) @Nullable Object value,
            @Passed(NAME) Pattern pattern,
            @Passed(NAME) @Takes(STRING) @Nullable Object replacement) {
        return StringSplitting.asText(value) instanceof String text
                        && StringSplitting.asText(replacement) instanceof String to
                ? BoundedRegex.replace(text, pattern, to)
                : nullOrInvalid(value);
    }

    /** The parts between the separators, each stripped unless told otherwise. Empty text has no parts. */
    @Gives({NULL, LIST})
    public static @Nullable Object split(
            @Takes({NULL, STRING}) @Nullable Object value,
            @Default("','") @Takes(STRING) @Nullable Object sep,
            @Default("true") @Takes(BOOLEAN) @Nullable Object strip) {
        if (!(StringSplitting.asText(value) instanceof String text && sep instanceof String separator)) {
            return nullOrInvalid(value);
        }
        if (!(strip instanceof Boolean stripped)) {
            return FailureCauses.NOT_A_BOOLEAN;
        }
        if (separator.isEmpty()) {
            return FailureCauses.EMPTY_SEPARATOR;
        }
        List<String> parts = StringSplitting.split(text, separator);
        if (stripped) {
            parts.replaceAll(part -> StringSplitting.trim(part, null));
        }
        return parts.size() == 1 && parts.get(0).isEmpty() ? List.of() : Collections.unmodifiableList(parts);
    }

    /** The values, or the items of a single list, as text with {@code sep} between them. Nulls are left out. */
    @Gives({NULL, STRING})
    public static @Nullable Object join(
            @Passed(NAME) @Default("' '") @Takes(STRING) @Nullable Object sep,
            @Passed(POSITION) @Nullable Object first,
            @Passed(POSITION) @Nullable Object... more) {
        if (!(sep instanceof String separator)) {
            return FailureCauses.NOT_TEXT;
        }
        List<@Nullable Object> items = new ArrayList<>();
        items.addAll(more.length == 0 && first instanceof List<?> list ? list : Collections.singletonList(first));
        items.addAll(Arrays.asList(more));
        List<String> texts = new ArrayList<>(items.size());
        for (Object item : items) {
            Object converted = Convert.toText(item);
            if (converted instanceof String text) {
                texts.add(text);
            } else if (converted != null) {
                return converted;
            }
        }
        return texts.isEmpty() ? null : String.join(separator, texts);
    }

    /** The default in place of null or empty text; any other value as it is. */
    public static @Nullable Object defaultIfEmpty(@Nullable Object value, @Name("default") @Nullable Object fallback) {
        return Values.normalizeKeepingDigits(Values.isEmpty(value) ? fallback : value);
    }

    /** Null in place of text that is one of the markers once stripped; any other value as it is. */
    public static @Nullable Object nullIf(
            @Nullable Object value,
            @Default("['', 'N/A', 'n/a', '#N/A', 'NULL', 'null', '\\N']") @Takes(STRINGS) @Nullable Object markers) {
        if (!(markers instanceof List<?> list)) {
            return FailureCauses.NOT_TEXTS;
        }
        return StringSplitting.asText(value) instanceof String text && list.contains(StringSplitting.trim(text, null))
                ? null
                : Values.normalizeKeepingDigits(value);
    }

    /** The {@link LocalDate} that the text holds in the pattern's form. */
    public static @Nullable Object parseDate(
            @Takes({NULL, INTEGER, STRING}) @Nullable Object value,
            @Passed(NAME) DatePattern pattern,
            @Passed(NAME) @Default("en") TextLocale locale) {
        return ParsedTimestamps.read(value, pattern, locale, ParsedTimestamps::date);
    }

    /** The time of day that the text holds in the pattern's form, as text such as {@code 08:30:00}. */
    @Gives({NULL, STRING})
    public static @Nullable Object parseTime(
            @Takes({NULL, INTEGER, STRING}) @Nullable Object value,
            @Passed(NAME) DatePattern pattern,
            @Passed(NAME) @Default("en") TextLocale locale) {
        return ParsedTimestamps.read(value, pattern, locale, ParsedTimestamps::time);
    }

    /**
     * The {@link Instant} that the text holds in the pattern's form. The zone counts when the text names none. A time
     * that came twice, as the clocks went back, fails unless {@code earlier} chooses.
     */
    public static @Nullable Object parseDatetime(
            @Takes({NULL, INTEGER, STRING}) @Nullable Object value,
            @Passed(NAME) DatePattern pattern,
            @Passed(NAME) @Default("UTC") ZoneId zone,
            @Passed(NAME) @Default("en") TextLocale locale,
            @Passed(NAME) @Default @Takes({NULL, BOOLEAN}) @Nullable Object earlier) {
        return ParsedTimestamps.read(value, pattern, locale, fields -> ParsedTimestamps.instant(fields, zone, earlier));
    }

    /**
     * The {@link Instant} that a number, or its text, counts to. A spreadsheet's days are local time, so for them the
     * zone and {@code earlier} count as in {@link #parseDatetime}.
     */
    public static @Nullable Object parseEpoch(
            @Takes({NULL, INTEGER, FLOAT, STRING}) @Nullable Object value,
            @Passed(NAME) EpochUnit unit,
            @Passed(NAME) @Default("UTC") ZoneId zone,
            @Passed(NAME) @Default @Takes({NULL, BOOLEAN}) @Nullable Object earlier) {
        Object count = Convert.toDecimal(value instanceof String text ? StringSplitting.trim(text, null) : value);
        Object time =
                value instanceof Temporal ? value : count instanceof BigDecimal number ? unit.toTime(number) : count;
        return time instanceof Temporal known
                ? ParsedTimestamps.instant(ParsedTimestamps.fields(known), zone, earlier)
                : time;
    }

    /**
     * The number that the text holds as the locale writes it, as a {@link BigDecimal}; or, if not {@code exact}, as the
     * nearest float. A number passes through.
     */
    public static @Nullable Object parseNumber(
            @Takes({NULL, INTEGER, FLOAT, STRING}) @Nullable Object value,
            @Passed(NAME) TextLocale locale,
            @Passed(NAME) @Default("true") @Takes(BOOLEAN) @Nullable Object exact) {
        if (!(StringSplitting.asText(value) instanceof String written)) {
            return value instanceof Number ? Values.normalizeKeepingDigits(value) : nullOrInvalid(value);
        }
        if (!(exact instanceof Boolean asDecimal)) {
            return FailureCauses.NOT_A_BOOLEAN;
        }
        String text = StringSplitting.trim(written, null);
        Object number = text.isEmpty() ? null : locale.parseNumber(text);
        if (asDecimal || !(number instanceof BigDecimal decimal)) {
            return number;
        }
        return DecimalArithmetic.toFloat(decimal);
    }

    private static @Nullable Invalid nullOrInvalid(@Nullable Object value) {
        return value == null ? null : FailureCauses.NOT_TEXT;
    }
}

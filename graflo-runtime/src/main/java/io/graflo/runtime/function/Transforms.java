package io.graflo.runtime.function;

import static io.graflo.runtime.function.Kind.BOOLEAN;
import static io.graflo.runtime.function.Kind.FLOAT;
import static io.graflo.runtime.function.Kind.INTEGER;
import static io.graflo.runtime.function.Kind.INTEGERS;
import static io.graflo.runtime.function.Kind.LIST;
import static io.graflo.runtime.function.Kind.MAP;
import static io.graflo.runtime.function.Kind.NULL;
import static io.graflo.runtime.function.Kind.STRING;
import static io.graflo.runtime.function.Kind.STRINGS;

import io.graflo.runtime.Default;
import io.graflo.runtime.Invalid;
import io.graflo.runtime.value.Values;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The module {@code graflo.util.transform}. A function returns an {@link Invalid} to fail. */
public final class Transforms {
    private static final Invalid NO_NAME = new Invalid("there is no name, only whitespace");
    private static final Invalid NOT_A_MAP = new Invalid("expected a map; call it with strategy: all");

    private Transforms() {}

    /** The part at index {@code keep} when split at {@code sep}, or for a list of indexes those parts joined again. */
    @Gives(STRING)
    public static Object splitKeepPart(
            @Takes(STRING) @Nullable Object s,
            @Default("'/'") @Takes(STRING) @Nullable Object sep,
            @Default("-1") @Takes({INTEGER, INTEGERS}) @Nullable Object keep) {
        if (!(StringSplitting.asText(s) instanceof String text && sep instanceof String separator)) {
            return FailureCauses.NOT_TEXT;
        }
        if (separator.isEmpty()) {
            return FailureCauses.EMPTY_SEPARATOR;
        }
        return keep instanceof Long index
                ? StringSplitting.part(text, separator, index)
                : StringSplitting.parts(text, separator, keep);
    }

    /** The text without the prefix, if it has it. */
    @Gives(STRING)
    public static Object removePrefix(@Takes(STRING) @Nullable Object s, @Takes(STRING) @Nullable Object prefix) {
        return StringSplitting.asText(s) instanceof String text && prefix instanceof String start
                ? StringSplitting.removePrefix(text, start)
                : FailureCauses.NOT_TEXT;
    }

    /** The text without the suffix, if it has it. */
    @Gives(STRING)
    public static Object removeSuffix(@Takes(STRING) @Nullable Object s, @Takes(STRING) @Nullable Object suffix) {
        if (!(StringSplitting.asText(s) instanceof String text && suffix instanceof String end)) {
            return FailureCauses.NOT_TEXT;
        }
        return text.endsWith(end) ? text.substring(0, text.length() - end.length()) : text;
    }

    /** {@code XMLFileV2} as {@code xml_file_v2}. */
    @Gives({NULL, STRING})
    public static @Nullable Object camelToSnake(@Takes({NULL, STRING}) @Nullable Object s) {
        return StringSplitting.asText(s) instanceof String text
                ? CaseConversion.camelToSnake(text)
                : s == null ? null : FailureCauses.NOT_TEXT;
    }

    /** {@code max_rpm} as {@code maxRpm}, or as {@code MaxRpm}. */
    @Gives({NULL, STRING})
    public static @Nullable Object snakeToCamel(
            @Takes({NULL, STRING}) @Nullable Object s, @Default("false") @Takes(BOOLEAN) @Nullable Object upperFirst) {
        if (!(upperFirst instanceof Boolean capital)) {
            return FailureCauses.NOT_A_BOOLEAN;
        }
        return StringSplitting.asText(s) instanceof String text
                ? CaseConversion.snakeToCamel(text, capital)
                : s == null ? null : FailureCauses.NOT_TEXT;
    }

    /** {@code round(float(x), ndigits)}, except that a decimal stays one. */
    @Gives({INTEGER, FLOAT})
    public static Object roundStr(
            @Takes({BOOLEAN, INTEGER, FLOAT, STRING}) @Nullable Object x,
            @Default @Takes({NULL, INTEGER}) @Nullable Object ndigits) {
        return x instanceof String text && ndigits instanceof Long digits
                ? Rounding.roundText(text, digits)
                : Rounding.roundParsed(x instanceof BigDecimal ? x : Builtins.toFloat(x), ndigits);
    }

    /** {@code int(x)}, or {@code x} where that fails. */
    public static @Nullable Object tryInt(@Nullable Object x) {
        Object integer = Builtins.toInt(x);
        return integer instanceof Invalid ? Values.normalizeKeepingDigits(x) : integer;
    }

    /** {@code 2031-4-9} as {@code 2031-04-09T12:00:00Z}. */
    @Gives(STRING)
    public static Object parseDateYahoo(@Takes(STRING) @Nullable Object date0) {
        int date = FixedDateForms.dashed(StringSplitting.asText(date0));
        if (date < 0) {
            return FixedDateForms.NOT_DASHED;
        }
        String padded = date0 instanceof String text && text.length() == 10
                ? text
                : FixedDateForms.toLocalDate(date).toString();
        return padded.concat("T12:00:00Z");
    }

    /** {@code 20310409} and {@code 9:35:52} as {@code 2031-04-09T09:35:52Z}. */
    @Gives(STRING)
    public static Object parseDateIbes(
            @Takes({INTEGER, STRING}) @Nullable Object date0, @Takes(STRING) @Nullable Object time0) {
        int date = FixedDateForms.compact(date0 instanceof LocalDate ? date0 : Builtins.str(date0));
        if (date < 0) {
            return FixedDateForms.NOT_COMPACT;
        }
        String time = FixedDateForms.paddedTime(StringSplitting.asText(time0));
        return time == null ? FixedDateForms.NOT_A_TIME : FixedDateForms.toLocalDate(date) + "T" + time + "Z";
    }

    /** The year, month and day of {@code 2031-04-09}. */
    @Gives(value = LIST, items = 3)
    public static Object parseDateStandard(@Takes(STRING) @Nullable Object inputStr) {
        int date = FixedDateForms.dashed(StringSplitting.asText(inputStr));
        return date < 0 ? FixedDateForms.NOT_DASHED : FixedDateForms.parts(date);
    }

    /** The year, month and day of {@code 20310409}. */
    @Gives(value = LIST, items = 3)
    public static Object parseDateConf(@Takes(STRING) @Nullable Object inputStr) {
        int date = FixedDateForms.compact(inputStr);
        return date < 0 ? FixedDateForms.NOT_COMPACT : FixedDateForms.parts(date);
    }

    /** The seconds from 1970 to midnight UTC of a date such as {@code 2031-04-09}. */
    @Gives(FLOAT)
    public static Object parseDateStandardToEpoch(@Takes(STRING) @Nullable Object inputStr) {
        int date = FixedDateForms.dashed(StringSplitting.asText(inputStr));
        return date < 0
                ? FixedDateForms.NOT_DASHED
                : (Object) (double) (FixedDateForms.toLocalDate(date).toEpochDay() * 86_400);
    }

    /** The surname and the initial of {@code ADKINS NARRA} or {@code /ADKINS/NARRA}. */
    @Gives(value = LIST, items = 2)
    public static Object castIbesAnalyst(@Takes(STRING) @Nullable Object s) {
        if (!(StringSplitting.asText(s) instanceof String text)) {
            return FailureCauses.NOT_TEXT;
        }
        List<String> parts = text.indexOf(' ') >= 0 || text.indexOf('\t') >= 0
                ? StringSplitting.words(text)
                : StringSplitting.split(StringSplitting.removePrefix(text, "/"), "/");
        if (parts.isEmpty()) {
            return NO_NAME;
        }
        String second = parts.size() > 1 ? parts.get(1) : "";
        return List.of(parts.get(0), second.isEmpty() ? "" : Character.toString(second.codePointAt(0)));
    }

    /** {@code Smith, J. R.} as {@code Smith,JR}. */
    @Gives(STRING)
    public static Object standardize(@Takes(STRING) @Nullable Object k) {
        if (!(StringSplitting.asText(k) instanceof String text)) {
            return FailureCauses.NOT_TEXT;
        }
        List<String> parts = StringSplitting.split(text.replace(".", ""), ", ");
        if (parts.size() == 1) {
            return parts.get(0).replace(' ', ',');
        }
        parts.set(1, parts.get(1).replace(" ", ""));
        return String.join(",", parts);
    }

    /** The value's text, trimmed, without a prefix and case-folded; null if nothing is left. */
    @Gives({NULL, STRING})
    public static @Nullable Object normalizedKey(
            @Takes({NULL, BOOLEAN, INTEGER, FLOAT, STRING}) @Nullable Object value,
            @Default @Takes({NULL, STRING}) @Nullable Object stripPrefix,
            @Default("true") @Takes(BOOLEAN) @Nullable Object casefold,
            @Default @Takes({NULL, STRING}) @Nullable Object stripChars) {
        return KeyFunctions.normalized(value, stripPrefix, casefold, stripChars);
    }

    /** What the trimmed text holds between the prefix and the suffix, case-folded; null if it lacks either. */
    @Gives({NULL, STRING})
    public static @Nullable Object affixGatedKey(
            @Takes({NULL, BOOLEAN, INTEGER, FLOAT, STRING}) @Nullable Object value,
            @Default("''") @Takes(STRING) @Nullable Object prefix,
            @Default("''") @Takes(STRING) @Nullable Object suffix,
            @Default("true") @Takes(BOOLEAN) @Nullable Object casefold,
            @Default @Takes({NULL, STRING}) @Nullable Object stripChars) {
        return prefix instanceof String start && suffix instanceof String end
                ? KeyFunctions.betweenAffixes(value, start, end, casefold, stripChars)
                : FailureCauses.NOT_TEXT;
    }

    /** The tag, the separator and the value's trimmed text; null if that is empty. */
    @Gives({NULL, STRING})
    public static @Nullable Object taggedKey(
            @Takes({NULL, BOOLEAN, INTEGER, FLOAT, STRING}) @Nullable Object value,
            @Takes({NULL, STRING}) @Nullable Object tag,
            @Default("':'") @Takes(STRING) @Nullable Object sep) {
        return KeyFunctions.tagged(value, tag, sep);
    }

    /** {@link #normalizedKey} if the gate's text starts with the prefix, and else null. */
    @Gives({NULL, STRING})
    public static @Nullable Object gatedNormalizedKey(
            @Takes({NULL, BOOLEAN, INTEGER, FLOAT, STRING}) @Nullable Object gate,
            @Takes({NULL, BOOLEAN, INTEGER, FLOAT, STRING}) @Nullable Object value,
            @Takes(STRING) @Nullable Object prefix,
            @Default @Takes({NULL, STRING}) @Nullable Object stripPrefix,
            @Default("true") @Takes(BOOLEAN) @Nullable Object casefold,
            @Default @Takes({NULL, STRING}) @Nullable Object stripChars) {
        Object open = KeyFunctions.gate(gate, prefix);
        return open instanceof String ? KeyFunctions.normalized(value, stripPrefix, casefold, stripChars) : open;
    }

    /** {@link #taggedKey} if the gate's text starts with the prefix, and else null. */
    @Gives({NULL, STRING})
    public static @Nullable Object gatedTaggedKey(
            @Takes({NULL, BOOLEAN, INTEGER, FLOAT, STRING}) @Nullable Object gate,
            @Takes({NULL, BOOLEAN, INTEGER, FLOAT, STRING}) @Nullable Object value,
            @Takes({NULL, STRING}) @Nullable Object tag,
            @Default("':'") @Takes(STRING) @Nullable Object sep,
            @Default("''") @Takes(STRING) @Nullable Object prefix) {
        Object open = KeyFunctions.gate(gate, prefix);
        return open instanceof String ? KeyFunctions.tagged(value, tag, sep) : open;
    }

    /** The first of the map's {@code fields} that is neither missing, null nor blank text; else null. */
    public static @Nullable Object coalesceFields(
            @Takes(MAP) @Nullable Object doc, @Takes(STRINGS) @Nullable Object fields) {
        if (!(doc instanceof Map<?, ?> map)) {
            return NOT_A_MAP;
        }
        if (!(fields instanceof List<?> names)) {
            return FailureCauses.NOT_TEXTS;
        }
        Object found = null;
        for (Object name : names) {
            if (!(name instanceof String)) {
                return FailureCauses.NOT_TEXTS;
            }
            if (found == null) {
                Object value = map.get(name);
                found = StringSplitting.asText(value) instanceof String text
                                && StringSplitting.trim(text, null).isEmpty()
                        ? null
                        : value;
            }
        }
        return Values.normalizeKeepingDigits(found);
    }
}

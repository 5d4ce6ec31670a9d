package io.graflo.runtime.function;

import io.graflo.runtime.Invalid;
import io.graflo.runtime.value.Convert;
import java.time.temporal.Temporal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.StringJoiner;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Trims and splits text. */
final class StringSplitting {
    private static final Invalid NO_SUCH_PART = new Invalid("the text has too few parts for the index in keep");
    private static final Invalid BAD_KEEP = new Invalid("expected an integer or a list of integers for keep");

    private StringSplitting() {}

    /** Python's whitespace, which is not that of {@link String#trim} or {@link String#strip}. */
    static boolean isWhitespace(int point) {
        if (point <= ' ') {
            return point >= 0x1c || (point >= '\t' && point <= '\r');
        }
        return point >= 0x85 && (point == 0x85 || Character.isSpaceChar(point));
    }

    /** The text of a date, a time or a UUID, as a {@code STRING} property has it; any other value as it is. */
    static @Nullable Object asText(@Nullable Object value) {
        return value instanceof String || !(value instanceof Temporal || value instanceof UUID)
                ? value
                : Convert.toText(value);
    }

    static boolean isTextOrNull(@Nullable Object value) {
        return value == null || value instanceof String;
    }

    /** Without these code points at either end; without whitespace if they are null. */
    static String trim(String text, @Nullable String points) {
        int from = 0;
        int to = text.length();
        while (from < to && isTrimmed(text.codePointAt(from), points)) {
            from += Character.charCount(text.codePointAt(from));
        }
        while (from < to && isTrimmed(text.codePointBefore(to), points)) {
            to -= Character.charCount(text.codePointBefore(to));
        }
        return text.substring(from, to);
    }

    private static boolean isTrimmed(int point, @Nullable String points) {
        return points == null ? isWhitespace(point) : points.indexOf(point) >= 0;
    }

    /** The most combining marks in a row. Modifier letters count, since some decompose into marks. */
    static int longestRunOfMarks(String text) {
        int longest = 0;
        for (int at = 0, run = 0; at < text.length(); at = text.offsetByCodePoints(at, 1)) {
            int type = Character.getType(text.codePointAt(at));
            boolean mark = type == Character.NON_SPACING_MARK
                    || type == Character.COMBINING_SPACING_MARK
                    || type == Character.MODIFIER_LETTER;
            run = mark ? run + 1 : 0;
            longest = Math.max(longest, run);
        }
        return longest;
    }

    static String removePrefix(String text, String prefix) {
        return text.startsWith(prefix) ? text.substring(prefix.length()) : text;
    }

    /** All parts, empty ones too, for a separator that is not empty. */
    static List<String> split(String text, String separator) {
        List<String> parts = new ArrayList<>();
        int from = 0;
        for (int end = text.indexOf(separator); end >= 0; end = text.indexOf(separator, from)) {
            parts.add(text.substring(from, end));
            from = end + separator.length();
        }
        parts.add(text.substring(from));
        return parts;
    }

    /** One part, without making the others. */
    static Object part(String text, String separator, long index) {
        // Longer separators can overlap, and then a search from the right finds other ones.
        if (index == -1 && separator.length() == 1) {
            return text.substring(text.lastIndexOf(separator.charAt(0)) + 1);
        }
        return partFromLeft(text, separator, index < 0 ? index + countParts(text, separator) : index);
    }

    private static int countParts(String text, String separator) {
        int count = 1;
        for (int at = text.indexOf(separator); at >= 0; at = text.indexOf(separator, at + separator.length())) {
            count++;
        }
        return count;
    }

    private static Object partFromLeft(String text, String separator, long index) {
        int from = 0;
        int end = text.indexOf(separator);
        long passed = 0;
        for (; passed < index && end >= 0; passed++) {
            from = end + separator.length();
            end = text.indexOf(separator, from);
        }
        return passed == index ? text.substring(from, end < 0 ? text.length() : end) : NO_SUCH_PART;
    }

    /** The parts at these indexes, joined again. */
    static Object parts(String text, String separator, @Nullable Object keep) {
        List<String> parts = split(text, separator);
        StringJoiner kept = new StringJoiner(separator);
        for (Object item : keep instanceof List<?> list ? list : Collections.singletonList(keep)) {
            Long index = Arithmetic.integer(item);
            if (index == null) {
                return BAD_KEEP;
            }
            int position = ItemFunctions.position(index, parts.size());
            if (position < 0) {
                return NO_SUCH_PART;
            }
            kept.add(parts.get(position));
        }
        return kept.toString();
    }

    /** The runs of anything but whitespace. */
    static List<String> words(String text) {
        List<String> words = new ArrayList<>();
        int from = 0;
        for (int at = 0; at <= text.length(); at++) {
            if (at == text.length() || isWhitespace(text.charAt(at))) {
                if (from < at) {
                    words.add(text.substring(from, at));
                }
                from = at + 1;
            }
        }
        return words;
    }
}

package io.graflo.codegen.diagnostic;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Pieces of messages. */
public final class MessageText {
    private static final int MAX_QUOTED = 120;
    private static final int MAX_LISTED = 24;

    private MessageText() {}

    /** The text in single quotes, cut if it is very long. */
    public static String quote(String text) {
        return "'" + shorten(text) + "'";
    }

    /** The text, cut if it is very long. */
    public static String shorten(String text) {
        if (text.length() <= MAX_QUOTED) {
            return text;
        }
        return text.substring(0, text.offsetByCodePoints(MAX_QUOTED, -1)) + "...";
    }

    /** {@code 'a', 'b' or 'c'}. */
    public static String oneOf(Collection<String> names) {
        return join(names, " or ");
    }

    /** {@code 'a', 'b' and 'c'}. */
    public static String allOf(Collection<String> names) {
        return join(names, " and ");
    }

    /** {@code 1 field} or {@code 2,000 fields}. */
    public static String count(long number, String noun) {
        return String.format(Locale.ROOT, "%,d %s%s", number, noun, number == 1 ? "" : "s");
    }

    /** A hint for a name that is not among {@code known}: the near one, or else the list after {@code lead}. */
    public static @Nullable String nearOrAll(String written, Collection<String> known, String lead) {
        String near = NameSuggestions.didYouMean(written, known);
        return near != null || known.isEmpty() ? near : lead + " " + allOf(known);
    }

    private static String join(Collection<String> names, String last) {
        List<String> parts = new ArrayList<>(
                names.stream().limit(MAX_LISTED).map(MessageText::quote).toList());
        if (names.size() > MAX_LISTED) {
            parts.add(count(names.size() - MAX_LISTED, "other"));
        }
        int end = parts.size() - 1;
        return end < 1 ? String.join("", parts) : String.join(", ", parts.subList(0, end)) + last + parts.get(end);
    }
}

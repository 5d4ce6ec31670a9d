package io.graflo.runtime.function;

import io.graflo.runtime.Invalid;
import io.graflo.runtime.value.Convert;
import io.graflo.runtime.value.Values;
import java.text.DecimalFormatSymbols;
import java.util.Arrays;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A checked locale: the language of month names, and the way numbers are written. */
public final class TextLocale {
    private final Locale locale;
    private final char decimalMark;
    private final String groupMarks;
    private final boolean groupsInPairs;
    private final Invalid mismatch;

    private TextLocale(Locale locale) {
        DecimalFormatSymbols symbols = DecimalFormatSymbols.getInstance(locale);
        char group = symbols.getGroupingSeparator();
        this.locale = locale;
        this.decimalMark = symbols.getDecimalSeparator();
        // People type the plain forms of these marks, and JDK versions disagree on which form is the locale's.
        this.groupMarks = Character.isSpaceChar(group)
                ? " \u00a0\u202f"
                : group == '\u2019' || group == '\'' ? "'\u2019" : String.valueOf(group);
        this.groupsInPairs = locale.getCountry().equals("IN");
        this.mismatch = new Invalid("not a number as " + locale.toLanguageTag() + " writes it, such as 1"
                + groupMarks.charAt(0) + "234" + decimalMark + "5");
    }

    /**
     * The locale of a language tag such as {@code de} or {@code en-IN}.
     *
     * @throws IllegalArgumentException if Java has no data for it
     */
    public static TextLocale of(String tag) {
        Locale locale = Locale.forLanguageTag(tag.replace('_', '-'));
        // Java drops the malformed end of a tag without a word, so compare it with what was written.
        if (locale.getLanguage().isEmpty()
                || !locale.toLanguageTag().equalsIgnoreCase(tag.replace('_', '-'))
                || !Arrays.asList(Locale.getAvailableLocales()).contains(locale)) {
            throw new IllegalArgumentException(
                    "unknown locale " + Values.describe(tag) + "; write a language tag such as en, de or fr-CH");
        }
        return new TextLocale(locale);
    }

    Locale locale() {
        return locale;
    }

    /** The exact value of trimmed text that is one number, or an {@link Invalid}. */
    @Nullable
    Object parseNumber(String text) {
        StringBuilder plain = new StringBuilder(text.length());
        boolean negative = text.startsWith("-") || text.startsWith("\u2212");
        int start = negative || text.startsWith("+") ? 1 : 0;
        int point = text.indexOf(decimalMark);
        int wholeEnd = point < 0 ? text.length() : point;
        for (int i = start; i < text.length(); i++) {
            char c = text.charAt(i);
            if (Character.isDigit(c)) {
                plain.append(Character.digit(c, 10));
            } else if (i == point) {
                plain.append('.');
            } else if (i > wholeEnd || groupMarks.indexOf(c) < 0) {
                return mismatch;
            }
        }
        boolean grouped = plain.length() < text.length() - start;
        if (grouped
                && !isGrouped(text, start, wholeEnd, 3)
                && !(groupsInPairs && isGrouped(text, start, wholeEnd, 2))) {
            return mismatch;
        }
        boolean hasDigits = plain.length() > (point < 0 ? 0 : 1);
        return hasDigits ? Convert.toDecimal((negative ? plain.insert(0, '-') : plain).toString()) : mismatch;
    }

    /** Whether the marks stand before the last three digits and then at every {@code size}, and nowhere else. */
    private static boolean isGrouped(String text, int from, int to, int size) {
        int nextMark = to - 4;
        for (int i = to - 1; i >= from; i--) {
            if (Character.isDigit(text.charAt(i)) == (i == nextMark)) {
                return false;
            }
            if (i == nextMark) {
                nextMark -= size + 1;
            }
        }
        // 0,125 is a fraction from another locale, and not 125.
        return Character.digit(text.charAt(from), 10) > 0;
    }

    @Override
    public String toString() {
        return locale.toLanguageTag();
    }
}

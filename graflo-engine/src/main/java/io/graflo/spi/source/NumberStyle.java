package io.graflo.spi.source;

import io.graflo.runtime.function.Text;
import io.graflo.runtime.function.TextLocale;
import io.graflo.runtime.value.DecimalText;
import java.math.BigDecimal;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** How a {@code locale} writes numbers. */
public final class NumberStyle {
    private static final Pattern EXPONENT = Pattern.compile("[eE][-+]?\\d+$");

    private final TextLocale locale;

    /** The style of a language tag that the compiler has checked. */
    public NumberStyle(String tag) {
        locale = TextLocale.of(tag);
    }

    /**
     * The number with a decimal point and without grouping, or null if the text is no number in this locale. A plus or a
     * zero in front and an exponent are kept, since they tell a code from a number.
     */
    public @Nullable String plain(String text) {
        int start = text.startsWith("-") || text.startsWith("+") ? 1 : 0;
        int digits = DecimalText.skipDigits(text, start);
        if (digits == text.length()) {
            return digits > start ? text : null;
        }
        int end = text.length();
        if (text.indexOf('e') > 0 || text.indexOf('E') > 0) {
            Matcher exponent = EXPONENT.matcher(text);
            end = exponent.find() ? exponent.start() : end;
        }
        if (!(Text.parseNumber(text.substring(0, end), locale, true) instanceof BigDecimal number)) {
            return null;
        }
        String front = text.startsWith("+") ? "+" : digits > 1 && text.startsWith("0") ? "0" : "";
        return front + number.toPlainString() + text.substring(end);
    }

    /** The language tag. */
    public String tag() {
        return locale.toString();
    }

    /** Why text for which {@link #plain} gives null is no number. */
    public String mismatch() {
        return "not a number as the locale " + locale + " writes it";
    }
}

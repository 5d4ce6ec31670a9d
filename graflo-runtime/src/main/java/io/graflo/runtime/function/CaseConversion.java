package io.graflo.runtime.function;

import java.util.Locale;

/**
 * Changes case by Unicode's rules. Beyond ASCII it goes by code point, because the methods of {@link String} take
 * quadratic time on letters that expand and have a rule of their own for the final sigma.
 */
final class CaseConversion {
    private static final int CAPITAL_SIGMA = 0x3a3;
    private static final int DOTTED_CAPITAL_I = 0x130;
    private static final int DOTLESS_I = 0x131;

    /** The punctuation that may stand inside a word. */
    private static final String MID_WORD =
            "'.:\u00b7\u0387\u055f\u05f4\u2018\u2019\u2024\u2027\ufe13\ufe52\ufe55\uff07\uff0e\uff1a";

    private CaseConversion() {}

    static String lower(String text) {
        int at = 0;
        while (at < text.length() && text.charAt(at) < 0x80 && (char) (text.charAt(at) - 'A') >= 26) {
            at++;
        }
        if (at == text.length()) {
            return text;
        }
        return isAscii(text)
                ? text.toLowerCase(Locale.ROOT)
                : appendLower(text, 0, new StringBuilder()).toString();
    }

    static String upper(String text) {
        if (isAscii(text)) {
            return text.toUpperCase(Locale.ROOT);
        }
        StringBuilder out = new StringBuilder(text.length());
        for (int at = 0; at < text.length(); at = text.offsetByCodePoints(at, 1)) {
            out.append(upper(text.codePointAt(at)));
        }
        return out.toString();
    }

    private static String upper(int point) {
        return Character.toString(point).toUpperCase(Locale.ROOT);
    }

    /** Full case folding. It is the lower case of the upper case, but for the letters singled out here. */
    static String fold(String text) {
        if (isAscii(text)) {
            return text.toLowerCase(Locale.ROOT);
        }
        StringBuilder out = new StringBuilder(text.length());
        for (int at = 0; at < text.length(); at = text.offsetByCodePoints(at, 1)) {
            int point = text.codePointAt(at);
            if (point < 0x80 || point == DOTLESS_I) {
                out.append(Character.toLowerCase((char) point));
            } else if (Character.UnicodeScript.of(point) == Character.UnicodeScript.CHEROKEE) {
                out.appendCodePoint(Character.toUpperCase(point));
            } else {
                // Lowered first, so that the capital sharp s expands as the small one does.
                appendLower(upper(point == DOTTED_CAPITAL_I ? point : Character.toLowerCase(point)), 0, out);
            }
        }
        return out.toString();
    }

    static String camelToSnake(String text) {
        StringBuilder out = new StringBuilder(text.length() + 8);
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (i > 0 && c >= 'A' && c <= 'Z') {
                char before = text.charAt(i - 1);
                boolean startsWord = before != '\n' && i + 1 < text.length() && isSmall(text.charAt(i + 1));
                if (startsWord || isSmall(before) || (before >= '0' && before <= '9')) {
                    out.append('_');
                }
            }
            out.append(c);
        }
        return lower(out.toString());
    }

    static String snakeToCamel(String text, boolean upperFirst) {
        String core = StringSplitting.trim(text, "_");
        int start = text.indexOf(core);
        StringBuilder out = new StringBuilder(text.length()).append(text, 0, start);
        boolean capital = upperFirst;
        for (String word : StringSplitting.split(core, "_")) {
            if (!word.isEmpty()) {
                if (capital) {
                    out.append(title(word.codePointAt(0)));
                }
                appendLower(word, capital ? word.offsetByCodePoints(0, 1) : 0, out);
                capital = true;
            }
        }
        return out.append(text, start + core.length(), text.length()).toString();
    }

    /** The JDK knows title case only for letters that stay one letter; the others follow from their upper case. */
    private static String title(int point) {
        int simple = Character.toTitleCase(point);
        String upper = upper(point);
        if (simple != point || Character.isTitleCase(point) || upper.length() == Character.charCount(point)) {
            return Character.toString(simple);
        }
        if (upper.endsWith("\u0399")) {
            // An iota written below its letter stays there.
            return upper.substring(0, upper.length() - 1) + '\u0345';
        }
        int rest = isCased(upper.charAt(0)) ? 1 : 2;
        return upper.substring(0, rest) + lower(upper.substring(rest));
    }

    private static StringBuilder appendLower(String text, int from, StringBuilder out) {
        for (int at = from; at < text.length(); at = text.offsetByCodePoints(at, 1)) {
            int point = text.codePointAt(at);
            if (point == DOTTED_CAPITAL_I) {
                out.append("i\u0307");
            } else if (point == CAPITAL_SIGMA && hasCasedNeighbour(text, at, -1) && !hasCasedNeighbour(text, at, 1)) {
                out.append('\u03c2');
            } else {
                out.appendCodePoint(Character.toLowerCase(point));
            }
        }
        return out;
    }

    private static boolean hasCasedNeighbour(String text, int from, int step) {
        int at = step > 0 ? from + 1 : from;
        while (step > 0 ? at < text.length() : at > 0) {
            int point = step > 0 ? text.codePointAt(at) : text.codePointBefore(at);
            if (!isIgnorable(point)) {
                return isCased(point);
            }
            at += step * Character.charCount(point);
        }
        return false;
    }

    private static boolean isIgnorable(int point) {
        int type = Character.getType(point);
        return type == Character.NON_SPACING_MARK
                || type == Character.ENCLOSING_MARK
                || type == Character.FORMAT
                || type == Character.MODIFIER_LETTER
                || type == Character.MODIFIER_SYMBOL
                || MID_WORD.indexOf(point) >= 0;
    }

    private static boolean isCased(int point) {
        return Character.isLowerCase(point) || Character.isUpperCase(point) || Character.isTitleCase(point);
    }

    private static boolean isSmall(char c) {
        return c >= 'a' && c <= 'z';
    }

    private static boolean isAscii(String text) {
        int bits = 0;
        for (int i = 0; i < text.length(); i++) {
            bits |= text.charAt(i);
        }
        return bits < 0x80;
    }
}

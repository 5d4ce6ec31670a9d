package io.graflo.graph;

import org.jspecify.annotations.Nullable;

/** The ways in which an identity that is text or untyped can spell a whole number, as bits. */
public final class Spelling {
    /** As in 123. */
    public static final int INTEGER = 1;

    /** As in 123.0. */
    public static final int WHOLE_FLOAT = 2;

    /** As in "123". */
    public static final int DIGITS = 4;

    /** As in "123.0". */
    public static final int DIGITS_POINT_ZERO = 8;

    /** Any value that is no whole number. */
    public static final int OTHER = 16;

    private Spelling() {}

    /** The value's bit, or 0 if it is null or empty. */
    static int of(@Nullable Object value) {
        if (value instanceof String text) {
            return text.isEmpty() ? 0 : text.charAt(0) > '9' ? OTHER : scan(text);
        }
        if (value instanceof Double number) {
            return number == Math.rint(number) ? WHOLE_FLOAT : OTHER;
        }
        return value instanceof Long ? INTEGER : value == null ? 0 : OTHER;
    }

    private static int scan(String text) {
        int at = 0;
        while (at < text.length() && text.charAt(at) >= '0' && text.charAt(at) <= '9') {
            at++;
        }
        if (at == text.length()) {
            return DIGITS;
        }
        if (at == 0 || text.charAt(at++) != '.') {
            return OTHER;
        }
        while (at < text.length() && text.charAt(at) == '0') {
            at++;
        }
        return at == text.length() ? DIGITS_POINT_ZERO : OTHER;
    }
}

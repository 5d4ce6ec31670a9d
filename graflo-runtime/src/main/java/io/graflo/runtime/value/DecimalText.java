package io.graflo.runtime.value;

/**
 * Reads short decimal text without allocating: an optional sign and up to 17 ASCII digits, with an optional point.
 * {@link #scan} packs such a number into a {@code long}, which the other methods take apart.
 */
public final class DecimalText {
    /** What {@link #scan} gives for any other text, which may still be a number. */
    public static final long OTHER = -1;

    /** The greatest exponent for which a double holds the power of ten exactly. */
    public static final int MAX_EXACT_POWER = 22;

    private static final int MAX_DIGITS = 17;
    private static final double[] POWERS = new double[MAX_EXACT_POWER + 1];
    private static final double[] INVERSES = new double[MAX_DIGITS + 2];
    private static final long[] LONG_POWERS = new long[19];

    static {
        POWERS[0] = 1;
        for (int i = 1; i < POWERS.length; i++) {
            POWERS[i] = POWERS[i - 1] * 10;
        }
        for (int i = 0; i < LONG_POWERS.length; i++) {
            LONG_POWERS[i] = (long) POWERS[i];
            INVERSES[i] = 1 / POWERS[i];
        }
    }

    private DecimalText() {}

    /** Whether the text, of any length, is an optional sign, digits with an optional point, and an optional exponent. */
    public static boolean matches(String text) {
        return DecimalDigits.of(text) != null;
    }

    /** The packed number, or {@link #OTHER}. A point needs a digit after it. Decimals are read three at a time. */
    public static long scan(String text) {
        int length = text.length();
        if (length == 0 || length > MAX_DIGITS + 2) {
            return OTHER;
        }
        char first = text.charAt(0);
        int start = first == '-' || first == '+' ? 1 : 0;
        long digits = 0;
        int at = start;
        for (; at < length && (char) (text.charAt(at) - '0') <= 9; at++) {
            digits = digits * 10 + (text.charAt(at) - '0');
        }
        int scale = 0;
        if (at < length) {
            scale = length - at - 1;
            if (text.charAt(at++) != '.' || scale == 0) {
                return OTHER;
            }
        }
        for (; at + 3 <= length; at += 3) {
            int hundreds = text.charAt(at) - '0';
            int tens = text.charAt(at + 1) - '0';
            int ones = text.charAt(at + 2) - '0';
            if ((hundreds | tens | ones | (9 - hundreds) | (9 - tens) | (9 - ones)) < 0) {
                return OTHER;
            }
            digits = digits * 1000 + (hundreds * 100 + tens * 10 + ones);
        }
        for (; at < length; at++) {
            int digit = text.charAt(at) - '0';
            if (digit < 0 || digit > 9) {
                return OTHER;
            }
            digits = digits * 10 + digit;
        }
        int count = length - start - (scale == 0 ? 0 : 1);
        return count == 0 || count > MAX_DIGITS ? OTHER : (digits << 6) | (scale << 1) | (first == '-' ? 1 : 0);
    }

    /** The offset after the ASCII digits that start there. */
    public static int skipDigits(String text, int from) {
        int at = from;
        while (at < text.length() && text.charAt(at) >= '0' && text.charAt(at) <= '9') {
            at++;
        }
        return at;
    }

    /** Whether the text was only a sign and digits. False for {@link #OTHER}. */
    public static boolean isInteger(long packed) {
        return scale(packed) == 0;
    }

    /** The digits without their point, signed. */
    public static long unscaled(long packed) {
        return (packed & 1) == 0 ? packed >>> 6 : -(packed >>> 6);
    }

    /** The count of digits after the point. */
    static int scale(long packed) {
        return (int) (packed >>> 1) & 31;
    }

    /** Whether {@link #toDouble} gives the nearest double. False for {@link #OTHER}. */
    public static boolean roundsOnce(long packed) {
        return packed >>> 6 <= 1L << 53;
    }

    /** The nearest double, if the number {@link #roundsOnce}. */
    public static double toDouble(long packed) {
        double size = (double) (packed >>> 6) / POWERS[scale(packed)];
        return (packed & 1) == 0 ? size : -size;
    }

    /** The number as a double, within four units in the last place. It is quicker than a division. */
    public static double estimate(long packed) {
        double size = (double) (packed >>> 6) * INVERSES[scale(packed)];
        return (packed & 1) == 0 ? size : -size;
    }

    /** Ten to a power from 0 to {@link #MAX_EXACT_POWER}. */
    public static double powerOfTen(int exponent) {
        return POWERS[exponent];
    }

    static long longPowerOfTen(int exponent) {
        return LONG_POWERS[exponent];
    }
}

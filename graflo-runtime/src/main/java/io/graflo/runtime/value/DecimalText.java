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
    private static final long[] LONG_POWERS = new long[19];

    static {
        POWERS[0] = 1;
        for (int i = 1; i < POWERS.length; i++) {
            POWERS[i] = POWERS[i - 1] * 10;
        }
        for (int i = 0; i < LONG_POWERS.length; i++) {
            LONG_POWERS[i] = (long) POWERS[i];
        }
    }

    private DecimalText() {}

    /** Whether the text, of any length, is an optional sign, digits with an optional point, and an optional exponent. */
    public static boolean matches(String text) {
        return Numeral.of(text) != null;
    }

    /** The packed number, or {@link #OTHER}. A point needs a digit after it. */
    public static long scan(String text) {
        int length = text.length();
        if (length == 0 || length > MAX_DIGITS + 2) {
            return OTHER;
        }
        char first = text.charAt(0);
        int start = first == '-' || first == '+' ? 1 : 0;
        long digits = 0;
        int scale = 0;
        for (int i = start; i < length; i++) {
            char c = text.charAt(i);
            if (c >= '0' && c <= '9') {
                digits = digits * 10 + (c - '0');
            } else if (c == '.' && scale == 0 && i < length - 1) {
                scale = length - 1 - i;
            } else {
                return OTHER;
            }
        }
        int count = length - start - (scale == 0 ? 0 : 1);
        return count == 0 || count > MAX_DIGITS ? OTHER : (digits << 6) | (scale << 1) | (first == '-' ? 1 : 0);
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

    /** The number as a double: the nearest if it {@link #roundsOnce}, and else within two units in the last place. */
    public static double toDouble(long packed) {
        double size = (double) (packed >>> 6) / POWERS[scale(packed)];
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

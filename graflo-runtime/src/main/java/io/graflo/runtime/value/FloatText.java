package io.graflo.runtime.value;

import java.nio.charset.StandardCharsets;

/**
 * Writes a float with the fewest digits that read back as the same float, which {@link Double#toString} does not always
 * do on Java 17. The layout is that of {@code builtins.str}: {@code 3.0}, {@code 0.0001}, {@code 1e-05},
 * {@code 1.5e+16}, {@code inf}, {@code nan}.
 */
public final class FloatText {
    /** The most bytes that {@link #write} needs. */
    public static final int MAX_LENGTH = 24;

    private FloatText() {}

    /** The text of the value. */
    public static String of(double value) {
        byte[] buffer = new byte[MAX_LENGTH];
        return new String(buffer, 0, write(value, buffer, 0), StandardCharsets.ISO_8859_1);
    }

    /**
     * Writes the text of the value as ASCII, allocating nothing. The buffer needs {@link #MAX_LENGTH} bytes of room.
     *
     * @return the offset after the last byte written
     */
    public static int write(double value, byte[] buffer, int offset) {
        if (Double.isNaN(value)) {
            return writeWord("nan", buffer, offset);
        }
        int at = offset;
        if (Double.doubleToRawLongBits(value) < 0) {
            buffer[at++] = '-';
        }
        double size = Math.abs(value);
        if (size >= 1e-7 && size < 1e14) {
            // Below 2e15 a step of one is wider than a double's rounding interval: at most one decimal reads back.
            int scale = 14 - ShortestDigits.log10OfPowerOfTwo(Math.getExponent(size));
            double power = DecimalText.powerOfTen(scale);
            double digits = Math.rint(size * power);
            if (digits / power == size) {
                return writeDecimal((long) digits, -scale, buffer, at);
            }
        }
        if (size == 0 || Double.isInfinite(size)) {
            return writeWord(size == 0 ? "0.0" : "inf", buffer, at);
        }
        return ShortestDigits.write(size, buffer, at);
    }

    /** Writes {@code significand * 10^exponent}, which is above zero. */
    static int writeDecimal(long significand, int exponent, byte[] buffer, int at) {
        long digits = significand;
        int last = exponent;
        while (digits % 100_000_000 == 0) {
            digits /= 100_000_000;
            last += 8;
        }
        if (digits % 10_000 == 0) {
            digits /= 10_000;
            last += 4;
        }
        if (digits % 100 == 0) {
            digits /= 100;
            last += 2;
        }
        if (digits % 10 == 0) {
            digits /= 10;
            last++;
        }
        int count = digitCount(digits);
        int point = count + last;
        if (point < -3 || point > 16) {
            return writeScientific(digits, count, point - 1, buffer, at);
        }
        return last >= 0
                ? writeFixed(digits * DecimalText.longPowerOfTen(last + 1), point, 1, buffer, at)
                : writeFixed(digits, Math.max(point, 1), -last, buffer, at);
    }

    private static int digitCount(long digits) {
        int estimate = ShortestDigits.log10OfPowerOfTwo(Long.SIZE - Long.numberOfLeadingZeros(digits));
        return digits >= DecimalText.longPowerOfTen(estimate) ? estimate + 1 : estimate;
    }

    private static int writeFixed(long digits, int whole, int fraction, byte[] buffer, int at) {
        long rest = writeDigits(digits, fraction, buffer, at + whole + 1);
        buffer[at + whole] = '.';
        writeDigits(rest, whole, buffer, at);
        return at + whole + 1 + fraction;
    }

    private static int writeScientific(long digits, int count, int exponent, byte[] buffer, int at) {
        int end = writeFixed(digits, 1, count - 1, buffer, at) - (count == 1 ? 1 : 0);
        end = writeWord(exponent < 0 ? "e-" : "e+", buffer, end);
        int width = Math.abs(exponent) < 100 ? 2 : 3;
        writeDigits(Math.abs(exponent), width, buffer, end);
        return end + width;
    }

    /** Writes the last {@code count} digits, and returns those before them. */
    private static long writeDigits(long digits, int count, byte[] buffer, int at) {
        long rest = digits;
        for (int i = at + count - 1; i >= at; i--) {
            buffer[i] = (byte) ('0' + rest % 10);
            rest /= 10;
        }
        return rest;
    }

    private static int writeWord(String word, byte[] buffer, int at) {
        for (int i = 0; i < word.length(); i++) {
            buffer[at + i] = (byte) word.charAt(i);
        }
        return at + word.length();
    }
}

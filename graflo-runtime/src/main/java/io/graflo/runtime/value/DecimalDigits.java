package io.graflo.runtime.value;

import java.math.BigDecimal;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * Decimal text of any length, taken apart in linear time so that its size is known before a big number is built.
 *
 * @param negative whether it has a minus sign
 * @param digits the digits without point and leading zeros; empty for zero
 * @param scale the power of ten that divides them
 * @param integral whether the text is only a sign and digits
 */
record DecimalDigits(boolean negative, String digits, long scale, boolean integral) {
    /** Beyond the length of any string, so a greater exponent changes no decision. */
    private static final long EXPONENT_CAP = 1L << 40;

    /** The parts of the text, or null if it is not decimal text. */
    static @Nullable DecimalDigits of(String text) {
        int start = skipSign(text, 0);
        int point = DecimalText.skipDigits(text, start);
        int fraction = text.startsWith(".", point) ? point + 1 : point;
        int end = DecimalText.skipDigits(text, fraction);
        if (point == start && end == fraction) {
            return null;
        }
        long exponent = 0;
        if (end < text.length()) {
            int first = skipSign(text, end + 1);
            if ((text.charAt(end) | 0x20) != 'e'
                    || first == text.length()
                    || DecimalText.skipDigits(text, first) < text.length()) {
                return null;
            }
            for (int i = first; i < text.length(); i++) {
                exponent = Math.min(exponent * 10 + (text.charAt(i) - '0'), EXPONENT_CAP);
            }
            exponent = text.charAt(end + 1) == '-' ? -exponent : exponent;
        }
        String digits = text.substring(start, point).concat(text.substring(fraction, end));
        int zeros = 0;
        while (zeros < digits.length() && digits.charAt(zeros) == '0') {
            zeros++;
        }
        return new DecimalDigits(
                text.charAt(0) == '-', digits.substring(zeros), end - fraction - exponent, point == text.length());
    }

    private static int skipSign(String text, int at) {
        return text.startsWith("-", at) || text.startsWith("+", at) ? at + 1 : at;
    }

    /** The same value with no zero at the end of its digits. */
    DecimalDigits stripped() {
        int end = digits.length();
        while (end > 0 && digits.charAt(end - 1) == '0') {
            end--;
        }
        return new DecimalDigits(
                negative, digits.substring(0, end), end == 0 ? 0 : scale - (digits.length() - end), integral);
    }

    long plainLength() {
        return plainLength(digits.length(), scale);
    }

    /** The count of digits when written without an exponent. Zero has a precision of 0. */
    static long plainLength(int precision, long scale) {
        return scale > 0 ? Math.max(precision, scale + 1) : precision == 0 ? 1 : precision - scale;
    }

    /** The value, with no negative scale. Callers check {@link #plainLength()} first. */
    BigDecimal toDecimal() {
        int plainScale = (int) Math.max(scale, 0);
        if (digits.isEmpty()) {
            return BigDecimal.valueOf(0, plainScale);
        }
        BigDecimal size = new BigDecimal(new BigInteger(digits), (int) scale).setScale(plainScale);
        return negative ? size.negate() : size;
    }
}

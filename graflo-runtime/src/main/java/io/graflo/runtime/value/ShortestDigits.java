package io.graflo.runtime.value;

import java.math.BigInteger;

/**
 * Finds the shortest decimal for any double, by the method of Giulietti's paper "The Schubfach way to render doubles":
 * scale the rounding interval so that it holds at least one integer and at most one multiple of ten.
 */
final class ShortestDigits {
    private static final int FRACTION_BITS = 52;
    private static final long HIDDEN_BIT = 1L << FRACTION_BITS;

    private ShortestDigits() {}

    /** The floor of {@code log10(2^exponent)}. */
    static int log10OfPowerOfTwo(int exponent) {
        return (exponent * 1_262_611) >> 22;
    }

    /** Writes a finite value above zero. */
    static int write(double value, byte[] buffer, int at) {
        long bits = Double.doubleToRawLongBits(value);
        int biased = (int) (bits >>> FRACTION_BITS);
        long fraction = bits & (HIDDEN_BIT - 1);
        long quarters = 4 * (biased == 0 ? fraction : fraction | HIDDEN_BIT);
        int binary = Math.max(biased, 1) - 1075;

        // The double below a power of two is half as far away, which leaves three quarters of the usual interval.
        boolean narrow = fraction == 0 && biased > 1;
        int decimal = narrow ? (binary * 1_262_611 - 524_031) >> 22 : log10OfPowerOfTwo(binary);
        // Reading rounds ties to even, so the interval of an odd value excludes its ends.
        long open = fraction & 1;
        long low = Powers.scale(quarters - (narrow ? 1 : 2), binary, -decimal) + open;
        long middle = Powers.scale(quarters, binary, -decimal);
        long high = Powers.scale(quarters + 2, binary, -decimal) - open;
        return FloatText.writeDecimal(choose(low, middle, high), decimal, buffer, at);
    }

    /** The integer in the interval with the fewest digits, and then nearest the middle. Arguments are in quarters. */
    private static long choose(long low, long middle, long high) {
        long floor = middle / 4;
        long tens = floor - floor % 10;
        if (4 * tens >= low) {
            return tens;
        }
        if (4 * (tens + 10) <= high) {
            return tens + 10;
        }
        if (4 * floor < low) {
            return floor + 1;
        }
        long beyond = middle % 4;
        boolean nearerUp = beyond > 2 || (beyond == 2 && floor % 2 == 1);
        return nearerUp && 4 * (floor + 1) <= high ? floor + 1 : floor;
    }

    /** The leading 126 bits of each power of ten, rounded up. Computed on first use, which short decimals never are. */
    private static final class Powers {
        private static final int LEAST = -292;
        private static final int COUNT = 617;
        private static final long[] HIGH = new long[COUNT];
        private static final long[] LOW = new long[COUNT];
        private static final int[] LOG2 = new int[COUNT];

        static {
            for (int i = 0; i < COUNT; i++) {
                int exponent = LEAST + i;
                BigInteger power = BigInteger.TEN.pow(Math.abs(exponent));
                LOG2[i] = exponent < 0 ? -power.bitLength() : power.bitLength() - 1;
                BigInteger leading = exponent < 0
                        ? BigInteger.ONE.shiftLeft(125 - LOG2[i]).divide(power)
                        : power.shiftLeft(125 - LOG2[i]);
                leading = leading.add(BigInteger.ONE);
                HIGH[i] = leading.shiftRight(63).longValue();
                LOW[i] = leading.longValue() & Long.MAX_VALUE;
            }
        }

        /** {@code value * 2^binary * 10^decimal}, cut to an integer that is made odd if anything was cut off. */
        static long scale(long value, int binary, int decimal) {
            int i = decimal - LEAST;
            long shifted = value << (binary + LOG2[i] + 2);
            long fraction = ((HIGH[i] * shifted) >>> 1) + Math.multiplyHigh(LOW[i], shifted);
            long whole = Math.multiplyHigh(HIGH[i], shifted) + (fraction >>> 63);
            return (fraction & Long.MAX_VALUE) == 0 ? whole : whole | 1;
        }
    }
}

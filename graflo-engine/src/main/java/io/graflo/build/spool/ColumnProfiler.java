package io.graflo.build.spool;

import io.graflo.runtime.value.DecimalText;
import io.graflo.runtime.value.FloatText;
import io.graflo.spi.ColumnProfile;
import io.graflo.spi.DataType;
import java.math.BigDecimal;

/** Gathers the {@link ColumnProfile} of one column's values. */
final class ColumnProfiler {
    private static final int DOUBLE_DIGITS = 15;
    private static final long EXACT_AS_DOUBLE = 1L << 53;

    private int kinds;
    private int digits;
    private int scale;
    private int lastScale = -1;
    private long largestInteger;
    private double largest;
    private double smallestFloat = Double.POSITIVE_INFINITY;

    void saw(int kind) {
        kinds |= kind;
    }

    void sawInteger(long value) {
        kinds |= ColumnProfile.INTEGER;
        sawScale(0);
        largestInteger = Math.max(largestInteger, value == Long.MIN_VALUE ? Long.MAX_VALUE : Math.abs(value));
    }

    private void sawScale(int ownScale) {
        kinds |= lastScale >= 0 && lastScale != ownScale ? ColumnProfile.RESPELLED : 0;
        lastScale = Math.max(0, ownScale);
    }

    int kinds() {
        return kinds;
    }

    void sawDecimal(int precision, int ownScale) {
        sawScale(ownScale);
        kinds |= precision > DOUBLE_DIGITS ? ColumnProfile.DECIMAL | ColumnProfile.WIDE : ColumnProfile.DECIMAL;
        digits = (int) Math.max(digits, Math.min((long) precision - ownScale, Short.MAX_VALUE));
        scale = Math.max(scale, Math.min(ownScale, Short.MAX_VALUE));
    }

    void sawFloat(double value) {
        kinds |= ColumnProfile.FLOAT;
        largest = Math.max(largest, Math.abs(value));
        if (value != 0) {
            smallestFloat = Math.min(smallestFloat, Math.abs(value));
        }
    }

    /** A float that stands for the digits that a file had. It counts as a decimal if those are few. */
    void sawLiteral(double value) {
        kinds |= ColumnProfile.RESPELLED;
        for (int places = Math.max(scale, 1); places <= DataType.LONG_DIGITS; places++) {
            double power = DecimalText.powerOfTen(places);
            double unscaled = Math.rint(value * power);
            if (!(Math.abs(unscaled) < SpooledCells.SHORT_DIGITS)) {
                break;
            }
            if (unscaled / power == value) {
                kinds |= ColumnProfile.DECIMAL;
                scale = places;
                largest = Math.max(largest, Math.abs(value));
                return;
            }
        }
        sawLongLiteral(value);
    }

    private void sawLongLiteral(double value) {
        // It may be short itself, and only too large to try at the scale of the others.
        if (Math.abs(value) >= 1 && Math.abs(value) < SpooledCells.SHORT_DIGITS && (kinds & ColumnProfile.FLOAT) == 0) {
            BigDecimal decimal = new BigDecimal(FloatText.of(value));
            if (decimal.precision() <= DOUBLE_DIGITS) {
                sawDecimal(decimal.precision(), decimal.scale());
                return;
            }
        }
        sawFloat(value);
    }

    ColumnProfile profile() {
        double size = Math.max(largest, (double) largestInteger);
        int before = !Double.isFinite(size) ? Short.MAX_VALUE : size < 1 ? 0 : (int) Math.log10(size) + 1;
        // A float has at most 17 digits, the first of which stands where its logarithm says.
        int after = Double.isFinite(smallestFloat) ? 17 - (int) Math.floor(Math.log10(smallestFloat)) : 0;
        return new ColumnProfile(
                largestInteger > EXACT_AS_DOUBLE ? kinds | ColumnProfile.WIDE : kinds,
                Math.max(digits, before),
                Math.max(scale, after));
    }
}

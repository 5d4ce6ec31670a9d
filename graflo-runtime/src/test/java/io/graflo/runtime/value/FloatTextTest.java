package io.graflo.runtime.value;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FloatTextTest {
    @ParameterizedTest
    @CsvSource({
        "3,3.0",
        "0.0001,0.0001",
        "0.00001,1e-05",
        "-0.0,-0.0",
        "1e7,10000000.0",
        "1.5e16,1.5e+16",
        "2e23,2e+23",
        "9999999999999998,9999999999999998.0",
        "4.9e-324,5e-324",
        "NaN,nan",
        "-Infinity,-inf",
        "123.456,123.456"
    })
    void laysOutAsPythonDoes(double value, String text) {
        assertThat(FloatText.of(value)).isEqualTo(text);
    }

    @Test
    void writesTheLongestTextWithinItsRoom() {
        byte[] buffer = new byte[2 + FloatText.MAX_LENGTH];
        assertThat(FloatText.write(-Double.MIN_NORMAL, buffer, 2)).isEqualTo(buffer.length);
        assertThat(buffer).asString(StandardCharsets.US_ASCII).isEqualTo("\0\0-2.2250738585072014e-308");
    }

    @Property(seed = "1", tries = 2000)
    void anyDoubleGetsItsShortestDigits(@ForAll long seed) {
        assertShortest(Double.longBitsToDouble(new Random(seed).nextLong(0x7ff0_0000_0000_0000L)));
    }

    @Property(seed = "2", tries = 2000)
    void shortDecimalsGetTheirShortestDigits(@ForAll int digits, @ForAll @IntRange(min = -10, max = 18) int scale) {
        assertShortest(BigDecimal.valueOf(digits, scale).doubleValue());
    }

    @Test
    void powersOfTwoGetTheirShortestDigits() {
        for (int exponent = -1074; exponent < 1024; exponent++) {
            assertShortest(Math.scalb(1.0, exponent));
        }
    }

    private static void assertShortest(double value) {
        BigDecimal exact = new BigDecimal(value);
        for (int digits = 1; ; digits++) {
            for (RoundingMode mode : List.of(RoundingMode.HALF_EVEN, RoundingMode.UP)) {
                BigDecimal candidate = exact.round(new MathContext(digits, mode));
                if (candidate.doubleValue() == value) {
                    assertThat(new BigDecimal(FloatText.of(value))).isEqualByComparingTo(candidate);
                    return;
                }
            }
        }
    }
}

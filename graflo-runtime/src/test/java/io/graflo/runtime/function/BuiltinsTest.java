package io.graflo.runtime.function;

import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.runtime.Invalid;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BuiltinsTest {
    @Test
    void intReadsWhatPythonReads() {
        assertThat(Stream.of("12", "\u00a0+1_2 ", "١٢", "0".repeat(1_000_000) + "12", 12.9)
                        .map(Builtins::toInt))
                .containsOnly(12L);
        assertThat(Builtins.toInt("-9223372036854775808")).isEqualTo(Long.MIN_VALUE);
        assertThat(Builtins.toInt("-0X_fF", 16)).isEqualTo(-255L);
        assertThat(Builtins.toInt("0b11", 16)).isEqualTo(0xb11L);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"", "-", "1.", "1.0", "1e3", "0x1f", "1__0", "_1", "1_", "- 1", "\u001f5", "9223372036854775808"
            })
    void intRefusesOtherText(String text) {
        assertThat(Builtins.toInt(text)).isInstanceOf(Invalid.class);
    }

    @Test
    void floatReadsWhatPythonReads() {
        assertThat(Stream.of("5.", "-0", "1_0.2_5", "1e999999999", "-Infinity", "NAN", true)
                        .map(Builtins::toFloat))
                .containsExactly(5.0, -0.0, 10.25, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY, Double.NaN, 1.0);
        assertThat(Stream.of("1.5f", "0x1p3", "1,5", ".", "1_.5", "1e-400").map(Builtins::toFloat))
                .hasOnlyElementsOfType(Invalid.class);
    }

    @Test
    void roundGoesToEvenOnTheBinaryValue() {
        assertThat(Builtins.round(2.5, null)).isEqualTo(2L);
        assertThat(Builtins.round(2.675, 2)).isEqualTo(2.67);
        assertThat(Builtins.round(-0.004, 2)).isEqualTo(-0.0);
        assertThat(Builtins.round(250, -2)).isEqualTo(200L);
        assertThat(Builtins.round(0.1, Long.MAX_VALUE)).isEqualTo(0.1);
        assertThat(Builtins.round(-7.0, Long.MIN_VALUE)).isEqualTo(-0.0);
        assertThat(Builtins.round(Long.MAX_VALUE, -1)).isInstanceOf(Invalid.class);
    }

    @Property(seed = "1", tries = 3000)
    void roundingAtAndNearTiesAgreesWithBigDecimal(
            @ForAll int kept,
            @ForAll @IntRange(max = 12) int digits,
            @ForAll @IntRange(min = -1, max = 1) int nudge,
            @ForAll @IntRange(min = 1, max = 10) int distance) {
        String text = BigDecimal.valueOf(kept * 10L + 5, digits + 1)
                .add(BigDecimal.valueOf(nudge, digits + distance))
                .toPlainString();
        double value = Double.parseDouble(text);
        double expected = Math.copySign(
                new BigDecimal(value).setScale(digits, RoundingMode.HALF_EVEN).doubleValue(), value);
        assertThat(Builtins.round(value, digits)).isEqualTo(expected);
        assertThat(Transforms.roundStr(text, (long) digits)).isEqualTo(expected);
    }

    @Test
    void strWritesScalarsOnly() {
        assertThat(Stream.of(true, Double.valueOf("2e23"), 7, BigInteger.TEN.pow(20))
                        .map(Builtins::str))
                .containsExactly("True", "2e+23", "7", "100000000000000000000");
        assertThat(Builtins.str(null)).isInstanceOf(Invalid.class);
    }

    @Test
    void extremesKeepTheFirstOfEquals() {
        assertThat(Builtins.min(1.0, 1L)).isEqualTo(1.0);
        assertThat(Builtins.max(0, 2, 2.0, true)).isEqualTo(2L);
        assertThat(Builtins.max("a😀\uffff")).isEqualTo("😀");
        assertThat(Builtins.minOrDefault(List.of(), null)).isNull();
        assertThat(Builtins.min(List.of())).isInstanceOf(Invalid.class);
        assertThat(Builtins.min(1, "a", 0)).isInstanceOf(Invalid.class);
    }

    @Test
    void sortingIsStableBothWaysAndRefusesMixedKinds() {
        assertThat(Builtins.sorted(List.of(2, 1.0, true, 1), false)).isEqualTo(List.of(1.0, true, 1L, 2L));
        assertThat(Builtins.sorted(List.of(1.0, 2, true, 1), true)).isEqualTo(List.of(2L, 1.0, true, 1L));
        assertThat(Builtins.sorted(List.of(1, 2, "a"), false)).isInstanceOf(Invalid.class);
    }

    @Test
    void containersAreReadByItem() {
        assertThat(Builtins.len("a😀")).isEqualTo(2L);
        assertThat(Builtins.list(Map.of("k", 1))).isEqualTo(List.of("k"));
        assertThat(Builtins.sum(List.of(0.1, 0.2, 0.3), 0)).isEqualTo(Math.nextUp(0.6));
        assertThat(Builtins.any(Arrays.asList(0, -0.0, "", null, Map.of()))).isEqualTo(false);
        assertThat(Builtins.all(List.of("0", Double.NaN))).isEqualTo(true);
        assertThat(Builtins.dict(List.of(List.of("a", 1), List.of("b", 2)), Map.of("a", 3)))
                .isEqualTo(Map.of("a", 3L, "b", 2L));
    }
}

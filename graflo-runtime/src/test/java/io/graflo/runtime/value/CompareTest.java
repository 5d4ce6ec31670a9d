package io.graflo.runtime.value;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class CompareTest {
    @Property(seed = "1")
    void floatsAndIntegersCompareExactly(@ForAll long integer, @ForAll @IntRange(min = -1, max = 1) int steps) {
        double real = (double) integer + steps * Math.ulp((double) integer);
        int expected = new BigDecimal(real).compareTo(BigDecimal.valueOf(integer));
        assertThat(Ordering.ofNumbers(real, integer)).isEqualTo(expected);
        assertThat(Ordering.ofNumbers(integer, real)).isEqualTo(-expected);
    }

    @Test
    void nullOrAnotherKindMakesEveryComparisonFalse() {
        for (Object property : Arrays.asList(null, "1", true, List.of(1L))) {
            assertThat(List.of(
                            ValueComparisons.eq(property, 1L),
                            ValueComparisons.ne(property, 1L),
                            ValueComparisons.gt(property, 1L),
                            ValueComparisons.ge(property, 1L),
                            ValueComparisons.lt(property, 1L),
                            ValueComparisons.le(property, 1L),
                            ValueComparisons.in(property, List.of(1L)),
                            ValueComparisons.contains(property, 1L)))
                    .containsOnly(false);
        }
    }

    @Test
    void eachKindHasItsOrder() {
        assertThat(ValueComparisons.lt("\uffff", "😀")).isTrue();
        assertThat(ValueComparisons.lt(false, true)).isTrue();
        assertThat(ValueComparisons.gt(LocalDate.of(2031, 1, 1), LocalDate.of(2020, 1, 1)))
                .isTrue();
        assertThat(ValueComparisons.gt(new UUID(-1, 0), new UUID(1, 0))).isTrue();
        assertThat(ValueComparisons.ge(new BigDecimal("0.10"), new BigDecimal("0.1")))
                .isTrue();
        assertThat(ValueComparisons.lt(BigInteger.TEN.pow(400), Double.POSITIVE_INFINITY))
                .isTrue();
        assertThat(ValueComparisons.le(Double.NaN, 1L)).isFalse();
        assertThat(ValueComparisons.ne(Double.NaN, 1L)).isTrue();
    }

    @Test
    void decimalTextActsAsANumber() {
        assertThat(ValueComparisons.asNumber(" 9007199254740993")).isEqualTo(9007199254740993L);
        assertThat(ValueComparisons.asNumber(" .50 ")).isEqualTo(0.5);
        assertThat(ValueComparisons.asNumber("1,000")).isEqualTo("1,000");
        assertThat(ValueComparisons.gt(ValueComparisons.asNumber("9".repeat(1_000_000)), Double.MAX_VALUE))
                .isTrue();
    }

    @Test
    void identitiesAreTheSameOnlyWithinAKind() {
        List<List<?>> groups = List.of(
                List.of(1, 1L, BigInteger.ONE),
                List.of(1.0, 1.0f),
                List.of(true),
                List.of("1"),
                List.of(0.0, -0.0),
                List.of(new BigDecimal("1.0"), new BigDecimal("1.00")),
                Collections.singletonList(null),
                List.of(Double.NaN),
                List.of(List.of(Map.of("a", 0.0)), List.of(Map.of("a", -0.0))));
        for (List<?> group : groups) {
            assertThat(group.stream().map(ValueComparisons::identityHash).distinct())
                    .hasSize(1);
            for (List<?> other : groups) {
                for (Object value : other) {
                    assertThat(ValueComparisons.sameIdentity(group.get(0), value))
                            .isEqualTo(groups.indexOf(group) == groups.indexOf(other));
                }
            }
        }
    }
}

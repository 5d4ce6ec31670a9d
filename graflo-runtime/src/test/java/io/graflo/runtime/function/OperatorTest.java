package io.graflo.runtime.function;

import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.runtime.Invalid;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class OperatorTest {
    @Property(seed = "1")
    void integersAreExactOrFail(@ForAll long a, @ForAll long b) {
        BigInteger x = BigInteger.valueOf(a);
        BigInteger y = BigInteger.valueOf(b);
        assertThat(Operator.add(a, b)).isEqualTo(fitted(x.add(y)));
        assertThat(Operator.sub(a, b)).isEqualTo(fitted(x.subtract(y)));
        assertThat(Operator.mul(a, b)).isEqualTo(fitted(x.multiply(y)));
        assertThat(Operator.neg(a)).isEqualTo(fitted(x.negate()));
    }

    private static Object fitted(BigInteger exact) {
        return exact.bitLength() < 64 ? (Object) exact.longValue() : FailureCauses.TOO_WIDE;
    }

    @Test
    void divisionRoundsDown() {
        assertThat(Builtins.divmod(-7, 2)).isEqualTo(List.of(-4L, 1L));
        assertThat(Builtins.divmod(7, -2)).isEqualTo(List.of(-4L, -1L));
        assertThat(Builtins.divmod(0.0, -2)).isEqualTo(List.of(-0.0, -0.0));
        assertThat(Operator.floordiv(1, 0.1)).isEqualTo(9.0);
        assertThat(Operator.floordiv(Long.MIN_VALUE, -1)).isEqualTo(FailureCauses.TOO_WIDE);
        assertThat(Operator.mod(1, 0.0)).isInstanceOf(Invalid.class);
    }

    @Test
    void trueDivisionRoundsOnlyOnce() {
        assertThat(Operator.truediv(9007199254740993L, 3)).isEqualTo(3002399751580331.0);
    }

    @Test
    void equalityAndOrderGoByValue() {
        assertThat(Operator.eq(List.of(1, Map.of("a", true)), List.of(1.0, Map.of("a", 1))))
                .isTrue();
        assertThat(Operator.eq(Double.NaN, Double.NaN)).isFalse();
        assertThat(Operator.eq("1", 1)).isFalse();
        assertThat(Operator.gt(9007199254740993L, 9007199254740992.0)).isEqualTo(true);
        assertThat(Operator.lt(Arrays.asList(null, 1), Arrays.asList(null, 2))).isEqualTo(true);
        assertThat(Operator.le(null, null)).isInstanceOf(Invalid.class);
    }

    @Test
    void bitsKeepBooleansBoolean() {
        assertThat(Operator.xor(true, true)).isEqualTo(false);
        assertThat(Operator.or(true, 2)).isEqualTo(3L);
        assertThat(Operator.and(1.0, 1)).isInstanceOf(Invalid.class);
    }

    @Test
    void containersAreJoinedSearchedAndIndexed() {
        assertThat(Operator.add("1", "2")).isEqualTo("12");
        assertThat(Operator.concat(List.of(1), List.of("a"))).isEqualTo(List.of(1L, "a"));
        assertThat(Operator.contains(List.of(1.0), true)).isEqualTo(true);
        assertThat(Operator.getitem("a😀b", -2)).isEqualTo("😀");
        assertThat(Operator.getitem(List.of(1), Long.MIN_VALUE)).isInstanceOf(Invalid.class);
        assertThat(Operator.getitem(Map.of(), null)).isInstanceOf(Invalid.class);
    }
}

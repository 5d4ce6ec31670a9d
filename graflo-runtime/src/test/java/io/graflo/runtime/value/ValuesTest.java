package io.graflo.runtime.value;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ValuesTest {
    @Test
    void normalizesAtEveryDepth() {
        assertThat(Values.normalize(Map.of("a", Arrays.asList((short) 1, 0.5f, BigInteger.TEN, null))))
                .isEqualTo(Map.of("a", Arrays.asList(1L, 0.5, 10L, null)));
    }

    @Test
    void copiesNothingThatIsNormal() {
        Object value = List.of(Map.of("a", 1L), BigInteger.TWO.pow(63), BigDecimal.ONE, "x");
        assertThat(Values.normalize(value)).isSameAs(value);
    }

    @Test
    void describesOnOneLineAndShowsHiddenCharacters() {
        assertThat(Values.describe(Values.mapOf("é\n", Arrays.asList(1e16, null, "1\u00a0\""))))
                .isEqualTo("{\"é\\n\": [1e+16, null, \"1\\u00a0\\\"\"]}");
    }

    @Test
    void cutsLongDescriptions() {
        assertThat(Values.describe("😀".repeat(1000))).isEqualTo("\"" + "😀".repeat(40) + "...\"");
        assertThat(Values.describe(Collections.nCopies(100_000, 1)))
                .hasSizeLessThan(100)
                .endsWith(", ...]");
    }
}

package io.graflo.json;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class SpelledJsonTest {
    private static Object parse(String json) {
        byte[] bytes = json.getBytes(StandardCharsets.UTF_8);
        return JsonValues.parseAsSpelled(bytes, 0, bytes.length);
    }

    @Test
    void numbersKeepTheirSpelling() {
        assertThat(parse("[1.5, 19.90, 0.0000001, 1e400, NaN, 7, null]"))
                .isEqualTo(Arrays.asList(
                        1.5,
                        new BigDecimal("19.90"),
                        new BigDecimal("1e-7"),
                        new BigDecimal("1e400"),
                        Double.NaN,
                        7L,
                        null));
    }

    @Test
    void nullIsAValue() {
        assertThat(parse("null")).isEqualTo(JsonNull.INSTANCE);
        assertThat(JsonBuffer.text(JsonNull.INSTANCE)).isEqualTo("null");
    }
}

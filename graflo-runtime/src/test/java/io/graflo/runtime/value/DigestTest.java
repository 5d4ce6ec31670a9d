package io.graflo.runtime.value;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;

class DigestTest {
    @Test
    void givesTheIdThatPythonGives() {
        assertThat(Digest.of(List.of("at", "no", "tag"), 1.0, null, "café"))
                .isEqualTo("dee8ee74350fe8dd5eb46f005b4e7aa2e327583b1a0361e14e70dd6e9108ca81");
    }

    @Test
    void sortsNestedKeysByCodePoint() throws NoSuchAlgorithmException {
        assertHashedAs(
                Values.mapOf("😀", List.of(1, 1e-5), "\uffff", Double.NEGATIVE_INFINITY, "/\n\"", true),
                "{\"/\\n\\\"\": true, \"\\uffff\": -Infinity, \"\\ud83d\\ude00\": [1, 1e-05]}");
    }

    @Test
    void writesCarriedValuesAsText() throws NoSuchAlgorithmException {
        LocalDateTime time = LocalDateTime.of(2031, 5, 1, 8, 30);
        assertHashedAs(new BigDecimal("12.50"), "\"12.50\"");
        assertHashedAs(time, "\"2031-05-01 08:30:00\"");
        assertHashedAs(time.withNano(5_000_000).toInstant(ZoneOffset.UTC), "\"2031-05-01 08:30:00.005000+00:00\"");
        assertHashedAs(time.withSecond(7).atOffset(ZoneOffset.ofHours(-2)), "\"2031-05-01 08:30:07-02:00\"");
    }

    private static void assertHashedAs(Object value, String json) throws NoSuchAlgorithmException {
        byte[] bytes = ("{\"v\": " + json + "}").getBytes(StandardCharsets.US_ASCII);
        assertThat(Digest.of(List.of("v"), value))
                .isEqualTo(HexFormat.of()
                        .formatHex(MessageDigest.getInstance("SHA-256").digest(bytes)));
    }
}

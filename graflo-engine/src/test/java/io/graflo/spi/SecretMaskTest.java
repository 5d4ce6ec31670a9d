package io.graflo.spi;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SecretMaskTest {
    private final SecretMask secrets = new SecretMask();

    @ParameterizedTest
    @ValueSource(
            strings = {
                "k/e+y é=",
                "k%2Fe%2By+%C3%A9%3D",
                "k/e%2by%20%c3%a9=",
                "k%252Fe%252By%2520é%253D",
                "k\\/e\\u002By \\u00e9\\u003d",
                "k\\\\\\/e+y \\\\u00e9=",
                "k&#x2F;e&#43;y &eacute;="
            })
    void anyOfItsCharactersMayBeEscaped(String spelling) {
        secrets.add("k/e+y é=");

        assertThat(secrets.mask("<" + spelling + "> k/e+y")).isEqualTo("<***> k/e+y");
    }

    @Test
    void aLongSecretIsMaskedWholeThoughItHoldsAShortOne() {
        String key = "abcd" + ("x".repeat(63) + "\n").repeat(100);
        secrets.add("abcd");
        secrets.add(key);

        assertThat(secrets.mask(Json.text(key))).isEqualTo("\"***\"");
    }
}

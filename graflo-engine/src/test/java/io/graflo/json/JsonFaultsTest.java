package io.graflo.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.graflo.spi.Json;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JsonFaultsTest {
    @Test
    void everyStartOfAValueEndsEarly() {
        byte[] text = "{\"a\": [true, null, -1.5e+3, NaN, -Infinity, \"é\\u00e9\\\"\"], \"b\": {\"c\": false}}"
                .getBytes(StandardCharsets.UTF_8);

        for (int end = 1; end < text.length; end++) {
            assertThat(JsonValues.endsEarly(text, 0, end))
                    .as("the first %d bytes", end)
                    .isTrue();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"{\"a\": tr, \"b\"", "{\"a\" 1", "{\"a\": [1}", "{'a': 1", "{\"a\": \"end-of-input\" x"})
    void aFaultBeforeTheEndIsNoEarlyEnd(String text) {
        byte[] padded = ("x" + text + "x").getBytes(StandardCharsets.UTF_8);

        assertThat(JsonValues.endsEarly(padded, 1, padded.length - 1)).isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"{\"a\": [1}", "{\"a\": [1", "{\"a\": \"x", "{/* c */}", "[+1]", "[01]", "[1,]"})
    void messagesNameNothingOfTheParser(String text) {
        assertThatThrownBy(() -> Json.parse(text))
                .message()
                .startsWith("not valid JSON: ")
                .doesNotContain("Source", "`", "Feature", "VALUE_STRING");
    }

    @Test
    void nestingIsToldFromOtherLimits() {
        assertThatThrownBy(() -> Json.parse("[".repeat(5000))).hasMessage("the JSON nests more than 500 levels deep");
    }
}

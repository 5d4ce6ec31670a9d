package io.graflo.build.write;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.graflo.runtime.dataset.Write;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CursorValueTest {
    @ParameterizedTest
    @CsvSource({
        "9, 10",
        "-2, -1.5",
        "2024-01-01T12:00:00+05:00, 2024-01-01T08:00:00Z",
        "2024-01-01, 2024-01-01T00:00:01Z",
        "B, a"
    })
    void textIsOrderedByWhatItSpells(String lower, String higher) {
        assertThat(CursorValue.of(lower)).isLessThan(CursorValue.of(higher));
    }

    @ParameterizedTest
    @CsvSource({"1.50, 1.5", "2024-01-01T09:00:00+01:00, 2024-01-01T08:00:00.0000004Z"})
    void equalCursorsHaveOneCanonicalText(String one, String other) {
        assertThat(CursorValue.of(one).canonical())
                .isEqualTo(CursorValue.of(other).canonical());
    }

    @Test
    void itsTextReadsAsTheSameCursor() {
        for (Object value : List.of(7L, 1e-7, new BigDecimal("1E+3"), LocalDate.of(2024, 2, 29), Instant.EPOCH)) {
            CursorValue cursor = CursorValue.of(value);
            assertThat(CursorValue.of(cursor.text()).canonical()).isEqualTo(cursor.canonical());
        }
    }

    @Test
    void aLookbackMustBeInTheCursorsUnit() {
        assertThat(CursorValue.of(10L).lookingBack(lookback("2.5")).text()).isEqualTo("7.5");
        assertThat(CursorValue.of("2024-03-01").lookingBack(lookback("PT24H")).text())
                .isEqualTo("2024-02-29T00:00:00Z");
        assertThatThrownBy(() -> CursorValue.of(10L).lookingBack(lookback("PT24H")))
                .hasMessageContaining("is a duration");
        assertThatThrownBy(() -> CursorValue.of("2024-03-01").lookingBack(lookback("3")))
                .hasMessageContaining("is a number");
    }

    private static Write lookback(String amount) {
        return new Write(Write.Mode.APPEND, List.of(), List.of(), "at", false, false, 0, false, amount);
    }
}

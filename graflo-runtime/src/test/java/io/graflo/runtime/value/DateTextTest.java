package io.graflo.runtime.value;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.time.YearMonth;
import org.junit.jupiter.api.Test;

class DateTextTest {
    @Test
    void everyMonthEndsAsInTheJdk() {
        for (YearMonth month = YearMonth.of(1, 1); month.getYear() <= 9999; month = month.plusMonths(1)) {
            LocalDate last = month.atEndOfMonth();
            int year = last.getYear();
            int number = last.getMonthValue();
            assertThat(DateText.exists(year, number, last.getDayOfMonth())).isTrue();
            assertThat(DateText.exists(year, number, last.getDayOfMonth() + 1)).isFalse();
            assertThat(DateText.epochDay(year, number, last.getDayOfMonth())).isEqualTo(last.toEpochDay());
        }
    }
}

package io.graflo.runtime.function;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.graflo.runtime.Invalid;
import io.graflo.runtime.input.Views;
import io.graflo.runtime.value.Convert;
import io.graflo.runtime.value.WideFloat;
import java.math.BigDecimal;
import java.text.Normalizer;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TypedValuesTest {
    private static final BigDecimal PRICE = decimal("19.99");
    private static final LocalDate DAY = LocalDate.of(2031, 5, 1);

    private static BigDecimal decimal(String text) {
        return new BigDecimal(text);
    }

    @Test
    void decimalsStayExact() {
        assertThat(Operator.mul(PRICE, 3L)).isEqualTo(decimal("59.97"));
        assertThat(Operator.add(decimal("0.10"), decimal("0.2"))).isEqualTo(decimal("0.30"));
        assertThat(Operator.sub(true, PRICE)).isEqualTo(decimal("-18.99"));
        assertThat(Operator.truediv(PRICE, 8L)).isEqualTo(decimal("2.49875"));
        assertThat(Operator.truediv(100L, decimal("0.01"))).isEqualTo(decimal("10000"));
        assertThat(Operator.neg(PRICE)).isEqualTo(decimal("-19.99"));
        assertThat(Operator.abs(decimal("-1.50"))).isEqualTo(decimal("1.50"));
        assertThat(Builtins.sum(List.of(PRICE, 1L, PRICE), 0L)).isEqualTo(decimal("40.98"));
        assertThat(Builtins.divmod(decimal("-7.5"), 2L)).isEqualTo(List.of(decimal("-4"), decimal("0.5")));
        assertThat(Builtins.round(decimal("2.675"), 2L)).isEqualTo(decimal("2.68"));
        assertThat(Builtins.round(decimal("1250.0"), -2L)).isEqualTo(decimal("1200"));
        assertThat(Transforms.roundStr(decimal("2.665"), 2L)).isEqualTo(decimal("2.66"));
    }

    @Test
    void decimalsBecomeOtherKindsWhereTheyMust() {
        assertThat(Operator.mul(PRICE, 1.19)).isEqualTo(23.7881);
        assertThat(Operator.add(PRICE, Double.NaN)).isEqualTo(Double.NaN);
        assertThat(Operator.truediv(decimal("10.00"), 3L)).isEqualTo(10.0 / 3);
        assertThat(Builtins.round(decimal("2.5"), null)).isEqualTo(2L);
        assertThat(Builtins.toInt(decimal("-1.9"))).isEqualTo(-1L);
        assertThat(Builtins.toFloat(PRICE)).isEqualTo(19.99);
        assertThat(Builtins.str(decimal("1.50"))).isEqualTo("1.50");
        assertThat(Transforms.taggedKey(decimal("7"), "n", ":")).isEqualTo("n:7");
        assertThat(Operator.getitem(List.of("a", "b"), decimal("1"))).isEqualTo("b");
        assertThat(List.of(
                        Operator.truediv(PRICE, decimal("0.0")),
                        Operator.mod(PRICE, 0L),
                        Operator.and(PRICE, 1L),
                        Operator.add(decimal("1e999999999"), 1L),
                        Operator.mul(decimal("1e600"), decimal("1e600")),
                        Builtins.toInt(decimal("1e19")),
                        Builtins.toFloat(decimal("1e-400"))))
                .hasOnlyElementsOfType(Invalid.class);
    }

    @Test
    void decimalsCompareWithOtherNumbersAsWritten() {
        assertThat(Operator.eq(PRICE, 19.99)).isTrue();
        assertThat(Operator.eq(decimal("3.00"), 3L)).isTrue();
        assertThat(Operator.lt(PRICE, 20L)).isEqualTo(true);
        assertThat(Builtins.sorted(List.of(20L, PRICE, 1.5), false)).isEqualTo(List.of(1.5, PRICE, 20L));
    }

    @Test
    void divisionUndoesMultiplication() {
        Random random = new Random(1);
        for (int i = 0; i < 2000; i++) {
            BigDecimal a = BigDecimal.valueOf(random.nextLong(), random.nextInt(12));
            BigDecimal b = BigDecimal.valueOf(random.nextInt() | 1, random.nextInt(12));

            assertThat((BigDecimal) Operator.truediv(Operator.mul(a, b), b)).isEqualByComparingTo(a);
            assertThat((BigDecimal) Operator.add(Operator.mul(Operator.floordiv(a, b), b), Operator.mod(a, b)))
                    .isEqualByComparingTo(a);
        }
    }

    @Test
    void datesAndUuidsAreText() {
        UUID id = UUID.fromString("0000000a-0000-0000-0000-00000000000b");
        Instant noon = Instant.parse("2031-05-01T12:00:00Z");

        assertThat(Text.upper(id)).isEqualTo("0000000A-0000-0000-0000-00000000000B");
        assertThat(Text.replace(DAY, "-", "")).isEqualTo("20310501");
        assertThat(Text.nullIf(DAY, List.of("2031-05-01"))).isNull();
        assertThat(Text.nullIf(DAY, List.of(""))).isEqualTo(DAY);
        assertThat(Transforms.splitKeepPart(noon, "T", 0L)).isEqualTo("2031-05-01");
        assertThat(Transforms.normalizedKey(id, null, true, null)).isEqualTo(id.toString());
        assertThat(Transforms.parseDateStandard(DAY)).isEqualTo(List.of(2031L, 5L, 1L));
        assertThat(Operator.concat("on ", DAY)).isEqualTo("on 2031-05-01");
        assertThat(Operator.getitem(Map.of("2031-05-01", 1L), DAY)).isEqualTo(1L);
        assertThat(Builtins.len(id)).isEqualTo(36L);
        assertThat(Operator.eq(DAY, "2031-05-01")).isTrue();
        assertThat(Builtins.max(noon, noon.plusMillis(500))).isEqualTo(noon.plusMillis(500));
        assertThat(Operator.mul(DAY, 2L)).isInstanceOf(Invalid.class);
    }

    @Test
    void whatIsADateAlreadyNeedsNoPattern() {
        DatePattern pattern = DatePattern.of("yyyyMMdd");
        TextLocale english = TextLocale.of("en");

        assertThat(Text.parseDate(DAY, pattern, english)).isEqualTo(DAY);
        assertThat(Text.parseDate(decimal("20310501"), pattern, english)).isEqualTo(DAY);
        assertThat(Text.parseDatetime(LocalDateTime.of(2031, 5, 1, 2, 0), pattern, ZoneId.of("+02"), english, null))
                .isEqualTo(Instant.parse("2031-05-01T00:00:00Z"));
    }

    @Test
    void wideFloatKeepsItsDigitsUntilItIsComputedWith() {
        WideFloat wide = new WideFloat("12345678901234567.89", 1.2345678901234568e16);

        assertThat(Convert.toDecimal(Operator.getitem(List.of(wide), 0L))).isEqualTo(decimal("12345678901234567.89"));
        assertThat(WideFloat.toDecimals(Views.withoutTrivial(Map.of("n", List.of(wide)))))
                .isEqualTo(Map.of("n", List.of(decimal("12345678901234567.89"))));
        assertThat(Builtins.toInt(wide)).isEqualTo(12345678901234567L);
        assertThat(Operator.mul(wide, 1L)).isEqualTo(wide.doubleValue());
        assertThat(Convert.toInt(wide.doubleValue())).isInstanceOf(Invalid.class);
    }

    @ParameterizedTest
    @CsvSource({
        "s, 1925046000, 2031-01-01T15:00:00Z",
        "s, -0.25, 1969-12-31T23:59:59.750Z",
        "ms, ' 1925046000001 ', 2031-01-01T15:00:00.001Z",
        "us, 1925046000000001, 2031-01-01T15:00:00.000001Z",
        "ns, 1925046000000000001, 2031-01-01T15:00:00.000000001Z",
        "excel, 1, 1900-01-01T00:00:00Z",
        "excel, 59.5, 1900-02-28T12:00:00Z",
        "excel, 61, 1900-03-01T00:00:00Z",
        "excel, 25569.333333333, 1970-01-01T08:00:00Z",
        "excel, 2958465, 9999-12-31T00:00:00Z"
    })
    void epochsAreRead(String unit, String count, Instant expected) {
        assertThat(Text.parseEpoch(count, EpochUnit.of(unit), ZoneOffset.UTC, null))
                .isEqualTo(expected);
        assertThat(Text.parseEpoch(decimal(count.strip()), EpochUnit.of(unit), ZoneOffset.UTC, null))
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({"s, 1925046000000", "ms, soon", "ns, 1e900", "excel, 60", "excel, 0.5", "excel, 2958466"})
    void epochsOutOfRangeFail(String unit, String count) {
        assertThat(Text.parseEpoch(count, EpochUnit.of(unit), ZoneOffset.UTC, null))
                .isInstanceOf(Invalid.class);
    }

    @Test
    void onlyASpreadsheetsDaysAreLocalTime() {
        ZoneId paris = ZoneId.of("Europe/Paris");

        assertThat(Text.parseEpoch(25569.5, EpochUnit.of("excel"), paris, null))
                .isEqualTo(Instant.ofEpochSecond(11 * 3600));
        assertThat(Text.parseEpoch(0L, EpochUnit.of("s"), paris, null)).isEqualTo(Instant.EPOCH);
        assertThat(Text.parseEpoch(" ", EpochUnit.of("s"), paris, null)).isNull();
        assertThatIllegalArgumentException().isThrownBy(() -> EpochUnit.of("days"));
    }

    @Test
    void normalizeGivesOneSpelling() {
        assertThat(Text.normalize("e\u0301", Normalizer.Form.NFC)).isEqualTo("\u00e9");
        assertThat(Text.normalize("\ufb01\uff11", Normalizer.Form.NFKC)).isEqualTo("fi1");
        assertThat(Text.normalize("e" + "\u0301".repeat(1000), Normalizer.Form.NFD))
                .isInstanceOf(String.class);
        assertThat(Text.normalize("e" + "\u0301".repeat(1001), Normalizer.Form.NFD))
                .isInstanceOf(Invalid.class);
    }
}

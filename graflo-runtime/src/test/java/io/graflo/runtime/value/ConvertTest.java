package io.graflo.runtime.value;

import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.runtime.Invalid;
import io.graflo.runtime.schema.PropertyType;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.LongRange;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConvertTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            INT      | ' 042 '                        | 42
            INT      | 4200e-2                        | 42
            INT      | -9223372036854775808           | -9223372036854775808
            INT      | 0e999999999999999999999        | 0
            UINT     | 7.                             | 7
            FLOAT    | 9007199254740993.0             | 9007199254740992.0
            DOUBLE   | 18446744073709551616           | 1.8446744073709552e+19
            FLOAT    | 0e-999999999                   | 0.0
            INT      | 1.5e3                          | 1500
            INT      | 2e+06                          | 2000000
            INT      | 1.234567890123456E+15          | 1234567890123456
            BOOL     | t                              | true
            BOOL     | F                              | false
            BOOL     | Y                              | true
            BOOL     | n                              | false
            DATE     | 2031-05-01T00:00               | 2031-05-01
            DATE     | 2031-05-01 00:00:00.000 +0100  | 2031-05-01
            DATETIME | 2031-05-01 09:00:00 UTC        | 2031-05-01T09:00:00Z
            DATETIME | 2031-05-01 09:00:00.5 +0100    | 2031-05-01T08:00:00.500Z
            DATETIME | 2031-05-01 09:00 -03:30        | 2031-05-01T12:30:00Z
            DATETIME | 2031-05-01 09:00:00 +0000 UTC  | 2031-05-01T09:00:00Z
            DECIMAL  | 12.50                          | 12.50
            DECIMAL  | 4e2                            | 400
            BOOL     | ' No'                          | false
            STRING   | ' a '                          | ' a '
            DATE     | 2031/05/01                     | 2031-05-01
            DATE     | 29 feb 2032                    | 2032-02-29
            DATE     | SEPTEMBER 01, 2031             | 2031-09-01
            DATETIME | May 1, 2031                    | 2031-05-01T00:00:00Z
            DATETIME | 2031-05-01 08:30:15.25-0130    | 2031-05-01T10:00:15.250Z
            DATETIME | 2031-05-01T02:00+02            | 2031-05-01T00:00:00Z
            UUID     | 0F8FAD5B-D9CB-469F-A165-70867728950E | 0f8fad5b-d9cb-469f-a165-70867728950e
            """)
    void readsText(PropertyType type, String text, String expected) {
        Object value = Convert.to(type, null, text);
        assertThat(value).isInstanceOf(type.javaType());
        assertThat(Convert.toText(value)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            INT      | 2.5                            | not a whole number
            INT      | 9223372036854775808            | 64 bits
            INT      | 1e999999999                    | 64 bits
            INT      | 1,234                          | ambiguous
            UINT     | -1                             | negative
            FLOAT    | 1.234,5                        | parse_number of graflo.text
            FLOAT    | 9007199254740993               | exactly
            FLOAT    | NaN                            | not a number
            FLOAT    | 1d                             | not a number
            FLOAT    | 1e999                          | too large
            DECIMAL  | 1e1000                         | 1,000 digits
            DECIMAL  | 1e-1000                        | 1,000 digits
            BOOL     | ja                             | not one of
            INT      | 1.23457E+15                    | digits are gone
            INT      | 1E+11                          | digits are gone
            UINT     | 1.23457e+06                    | digits are gone
            INT      | 1e-400                         | not a whole number
            FLOAT    | 1e-400                         | too close to zero
            DATETIME | 2031-05-01 09:00:00 CET        | not a timestamp
            DATE     | 2031-05-01 00:00:00.001        | DATETIME
            DATE     | 2031-05-01 01:00:00 +0100      | DATETIME
            DATE     | 03/04/2031                     | ambiguous
            DATE     | 2031-05/01                     | parse_date of graflo.text
            DATE     | 2031-05-01T00:01               | DATETIME
            DATE     | 31 April 2031                  | no such date
            DATE     | 1 Sept 2031                    | not a date
            DATETIME | 3.4.31 10:00                   | ambiguous
            DATETIME | 2031-05-01Z                    | not a timestamp
            DATETIME | 2031-05-01T24:00               | not a timestamp
            DATETIME | 2031-05-01T08:30:00.           | not a timestamp
            DATETIME | 2031-05-01T08:30:00.1234567891 | not a timestamp
            UUID     | 1-2-3-4-5                      | not a UUID
            LIST     | a                              | not a list
            """)
    void saysWhyTextFails(PropertyType type, String text, String cause) {
        assertThat(Convert.to(type, null, text))
                .isInstanceOfSatisfying(
                        Invalid.class, invalid -> assertThat(invalid.cause()).contains(cause));
    }

    @Test
    void everyDayOfFourCenturiesExistsAndNoOther() {
        for (YearMonth month = YearMonth.of(1899, 1); month.getYear() < 2301; month = month.plusMonths(1)) {
            int days = month.lengthOfMonth();
            assertThat(DateText.exists(month.getYear(), month.getMonthValue(), days))
                    .isTrue();
            assertThat(DateText.exists(month.getYear(), month.getMonthValue(), days + 1))
                    .isFalse();
        }
    }

    @Test
    void blankTextIsNullUnlessTextIsWanted() {
        for (PropertyType type : PropertyType.values()) {
            boolean kept = type == PropertyType.STRING || type == PropertyType.ANY;
            assertThat(Convert.to(type, null, " \t\r\n")).isEqualTo(kept ? " \t\r\n" : null);
        }
    }

    @Test
    void numbersConvertOnlyWhereNothingIsLost() {
        assertThat(Convert.toInt(3.0f)).isEqualTo(3L);
        assertThat(Convert.toInt(new BigDecimal("3.00"))).isEqualTo(3L);
        assertThat(Convert.toFloat(new BigDecimal("0.10"))).isEqualTo(0.1);
        assertThat(Convert.toFloat(BigInteger.TWO.pow(70))).isEqualTo(0x1p70);
        assertThat(Convert.toDecimal(1e-7)).isEqualTo(new BigDecimal("0.0000001"));
        assertThat(Convert.toBool((byte) 1)).isEqualTo(true);
        assertThat(Arrays.asList(
                        Convert.toInt(0x1p63),
                        Convert.toInt(true),
                        Convert.toFloat(Long.MAX_VALUE),
                        Convert.toBool(1.0),
                        Convert.toFloat(new BigDecimal("0.12345678901234567890")),
                        Convert.toDecimal(Double.NaN),
                        Convert.toText(List.of())))
                .hasOnlyElementsOfType(Invalid.class)
                .doesNotContainNull();
    }

    @Test
    void hugeNumbersAreJudgedWithoutBeingBuilt() {
        String zeros = "0".repeat(1_000_000);
        assertThat(Convert.toInt(zeros + "7." + zeros)).isEqualTo(7L);
        assertThat(Convert.toFloat("0.5" + zeros + "1")).isEqualTo(0.5);
        assertThat(Convert.toDecimal("1" + zeros)).isInstanceOf(Invalid.class);
        assertThat(Convert.toDecimal("1e999")).isEqualTo(BigDecimal.TEN.pow(999));
        assertThat(Convert.toText(new BigDecimal("1e999999999"))).isInstanceOf(Invalid.class);
    }

    @Test
    void timestampsOfSourcesConvert() {
        LocalDateTime local = LocalDateTime.of(2031, 5, 1, 2, 0);
        assertThat(Convert.toText(local)).isEqualTo("2031-05-01T02:00:00Z");
        assertThat(Convert.toDate(local.atZone(ZoneId.of("Europe/Oslo")))).isEqualTo(LocalDate.of(2031, 5, 1));
        assertThat(Convert.toDate(local)).isInstanceOf(Invalid.class);
        assertThat(Convert.toText(LocalTime.of(8, 30))).isEqualTo("08:30:00");
    }

    @Test
    void listsKeepNullsAndNameTheirBadItem() {
        assertThat(Convert.toList(Arrays.asList("1", 2.0, null, ""), PropertyType.INT))
                .isEqualTo(Arrays.asList(1L, 2L, null, null));
        assertThat(Convert.toList(List.of("1", "x"), PropertyType.INT))
                .isEqualTo(new Invalid("item 1 is \"x\": not a number"));
    }

    @Property(seed = "1")
    void decimalTextAgreesWithBigDecimal(
            @ForAll long digits, @ForAll @IntRange(max = 63) int shift, @ForAll @IntRange(max = 20) int scale) {
        BigDecimal exact = BigDecimal.valueOf(digits >> shift, scale);
        String text = exact.toPlainString();
        assertThat(Convert.toDecimal(text)).isEqualTo(exact);
        Object whole = Convert.toInt(text);
        assertThat(whole instanceof Invalid ? null : whole)
                .isEqualTo(exact.stripTrailingZeros().scale() > 0 ? null : exact.longValue());
        double nearest = Double.parseDouble(text);
        Object real = Convert.toFloat(text);
        assertThat(real instanceof Invalid ? null : real)
                .isEqualTo(scale == 0 && new BigDecimal(nearest).compareTo(exact) != 0 ? null : nearest);
    }

    @Property(seed = "2", tries = 3000)
    void onlyDecimalTextIsANumber(
            @ForAll @Chars({'0', '1', '.', '-', '+', 'e'}) @StringLength(min = 1, max = 5) String text) {
        assertThat(Convert.toDecimal(text) instanceof BigDecimal)
                .isEqualTo(text.matches("[+-]?(\\d+\\.?\\d*|\\.\\d+)(e[+-]?\\d+)?"));
    }

    @Property(seed = "3", tries = 300)
    void timestampsReadBackAndNoCutOfThemThrows(
            @ForAll @LongRange(min = -60_000_000_000L, max = 250_000_000_000L) long second,
            @ForAll @IntRange(max = 999_999_999) int nano,
            @ForAll @IntRange(min = -1080, max = 1080) int minutes) {
        OffsetDateTime time = Instant.ofEpochSecond(second, nano).atOffset(ZoneOffset.ofTotalSeconds(minutes * 60));
        String text = time.toString();
        assertThat(Convert.toDateTime(text)).isEqualTo(time.toInstant());
        for (int end = 1; end < text.length(); end++) {
            assertThat(Convert.toDateTime(text.substring(0, end))).isInstanceOfAny(Instant.class, Invalid.class);
        }
    }
}

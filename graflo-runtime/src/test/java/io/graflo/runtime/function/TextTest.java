package io.graflo.runtime.function;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.graflo.runtime.Invalid;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TextTest {
    private static final TextLocale ENGLISH = TextLocale.of("en");

    @Test
    void cleansTextAndLetsNullPass() {
        assertThat(Text.upper("straße")).isEqualTo("STRASSE");
        assertThat(Text.strip("\u00a0a b\n", null)).isEqualTo("a b");
        assertThat(Text.replace("a.b.", ".", "$")).isEqualTo("a$b$");
        assertThat(Text.lower(null)).isNull();
        assertThat(Text.lower(1)).isInstanceOf(Invalid.class);
        assertThat(Text.nullIf(" N/A", List.of("N/A"))).isNull();
        assertThat(Text.defaultIfEmpty("", 0)).isEqualTo(0L);
    }

    @Test
    void splitsAndJoins() {
        assertThat(Text.split("a, b,", ",", true)).isEqualTo(List.of("a", "b", ""));
        assertThat(Text.split("", ",", true)).isEqualTo(List.of());
        assertThat(Text.join("-", "a", null, 2.0)).isEqualTo("a-2.0");
        assertThat(Text.join("-", List.of(1, true))).isEqualTo("1-true");
        assertThat(Text.join("-", List.of())).isNull();
    }

    @Test
    void extractsAndReplacesGroups() {
        Pattern pattern = Pattern.compile("([a-z])(?<n>\\d+)");
        assertThat(Stream.of(null, 0, "n").map(group -> Text.regexExtract("-x12", pattern, group)))
                .containsExactly("x", "x12", "12");
        assertThat(Text.regexExtract("-", pattern, null)).isNull();
        assertThat(Text.regexExtract("x1", pattern, "m")).isInstanceOf(Invalid.class);
        assertThat(Text.regexReplace("x1 y2", pattern, "${n}$1")).isEqualTo("1x 2y");
        assertThat(Text.regexReplace("x1", pattern, "$7")).isInstanceOf(Invalid.class);
    }

    @Test
    void runawayMatchingFailsTheCall() {
        assertThat(Text.regexExtract("a".repeat(200), Pattern.compile("(.*a){12}b"), null))
                .isInstanceOf(Invalid.class);
        assertThat(Text.regexReplace("ab".repeat(500_000), Pattern.compile("(a|b)*"), ""))
                .isInstanceOf(Invalid.class);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            dd/MM/yyyy                  | en | 03/04/2031              | 2031-04-02T22:00:00Z
            M/d/yy h:mm a               | en | 4/3/99 8:05 pm          | 1999-04-03T18:05:00Z
            yyMMddHHmm                  | en | 3101020304              | 2031-01-02T02:04:00Z
            d. MMMM uuuu                | de | 3. märz 2031            | 2031-03-02T23:00:00Z
            yyyy-MM-dd'T'HH:mm[:ss]XXX  | en | 2031-04-03T08:30-01:00  | 2031-04-03T09:30:00Z
            dd/MM/yyyy                  | en | 31/02/2031              |
            dd/MM/yyyy                  | en | 03/04/2031 x            |
            dd/MM/yyyy HH:mm            | en | 30/03/2031 02:30        |
            dd/MM/yyyy HH:mm            | en | 26/10/2031 02:30        |
            HH:mm                       | en | 02:30                   |
            """)
    void readsInstantsStrictly(String pattern, String locale, String text, Instant expected) {
        Object read = Text.parseDatetime(
                text, DatePattern.of(pattern), ZoneId.of("Europe/Oslo"), TextLocale.of(locale), null);
        assertThat(read).isInstanceOf(expected == null ? Invalid.class : Instant.class);
        assertThat(read instanceof Invalid ? null : read).isEqualTo(expected);
    }

    @Test
    void aRepeatedTimeIsChosenOnRequest() {
        DatePattern pattern = DatePattern.of("dd/MM/yyyy HH:mm");
        assertThat(Stream.of(true, false)
                        .map(earlier -> Text.parseDatetime(
                                "26/10/2031 02:30", pattern, ZoneId.of("Europe/Oslo"), ENGLISH, earlier)))
                .containsExactly(Instant.parse("2031-10-26T00:30:00Z"), Instant.parse("2031-10-26T01:30:00Z"));
    }

    @Test
    void readsDatesAndTimes() {
        assertThat(Text.parseDate(20310403, DatePattern.of("yyyyMMdd"), ENGLISH))
                .isEqualTo(LocalDate.of(2031, 4, 3));
        assertThat(Text.parseDate(" ", DatePattern.of("yyyyMMdd"), ENGLISH)).isNull();
        assertThat(Text.parseTime("8:05 PM", DatePattern.of("h:mm a"), ENGLISH)).isEqualTo("20:05:00");
    }

    @ParameterizedTest
    @CsvSource({
        "YYYY-MM-dd,write yyyy",
        "yyyy-mm-dd,write MM",
        "yyyy-mm-dd HH:mm,write MM",
        "yyyy-MM-DD,write dd",
        "HH:MM,write mm",
        "hh:mm,write HH",
        "HH:mm:SS,write ss",
        "%Y-%m-%d,% codes",
        "yyyy-MM-ddTHH:mm,single quotes",
        "yyyy-MM,neither",
        "yyyy-jj,Unknown pattern letter"
    })
    void refusesSlipsInPatterns(String pattern, String advice) {
        assertThatThrownBy(() -> DatePattern.of(pattern))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining(advice);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "german", "xx", "de-", "en-US!"})
    void refusesUnknownLocales(String tag) {
        assertThatThrownBy(() -> TextLocale.of(tag))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("unknown locale");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            en    | -1,234,567.50 | -1234567.50
            de_DE | 1.234,5       | 1234.5
            de    | 1234          | 1234
            fr    | 1 234,5       | 1234.5
            de-CH | 1'234.5       | 1234.5
            en-IN | 12,34,567     | 1234567
            en    | 12,34,567     |
            en    | 1234,567      |
            en    | 0,125         |
            en    | ,125          |
            en    | 1.234,5       |
            en    | 12 kg         |
            en    | -             |
            de    | 1.5           |
            """)
    void readsNumbersStrictly(String locale, String text, BigDecimal expected) {
        Object read = Text.parseNumber(text, TextLocale.of(locale), true);
        assertThat(read).isInstanceOf(expected == null ? Invalid.class : BigDecimal.class);
        assertThat(read instanceof Invalid ? null : read).isEqualTo(expected);
    }

    @Test
    void givesAFloatOnRequest() {
        assertThat(Text.parseNumber("1,000.1", ENGLISH, false)).isEqualTo(1000.1);
    }
}

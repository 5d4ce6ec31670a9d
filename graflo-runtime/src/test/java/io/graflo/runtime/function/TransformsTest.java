package io.graflo.runtime.function;

import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.runtime.Invalid;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.LongRange;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;

class TransformsTest {
    @Property(seed = "1")
    void onePartIsThatOfAFullSplit(
            @ForAll @Chars({'a', '/'}) @StringLength(max = 9) String text,
            @ForAll @Chars({'a', '/'}) @StringLength(min = 1, max = 2) String sep,
            @ForAll @LongRange(min = -4, max = 4) long keep) {
        String[] parts = text.split(Pattern.quote(sep), -1);
        int index = (int) (keep < 0 ? keep + parts.length : keep);
        Object part = Transforms.splitKeepPart(text, sep, keep);
        assertThat(part instanceof Invalid ? null : part)
                .isEqualTo(index >= 0 && index < parts.length ? parts[index] : null);
    }

    @Test
    void severalPartsAreJoinedInTheListedOrder() {
        assertThat(Transforms.splitKeepPart("a/b/c", "/", List.of(-1, 0))).isEqualTo("c/a");
        assertThat(Transforms.splitKeepPart("a", "", 0L)).isInstanceOf(Invalid.class);
    }

    @Test
    void namesChangeStyle() {
        assertThat(Stream.of("XMLFileV2", "Unit Cost", "ΟΔΟΣ_Α").map(Transforms::camelToSnake))
                .containsExactly("xml_file_v2", "unit _cost", "οδος_α");
        assertThat(Stream.of("_max__RPM_", "__", "a_ßx_ǆ").map(name -> Transforms.snakeToCamel(name, false)))
                .containsExactly("_maxRpm_", "__", "aSsxǅ");
    }

    @Test
    void datesAreCheckedAndPadded() {
        assertThat(Transforms.parseDateYahoo("2031-4-09")).isEqualTo("2031-04-09T12:00:00Z");
        assertThat(Transforms.parseDateIbes(20310409, "9:35:52.123")).isEqualTo("2031-04-09T09:35:52.123Z");
        assertThat(Transforms.parseDateConf("20320229")).isEqualTo(List.of(2032L, 2L, 29L));
        assertThat(Transforms.parseDateStandardToEpoch("1969-12-31")).isEqualTo(-86400.0);
        assertThat(Stream.of("2031-02-29", "0000-01-01", "2031-1-001", "2031-01-", " 2031-1-1")
                        .map(Transforms::parseDateYahoo))
                .hasOnlyElementsOfType(Invalid.class);
        assertThat(Stream.of("24:00", "9:5", "9:05:", "9:05:00.", "9:05.5", "")
                        .map(time -> Transforms.parseDateIbes("20310409", time)))
                .containsOnly(FixedDateForms.NOT_A_TIME);
    }

    @Test
    void namesOfPeopleAreTakenApart() {
        assertThat(Transforms.castIbesAnalyst("/ADKINS/NARRA")).isEqualTo(List.of("ADKINS", "N"));
        assertThat(Transforms.castIbesAnalyst(" ADKINS\t")).isEqualTo(List.of("ADKINS", ""));
        assertThat(Transforms.standardize("Smith, J. R., a b")).isEqualTo("Smith,JR,a b");
    }

    @Test
    void keysAreTrimmedThenCutThenFolded() {
        assertThat(Transforms.normalizedKey("\u00a0ID: ẞςﬁİı ", "ID:", true, null))
                .isEqualTo(" ssσfii\u0307ı");
        assertThat(Transforms.affixGatedKey("<A>", "<", ">", true, null)).isEqualTo("a");
        assertThat(Transforms.affixGatedKey("aba", "ab", "ba", true, null)).isNull();
        assertThat(Transforms.gatedTaggedKey(12, 1.0, "t", ":", "1")).isEqualTo("t:1.0");
        assertThat(Transforms.gatedNormalizedKey(" 1", "a", "1", null, true, null))
                .isNull();
        assertThat(Transforms.taggedKey(List.of(), "t", ":")).isInstanceOf(Invalid.class);
    }

    @Test
    void coalescingPassesOverBlankTextOnly() {
        assertThat(Transforms.coalesceFields(Map.of("b", " ", "c", 0, "d", "x"), List.of("a", "b", "c", "d")))
                .isEqualTo(0L);
    }
}

package io.graflo.codegen.yaml;

import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.codegen.diagnostic.Diagnostic;
import io.graflo.codegen.diagnostic.DiagnosticCode;
import io.graflo.codegen.diagnostic.Diagnostics;
import io.graflo.codegen.diagnostic.SourceFile;
import io.graflo.codegen.diagnostic.SourceSpan;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class YamlParserTest {
    private final Diagnostics diagnostics = new Diagnostics();

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            yes                  | Boolean    | true
            Off                  | Boolean    | false
            y                    | String     | y
            007                  | Long       | 7
            010                  | Long       | 8
            08                   | String     | 08
            -0x1F                | Long       | -31
            0b1_01               | Long       | 5
            1_000                | Long       | 1000
            12:30                | Long       | 750
            -9223372036854775808 | Long       | -9223372036854775808
            9223372036854775808  | BigInteger | 9223372036854775808
            .5                   | Double     | 0.5
            1.5e+3               | Double     | 1500.0
            1:30.5               | Double     | 90.5
            -.inf                | Double     | -Infinity
            .nan                 | Double     | NaN
            65e1337962           | String     | 65e1337962
            2031-05-01           | String     | 2031-05-01
            'no'                 | String     | no
            !!str 7              | String     | 7
            !!float 7            | Double     | 7.0
            """)
    void scalarsAreThoseOfYaml11(String text, String kind, String value) {
        Object read = ((YamlNode.Scalar) value(parse("a: " + text), "a")).value();
        assertThat(read.getClass().getSimpleName() + " " + read).isEqualTo(kind + " " + value);
    }

    @Test
    void ownKeysBeatMergedOnesAndEarlierMergesBeatLaterOnes() {
        YamlNode root = parse("""
                one: &one {a: 1, b: 1}
                two: &two {b: 2, c: 2, d: 2}
                both: {c: 3, <<: [*one, *two]}
                """);
        assertThat(((YamlNode.Mapping) value(root, "both"))
                        .entries().stream().map(entry -> entry.name() + ((YamlNode.Scalar) entry.value()).text()))
                .containsExactly("a1", "b1", "c3", "d2");
        assertThat(diagnostics.sorted()).isEmpty();
    }

    @Test
    void anAliasHasItsOwnPlace() {
        SourceSpan span = value(parse("a: &x text\nb: *x"), "b").span();
        assertThat(List.of(span.line(), span.column(), span.length())).containsExactly(2, 4, 2);
    }

    @Test
    void aByteOrderMarkAndCrlfMoveNoPosition() {
        YamlNode root = parse("\uFEFFa: 1\r\n\uD83D\uDE9A: two\r\n");
        assertThat(value(root, "a").span().column()).isEqualTo(4);
        SourceSpan span = value(root, "\uD83D\uDE9A").span();
        assertThat(List.of(span.line(), span.column(), span.length())).containsExactly(2, 4, 3);
    }

    @Test
    void aCharacterOutsideTheBasicPlaneMayStandAtAnyOffset() {
        String text = "\uD83D\uDE9A".repeat(3_000);
        assertThat(((YamlNode.Scalar) value(parse("a: " + text), "a")).text()).isEqualTo(text);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "a:\n\tb: 1",
                "a: [1",
                "a: *missing",
                "a: \"\\UFFFFFFFF\"",
                "a: \u0007",
                "a: !!java.io.File x",
                "a: !!int x",
                "{[a]: 1}",
                "<<: 1",
                "a: b: c",
                "%YAML 9"
            })
    void brokenTextGivesOneErrorAndNoTree(String text) {
        assertThat(YamlParser.parse(new SourceFile("test.yaml", text), diagnostics))
                .isEmpty();
        assertThat(diagnostics.sorted()).extracting(Diagnostic::code).containsExactly(DiagnosticCode.INVALID_YAML);
    }

    @Test
    void aTrailingDocumentMarkerIsNoSecondDocument() {
        assertThat(parse("---\na: 1\n---\n")).isInstanceOf(YamlNode.Mapping.class);
    }

    private YamlNode parse(String text) {
        return YamlParser.parse(new SourceFile("test.yaml", text), diagnostics).orElseThrow();
    }

    private static YamlNode value(YamlNode map, String key) {
        return ((YamlNode.Mapping) map).find(key).value();
    }
}

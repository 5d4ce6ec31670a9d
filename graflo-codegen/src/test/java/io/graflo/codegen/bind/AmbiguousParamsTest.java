package io.graflo.codegen.bind;

import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.codegen.testing.Project;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AmbiguousParamsTest {
    private static final String SOURCE = """
            package my;

            public class Own {
                public enum Country { NO, SE }

                public static String either(String a, String option) { return a; }
                public static String either(String a, boolean option) { return a; }
                public static String country(String a, Country option) { return a; }
                public static String flags(String a, java.util.List<Boolean> option) { return a; }
                public static String rate(String a, double option) { return a; }
                public static String exact(String a, java.math.BigDecimal option) { return a; }
            }
            """;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            either  | NO                     | true
            either  | False                  | false
            either  | "NO"                   | false
            country | NO                     | true
            flags   | [yes, off]             | false
            rate    | 3.14159265358979323846 | false
            exact   | 3.14159265358979323846 | true
            exact   | 1.50                   | false
            """)
    void isAnErrorOnlyIfTheParameterCanTakeText(String foo, String value, boolean refused, @TempDir Path sources) {
        String diagnostics = Project.of("resources: [{name: r, pipeline: [{call: {module: my.Own, foo: " + foo
                        + ", input: a, params: {option: " + value + "}}}]}]")
                .source(sources, "my.Own", SOURCE)
                .diagnostics();

        if (refused) {
            assertThat(diagnostics).contains("[ambiguous-scalar]", "put it in quotes: \"" + value + "\"");
        } else {
            assertThat(diagnostics).isEmpty();
        }
    }
}

package io.graflo.parquet;

import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.build.Build;
import io.graflo.parquet.fixtures.amended.AmendedManifest;
import io.graflo.parquet.fixtures.atlas.AtlasManifest;
import io.graflo.run.RunOptions;
import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class DerivedTest extends Workspace {
    private static final Instant START = Instant.parse("2024-01-01T00:00:00Z");

    @BeforeEach
    void writeSources() throws IOException {
        manifest = AtlasManifest.INSTANCE;
        write("countries.csv", "code,people", "FR,68", "IS,1");
        write("cities.csv", "code,name", "FR,Paris", "IS,Reykjavik");
    }

    /** What becomes of each dataset when these are built, that many minutes after the start. */
    private List<String> buildAt(int minutes, String... datasets) {
        Build build =
                new Build(manifest, "lake").clock(Clock.fixed(START.plus(Duration.ofMinutes(minutes)), ZoneOffset.UTC));
        Arrays.stream(datasets).forEach(build::dataset);
        return build.run(RunOptions.builder().directory(folder).build()).outcomes().stream()
                .map(outcome -> outcome.dataset() + " " + outcome.status() + ": " + outcome.reason())
                .toList();
    }

    @Test
    void buildsWhatWasNeverBuiltAndStoresEachOutput() {
        assertThat(buildAt(0, "report"))
                .containsExactly(
                        "countries BUILT: it was never built",
                        "cities BUILT: it was never built",
                        "capitals BUILT: it was never built",
                        "report BUILT: it is named");
        assertThat(rows("large")).containsExactly("FR|Paris|68");
        assertThat(rows("small")).containsExactly("IS|Reykjavik|1");
    }

    @Test
    void runsAnUpstreamOnlyOnceItIsNoLongerFresh() throws IOException {
        buildAt(0);
        write("countries.csv", "code,people", "FR,69");

        assertThat(buildAt(29, "capitals"))
                .containsExactly(
                        "countries STORED: it was built 29m ago, and is fresh for 30m",
                        "cities STORED: no run_upstream asks for it",
                        "capitals BUILT: it is named");
        assertThat(rows("capitals")).hasSize(2);
        assertThat(buildAt(30, "capitals")).startsWith("countries BUILT: it was built 30m ago, and is fresh for 30m");
        assertThat(rows("capitals")).containsExactly("FR|Paris|69");
    }

    @Test
    void aChangedInputOrDefinitionEndsFreshness() throws IOException {
        buildAt(0);
        assertThat(buildAt(1, "report")).startsWith("capitals STORED: it was built 1m ago, and is fresh for 2h");
        assertThat(buildAt(2, "report", "cities")).contains("capitals BUILT: its input 'cities' runs");
        buildAt(3, "cities");
        assertThat(buildAt(3, "report")).as("the same rows again").anyMatch(line -> line.startsWith("capitals STORED"));
        write("cities.csv", "code,name", "FR,Paris");
        buildAt(3, "cities");
        assertThat(buildAt(4, "report")).contains("capitals BUILT: its input 'cities' has changed");

        manifest = AmendedManifest.INSTANCE;

        assertThat(buildAt(5, "capitals")).startsWith("countries BUILT: its definition has changed");
    }

    @Test
    void aFailureBlocksOnlyWhatDependsOnIt() throws IOException {
        buildAt(0);
        write("countries.csv", "code,people", "'FR,68");
        write("cities.csv", "code,name", "FR,Lyon");

        assertThat(run(1, "build"))
                .contains("error: countries: countries.csv:2: a quote is never closed")
                .contains("error: capitals: its input 'countries' was not built")
                .contains("error: report: its input 'capitals' was not built");
        assertThat(rows("cities")).containsExactly("FR|Lyon");
        assertThat(rows("capitals")).hasSize(2);
    }

    @Test
    void aMethodThatFailsInItsLastOutputStoresNone() throws IOException {
        buildAt(0);
        write("countries.csv", "code,people", "FR,99", "IS,0");

        assertThat(run(1, "build"))
                .contains("error: report: java.lang.ArithmeticException: / by zero (at Methods.java:");
        assertThat(rows("large")).containsExactly("FR|Paris|68");
    }

    @Test
    void listsWhatIsStoredAndSaysWhatWouldRunWithoutWriting() {
        assertThat(run(0, "plan capitals")).isEqualTo("""
                run   countries: it was never built
                run   cities: it was never built
                run   capitals: it is named
                """);
        assertThat(folder.resolve("lake")).doesNotExist();
        run(0, "build");

        assertThat(run(0, "list capitals large").replaceAll("built .* ago", "built just now"))
                .isEqualTo("""
                capitals: 2 rows, built just now
                  description  Each country with its capital.
                  tags         geography
                  made from    countries, cities
                  columns      country TEXT, city TEXT, people BIGINT
                large: 1 row, built just now
                  tags         big
                  made from    capitals
                  columns      country TEXT, city TEXT, people BIGINT
                """);
    }
}

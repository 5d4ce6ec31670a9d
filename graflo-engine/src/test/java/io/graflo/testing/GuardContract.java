package io.graflo.testing;

import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.build.Build;
import io.graflo.build.BuildResult;
import io.graflo.build.BuildResult.Outcome;
import io.graflo.build.BuildResult.Status;
import io.graflo.build.write.RowCounts;
import io.graflo.spi.table.TableState;
import io.graflo.testing.amended.AmendedManifest;
import io.graflo.testing.guarded.GuardedManifest;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What keeps a build from destroying stored rows, in every store, and the ways past it. */
public abstract class GuardContract extends BuildWorkspace {
    @BeforeEach
    final void useManifest() {
        manifest = GuardedManifest.INSTANCE;
    }

    @AfterEach
    final void endOutage() {
        Outage.DOWN.set(false);
    }

    protected final Build command(String dataset) {
        return new Build(manifest, target).dataset(dataset);
    }

    protected final Outcome run(Build command, String... lines) throws IOException {
        input(lines);
        return last(command.run(options()));
    }

    protected static Outcome last(BuildResult result) {
        return result.outcomes().get(result.outcomes().size() - 1);
    }

    protected static RowCounts counts(Outcome outcome) {
        assertThat(outcome.status()).as(outcome.reason()).isEqualTo(Status.BUILT);
        return outcome.rows().get(outcome.dataset());
    }

    /** That line for each number, in the place of #. */
    protected static String[] lines(int from, int to, String line) {
        return IntStream.range(from, to)
                .mapToObj(i -> line.replace("#", "" + i))
                .toArray(String[]::new);
    }

    @Test
    void rejectedRecordsHoldBackAReplacementUnlessTheyAreAllowed() throws IOException {
        build("snapshot", "{'id':1}", "{'id':2}");
        build("tolerant", "{'id':1}", "{'id':2}");

        Outcome held = run(command("snapshot").force(true), "{'id':5}", "{'id':,}");
        Outcome tooMany = run(command("tolerant"), "{'id':5}", "{'id':,}", "{'id':,}");

        assertThat(List.of(held.status(), tooMany.status())).containsOnly(Status.HELD_BACK);
        assertThat(tooMany.warnings()).singleElement().asString().contains("write.allow_rejected: 2");
        assertThat(rows("snapshot")).containsExactly("1", "2");
        assertThat(rows("tolerant")).containsExactly("1", "2");
        build("tolerant", "{'id':5}", "{'id':,}");
        assertThat(rows("tolerant")).containsExactly("5");
    }

    @Test
    void losingMoreThanHalfOfTwentyRowsNeedsForceOrAllowShrink() throws IOException {
        for (String dataset : List.of("snapshot", "shrinking", "journal")) {
            build(dataset, lines(0, 20, "{'id':#}"));
        }
        String[] nine = lines(0, 9, "{'id':#}");

        assertThat(run(command("snapshot"), nine).reason()).contains("9 of the 20", "--force", "allow_shrink");
        assertThat(run(command("journal").full(true), nine).reason()).contains("9 of the 20");
        assertThat(counts(run(command("snapshot").dryRun(true), lines(0, 10, "{'id':#}")))
                        .deleted())
                .isEqualTo(10);
        assertThat(rows("snapshot")).hasSize(20);
        assertThat(counts(run(command("snapshot").force(true), nine)))
                .isEqualTo(new RowCounts(0, 0, 9, 11, 0, 0, 0, 0));
        assertThat(counts(run(command("shrinking"), nine)).deleted()).isEqualTo(11);
    }

    @Test
    void allowShrinkDoesNotLetATableBeReplacedWithNothing() throws IOException {
        build("shrinking", "{'id':1}");

        assertThat(run(command("shrinking")).reason()).contains("allow_empty");
        assertThat(rows("shrinking")).containsExactly("1");
    }

    @Test
    void deletionsCountTowardsShrinkingButADerivedTableMayShrink() throws IOException {
        build("dated", lines(0, 20, "{'id':#,'at':'2030-01-01'}"));
        build("people", lines(0, 20, "{'id':#,'cm':180}"));
        attempt("tall");
        build("people", lines(1, 20, "{'id':#,'cm':160}"));

        assertThat(run(command("dated"), lines(0, 11, "{'id':#,'state':'void'}"))
                        .reason())
                .contains("9 of the 20");
        assertThat(counts(last(attempt("tall"))).deleted()).isEqualTo(19);
    }

    @Test
    void anErrorPageIsNoInputForAStoredTable() throws IOException {
        for (String dataset : List.of("snapshot", "journal")) {
            buildCsv(dataset, "id,town", "1,Graz");

            BuildResult result = buildCsv(dataset, "<!doctype html>", "<h1>Session expired</h1>");

            assertThat(last(result).reason()).contains("none of the columns", "--force");
            assertThat(rows(dataset)).containsExactly("1|Graz");
        }
    }

    @Test
    void aChangedKeyIsRefusedAndForceKeepsTheRowsUnlessTwoWouldMerge() throws IOException {
        build("people", "{'id':1,'mail':'a'}", "{'id':2,'mail':'a'}");
        manifest = AmendedManifest.INSTANCE;
        assertThat(run(command("people"), "{'id':1,'mail':'c'}").reason()).contains("[id]", "[mail]", "discards");
        assertThat(run(command("people").force(true), "{'id':1,'mail':'c'}").reason())
                .contains("apart");
        manifest = GuardedManifest.INSTANCE;
        build("people", "{'id':2,'mail':'b'}");
        manifest = AmendedManifest.INSTANCE;

        counts(run(command("people").force(true), "{'id':1,'mail':'c'}"));
        build("people", "{'id':7,'mail':'b'}");

        assertThat(rows("people")).containsExactly("1|a", "1|c", "7|b");
    }

    @Test
    void aFullBuildUnderANewKeyKeepsARowWhoseKeyStoredRowsShared() throws IOException {
        build("people", "{'id':1,'mail':'a'}", "{'id':2,'mail':'a'}", "{'id':3}");
        build("events", "{'id':1,'at':1}", "{'id':1,'at':2}");
        manifest = AmendedManifest.INSTANCE;

        rebuild("people", "{'id':1,'mail':'a'}");
        rebuild("events", "{'id':1,'at':1}");

        assertThat(rows("people")).containsExactly("1|a");
        assertThat(rows("events")).containsExactly("1|1");
    }

    @Test
    void aNewExcludeStopsUntilForceRemovesTheStoredValues() throws IOException {
        String record = "{'id':1,'iban':'x','home':{'street':'y','town':'Graz'}}";
        build("journal", record);
        build("flat", record);
        manifest = AmendedManifest.INSTANCE;

        assertThat(run(command("journal"), "{'id':2}").reason()).contains("iban", "home", "--force");
        assertThat(run(command("flat"), "{'id':2}").reason()).contains("home__street", "--force");
        counts(run(command("journal").force(true), "{'id':2}"));
        assertThat(command("flat").force(true).run(options()).summary().notes())
                .contains("flat: no longer has the columns 'home__street'");
        build("journal", "{'id':3,'iban':'z'}");

        assertThat(rows("journal")).containsExactly("1|{town=Graz}", "2|null", "3|null");
        assertThat(rows("flat")).containsExactly("1|x|Graz", "2|null|null");
    }

    @ParameterizedTest
    @ValueSource(strings = {"rekeyed", "dressed"})
    void aNewExcludeThatCannotBeTracedStopsUntilItIsForced(String dataset) throws IOException {
        build(dataset, "{'id':1,'cardNumber':'x'}");
        manifest = AmendedManifest.INSTANCE;

        assertThat(run(command(dataset), "{'id':2}").reason())
                .contains("[cardNumber]", "columns are unknown", "--force");
        assertThat(run(command(dataset).force(true), "{'id':2}").warnings())
                .singleElement()
                .asString()
                .contains("[cardNumber]");
        assertThat(build(dataset, "{'id':3}").outcomes().get(0).warnings()).isEmpty();

        assertThat(rows(dataset)).hasSize(3).noneMatch(row -> row.contains("x"));
    }

    @Test
    void excludeMatchesAHeaderInAnyCase() throws IOException {
        Files.writeString(folder.resolve("in/b.csv"), "id,IBAN\n2,y\n");

        buildCsv("private", "id,Iban", "1,x");

        assertThat(rows("private")).containsExactly("1", "2");
    }

    @Test
    void aChangedDefinitionIsSaidToLeaveStoredRows() throws IOException {
        build("releases", "{'id':0,'at':1}");
        manifest = AmendedManifest.INSTANCE;

        assertThat(command("releases").plan(options()).get(0).reason()).contains("definition");
        assertThat(build("releases", "{'id':1,'at':2}").summary().notes())
                .anyMatch(note -> note.contains("definition") && note.contains("discards"));
    }

    @Test
    void theOutputsOfADatasetCommitTogether() throws IOException {
        build("snapshot", "{'id':1}", "{'id':2}");
        attempt("halves");
        build("snapshot", "{'id':3,'v':'frail'}", "{'id':4}");
        Outage.DOWN.set(true);

        assertThat(last(attempt("halves")).status()).isEqualTo(Status.FAILED);
        build("snapshot", "{'id':6}");
        assertThat(last(attempt("halves")).reason()).contains("no rows to replace");

        assertThat(rows("even")).containsExactly("2");
        assertThat(rows("odd")).containsExactly("1");
    }

    @Test
    void aDryRunFeedsLaterDatasetsAndWritesNothing() throws IOException {
        build("people", "{'id':1,'cm':180}", "{'id':2,'cm':190}", "{'id':3,'cm':175}");
        attempt("tall");
        List<TableState> before = command("people").stored(options());

        Outcome tall = run(
                command("people").dataset("tall").dryRun(true), "{'id':2,'cm':150}", "{'id':4,'cm':200}", "{'id':,}");

        assertThat(counts(tall)).isEqualTo(new RowCounts(1, 0, 2, 1, 0, 0, 0, 0));
        assertThat(command("people").stored(options())).isEqualTo(before);
        assertThat(rows("people")).containsExactly("1|180", "2|190", "3|175");
        assertThat(folder.resolve(options().errorFile())).doesNotExist();
    }
}

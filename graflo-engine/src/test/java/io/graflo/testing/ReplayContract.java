package io.graflo.testing;

import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.build.BuildResult;
import io.graflo.build.BuildResult.Outcome;
import io.graflo.build.write.RowCounts;
import io.graflo.testing.amended.AmendedManifest;
import io.graflo.testing.runs.RunsManifest;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a replay of failed records does in every store. */
public abstract class ReplayContract extends GuardContract {
    final RowCounts later(String dataset, String... lines) throws IOException {
        Outage.CLOCK.incrementAndGet();
        return counts(run(command(dataset), lines));
    }

    @Test
    void withoutACursorAReplayDoesNotGuessThatItIsLaterThanADeletion() throws IOException {
        build("unordered", "{'id':1,'n':'few'}", "{'id':2,'n':2}");
        Path errors = mendedErrors("\"few\"", "1");
        build("unordered", "{'id':1,'state':'void'}");

        assertThat(replayFailures("unordered", errors))
                .singleElement()
                .asString()
                .contains("mended.jsonl:1", "--force");
        assertThat(rows("unordered")).containsExactly("2|2");
        assertThat(counts(run(command("unordered").replay(errors).force(true))).added())
                .isOne();
    }

    final Path savedErrors() throws IOException {
        return Files.move(
                folder.resolve(options().errorFile()),
                folder.resolve("saved.jsonl.gz"),
                StandardCopyOption.REPLACE_EXISTING);
    }

    final List<String> replayFailures(String dataset, Path errors) {
        return failures(command(dataset).replay(errors).run(options()));
    }

    /** The error file, with that text replaced. */
    final Path mendedErrors(String from, String to) throws IOException {
        try (InputStream text = new GZIPInputStream(Files.newInputStream(savedErrors()))) {
            return Files.writeString(
                    folder.resolve("mended.jsonl"),
                    new String(text.readAllBytes(), StandardCharsets.UTF_8).replace(from, to));
        }
    }

    @Test
    void aReplayMendsItsOwnRowsAndSetsAsideWhatWouldOverwriteOthers() throws IOException {
        build("unordered", "{'id':1,'n':'few'}", "{'id':2,'n':'few'}", "{'id':3,'n':'few'}", "{'id':3,'n':30}");
        Path errors = mendedErrors("\"few\"", "5");
        build("unordered", "{'id':2,'n':20}");

        assertThat(replayFailures("unordered", errors))
                .singleElement()
                .asString()
                .contains("mended.jsonl:2");
        assertThat(rows("unordered")).containsExactly("1|5", "2|20", "3|30");

        counts(run(command("unordered").replay(savedErrors()).force(true)));
        assertThat(rows("unordered")).containsExactly("1|5", "2|5", "3|5");
    }

    @ParameterizedTest
    @ValueSource(strings = {"unordered", "daily"})
    void aReplayLeavesTheCellsThatALaterVersionHasCleared(String dataset) throws IOException {
        String at = dataset.equals("daily") ? "'at':1," : "";
        String failing = "{'id':%d," + at + "'n':'few'}";
        String cleared = "{'id':%d," + at + "'n':null}";
        build(dataset, failing.formatted(1), failing.formatted(2), failing.formatted(3), cleared.formatted(3));
        Path errors = mendedErrors("\"few\"", "5");
        build(dataset, cleared.formatted(2));

        assertThat(replayFailures(dataset, errors)).singleElement().asString().contains("mended.jsonl:2");

        assertThat(rows(dataset)).map(row -> row.endsWith("|5")).containsExactly(true, false, false);
    }

    @Test
    void aReplayedRecordOrDeletionWithTheStoredCursorDoesNotWin() throws IOException {
        build(
                "purged",
                "{'id':['x',1],'at':1,'v':'old'}",
                "{'id':['x',2],'at':1,'v':'old'}",
                "{'id':['x',3],'at':2,'v':'old'}",
                "{'id':['x',4],'at':1,'v':'gone'}");
        Path errors = mendedErrors("\"v\":\"gone\"", "\"state\":\"void\"");
        Files.writeString(errors, Files.readString(errors).replaceAll("\\[\"x\",(\\d)]", "$1"));
        build("purged", "{'id':1,'at':1,'v':'new'}", "{'id':3,'at':1,'v':'new'}", "{'id':4,'at':1,'v':'new'}");

        assertThat(replayFailures("purged", errors)).hasSize(1);

        assertThat(rows("purged")).containsExactly("1|1|new", "2|1|old", "3|2|old", "4|1|new");
    }

    @Test
    void aReplayedRecordLeavesTheLaterRowsOfItsParent() throws IOException {
        build("items", lines(1, 4, "{'id':#,'items':[{'sku':'pen'},{'sku':'pen'}]}"));
        Path errors = mendedErrors("{\"sku\":\"pen\"},", "");
        build("items", "{'id':2,'items':[]}");
        build("items", "{'id':1,'items':[{'sku':'pen'},{'sku':'ink'}]}");

        assertThat(replayFailures("items", errors)).hasSize(1);

        assertThat(rows("items")).containsExactly("ink|1", "pen|1", "pen|3");
    }

    @Test
    void aReplayLeavesNoRowToWinFromTheQuarantine() throws IOException {
        manifest = RunsManifest.INSTANCE;
        Outage.DOWN.set(true);
        build("upsert", "{'id':1,'at':1,'v':'garbled','n':1}");
        Path errors = mendedErrors("\"garbled\"", "\"frail\"");

        assertThat(replayFailures("upsert", errors)).singleElement().asString().contains("its batch failed");
        assertThat(state("upsert").quarantined()).isZero();

        build("upsert", "{'id':2,'at':1,'v':'frail','n':1}");
        assertThat(run(command("upsert").replay(errors)).reason()).contains("quarantine", "build first");
    }

    @Test
    void withoutACursorNeitherAFullBuildNorAReplayDoublesAStampedRow() throws IOException {
        String[] export = {"{'v':'garbled','n':1}", "{'v':'frail','n':2}"};
        Outage.DOWN.set(true);
        later("logged", export);
        Outage.DOWN.set(false);
        Path errors = savedErrors();

        for (long changed : List.of(1L, 0L)) {
            Outage.CLOCK.incrementAndGet();
            assertThat(counts(run(command("logged").replay(errors))))
                    .isEqualTo(new RowCounts(0, changed, 0, 0, 1 - changed, 0, 0, 0));
        }
        rebuild("logged", export);
        assertThat(rows("logged")).hasSize(2);
    }

    @Test
    void aSecondReplayDoesNotDoubleARowWhoseMendedValueDiffers() throws IOException {
        Outage.DOWN.set(true);
        later("enriched", "{'v':'a'}");
        Outage.DOWN.set(false);
        Path errors = savedErrors();

        for (int replay = 0; replay < 2; replay++) {
            Outage.CLOCK.incrementAndGet();
            counts(run(command("enriched").replay(errors)));
        }

        assertThat(rows("enriched")).containsExactly("a|" + Outage.stamp(""));
    }

    @Test
    void aReplayMendsAStampedRowAndItsTiesAreStillKnown() throws IOException {
        String[] export = {"{'at':1,'v':'garbled','n':1}", "{'at':2,'v':'garbled','n':2}", "{'at':2,'v':'a','n':3}"};
        Outage.DOWN.set(true);
        later("stamped", export);
        Outage.DOWN.set(false);
        Path errors = savedErrors();
        Outage.CLOCK.incrementAndGet();

        Outcome replayed = run(command("stamped").replay(errors));

        assertThat(counts(replayed)).isEqualTo(new RowCounts(0, 2, 0, 0, 0, 0, 0, 0));
        assertThat(later("stamped", export).added()).isZero();
        assertThat(rows("stamped")).hasSize(3).noneMatch(row -> row.contains("null"));
    }

    @Test
    void withoutACursorAReplayMendsTheLatestFailureOverTheValueThatStoodIn() throws IOException {
        build("unordered", "{'id':1,'n':'few'}", "{'id':2,'n':2}");
        build("unordered", "{'id':1,'n':11}", "{'id':2,'n':'few'}");

        assertThat(replayFailures("unordered", mendedErrors("\"few\"", "5"))).hasSize(1);

        assertThat(rows("unordered")).containsExactly("1|11", "2|5");
    }

    @Test
    void aReplayPassesOverWhatFailedBeforeTheTableWasLastReplaced() throws IOException {
        build("latest", "{'id':1,'n':'few'}", "{'id':2,'n':2}");
        build("latest", "{'id':2,'n':2}", "{'id':3,'n':'few'}");

        BuildResult replayed =
                command("latest").replay(mendedErrors("\"few\"", "5")).run(options());

        assertThat(replayed.summary().notes())
                .anyMatch(note -> note.contains("1 entries of 'latest' that were passed over"));
        assertThat(rows("latest")).containsExactly("2|2", "3|5");
    }

    @ParameterizedTest
    @ValueSource(strings = {"sums", "keyed_sums"})
    void aReplayMendsAnAppendedRowWhoseColumnsWereRenamed(String dataset) throws IOException {
        build(dataset, "{'id':1,'a':'1,001','b':7}");
        Path errors = mendedErrors("", "");
        manifest = AmendedManifest.INSTANCE;

        assertThat(replayFailures(dataset, errors)).isEmpty();
        assertThat(replayFailures(dataset, errors)).isEmpty();

        assertThat(rows(dataset)).containsExactly("1|null|null|1001|7");
    }

    @ParameterizedTest
    @ValueSource(strings = {"sums", "keyed_sums"})
    void aReplayFindsItsRowAlsoAfterABuildHasAddedColumns(String dataset) throws IOException {
        build(dataset, "{'id':1,'a':'1,001','b':7}");
        Path errors = mendedErrors("", "");
        manifest = AmendedManifest.INSTANCE;
        build(dataset, "{'id':2,'a':'2','b':8}");

        assertThat(replayFailures(dataset, errors)).isEmpty();

        assertThat(rows(dataset)).containsExactly("1|null|null|1001|7", "2|null|null|2|8");
    }

    @Test
    void aForcedReplayTakesThePlaceOfTheAppendedRowWithItsKey() throws IOException {
        build("keyed_sums", "{'id':1,'a':'few','b':7}");
        Path errors = mendedErrors("\"few\",\"b\":7", "5,\"b\":8");
        assertThat(replayFailures("keyed_sums", errors)).hasSize(1);
        Path again = Files.move(savedErrors(), folder.resolve("again.jsonl.gz"), StandardCopyOption.REPLACE_EXISTING);
        assertThat(replayFailures("keyed_sums", again)).hasSize(1);

        command("keyed_sums").replay(again).force(true).run(options());

        assertThat(rows("keyed_sums")).containsExactly("1|5|8");
    }

    @Test
    void aReplayReadsTextByTheFormatThatTheManifestHasGained() throws IOException {
        buildCsv("figures", "id,a", "1,1.001", "2,NA");
        Path errors = mendedErrors("", "");
        manifest = AmendedManifest.INSTANCE;

        assertThat(replayFailures("figures", errors)).isEmpty();

        assertThat(rows("figures")).containsExactly("1|1001", "2|null");
    }
}

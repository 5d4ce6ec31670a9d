package io.graflo.testing;

import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.build.BuildResult;
import io.graflo.build.write.RowCounts;
import io.graflo.run.Summary;
import io.graflo.spi.table.StateFormat;
import io.graflo.testing.amended.AmendedManifest;
import io.graflo.testing.books.BooksManifest;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** How arriving rows meet stored ones in every store: keys, cursors, ties, and what failed before. */
public abstract class SecondRunContract extends ReplayContract {
    @Test
    void aCursorOfUnknownOrderStopsTheRunUnlessItIsDeclaredAsText() throws IOException {
        assertThat(run(command("events"), "{'at':'30/11/2029'}").reason()).contains("a.jsonl:1", "parse_date");

        build("lettered", "{'at':'B'}");

        assertThat(later("lettered", "{'at':'A'}", "{'at':'B'}", "{'at':'C'}"))
                .isEqualTo(new RowCounts(1, 0, 0, 0, 1, 1, 0, 0));
    }

    @ParameterizedTest
    @ValueSource(strings = {"people", "shouted"})
    void aHeaderInAnotherCaseFillsTheSameColumns(String dataset) throws IOException {
        buildCsv(dataset, "id,name,state", "1,Ann,WA");

        buildCsv(dataset, "ID,NAME,State", "1,Anna,WA");

        assertThat(rows(dataset)).containsExactly("1|Anna|WA");
    }

    @Test
    void aHeaderInAnotherCaseIsRenamedAllTheSame() throws IOException {
        buildCsv("streets", "ID,ADDRESS", "1,Main");

        assertThat(rows("streets")).containsExactly("1|Main");
    }

    @Test
    void aLearnedKeyOfDatesIsNotStoredInTwoSpellings() throws IOException {
        buildCsv("people", "id,n", "2031-01-02,5");

        buildCsv("people", "id,n", "2031/01/02,6", "2031-01-02 00:00:00,7");

        assertThat(rows("people")).containsExactly("2031-01-02|7");
    }

    @Test
    void aHeaderWithoutADeclaredColumnClearsNothing() throws IOException {
        buildCsv("figures", "id", "1");
        assertThat(buildCsv("figures", "id", "1").outcomes()).noneMatch(BuildResult.Outcome::stopped);
        buildCsv("figures", "id,a", "1,5");

        buildCsv("figures", "id", "1");

        assertThat(failure("figures")).contains("no column 'a'", "--force");
        assertThat(rows("figures")).containsExactly("1|5");
    }

    @ParameterizedTest
    @ValueSource(strings = {"ticks", "keyed_ticks"})
    void aRowAtTheCursorThatComesInAnotherSpellingIsNotAppendedAgain(String dataset) throws IOException {
        buildCsv(dataset, "id,day", "1,1");

        BuildResult again = buildCsv(dataset, "id,day", "001,1");

        assertThat(again.outcomes().get(0).stopped()).isEqualTo(dataset.equals("ticks"));
        assertThat(rows(dataset)).containsExactly("1|1");
    }

    @Test
    void aDeclaredColumnUnderAnotherNameStopsTheRun() throws IOException {
        buildCsv("shouted", "id,name,state", "1,Ann,WA");

        buildCsv("shouted", "id,na me,state", "1,Anna,WA");

        assertThat(failure("shouted")).contains("'name'", "na me", "--force");
        assertThat(rows("shouted")).containsExactly("1|Ann|WA");
    }

    @Test
    void aFailedCellKeepsItsValueFromAnEarlierRecordOfItsParent() throws IOException {
        build("tallies", "{'id':1,'l':[{'n':1,'a':5}]}", "{'id':1,'l':[{'n':1,'a':'few'}]}");

        assertThat(rows("tallies")).containsExactly("1|1|5");
    }

    @Test
    void aLookbackTakesLateRowsAndADeletedRowTakesItsCursorAlong() throws IOException {
        build("dated", "{'id':1,'at':'2030-06-20'}");
        assertThat(later("dated", "{'id':2,'at':'2030-06-18'}", "{'id':3,'at':'2030-06-17'}"))
                .isEqualTo(new RowCounts(1, 0, 0, 0, 0, 1, 0, 0));

        build("dated", "{'id':1,'state':'void'}");
        build("dated", "{'id':3,'at':'2030-06-17'}");

        assertThat(rows("dated")).containsExactly("2|2030-06-18", "3|2030-06-17");
    }

    @Test
    void onlyAnEmptyListRemovesRowsAndElementsWithOneKeyAreAFailure() throws IOException {
        build("items", lines(1, 4, "{'id':#,'items':[{'sku':'pen'}]}"));

        BuildResult result =
                build("items", "{'id':1}", "{'id':2,'items':[]}", "{'id':3,'items':[{'sku':'ink'},{'sku':'ink'}]}");

        assertThat(failures(result)).singleElement().asString().contains("sku", "ink");
        assertThat(rows("items")).containsExactly("pen|1", "pen|3");
    }

    @Test
    void aValueThatDoesNotConvertLeavesTheStoredOne() throws IOException {
        build("counted", "{'id':1,'n':7}", "{'id':2,'n':8}");

        build("counted", "{'id':1,'n':'lots'}", "{'id':2,'n':null}", "{'id':3,'n':'few'}");

        assertThat(rows("counted")).containsExactly("1|7", "2|null", "3|null");
    }

    @Test
    void keysAndNumbersKeepTheirSpelling() throws IOException {
        buildCsv("releases", "id,at", "4.2,9");
        buildCsv("releases", "id,at", "4.20,9", "4.2,9");
        buildCsv("people", "id,v", "5,a");
        buildCsv("journal", "v", "3.5", "3.75");

        assertThat(last(buildCsv("people", "id,v", "5.0,b")).reason()).contains("one key or two");
        assertThat(failures(buildCsv("journal", "v", "3.5.1")))
                .singleElement()
                .asString()
                .contains("spelled");
        assertThat(rows("releases")).containsExactly("4.20|9", "4.2|9");
        assertThat(rows("people")).containsExactly("5|a");
    }

    @Test
    void someTypesAreGivenAndTheOthersLearned() throws IOException {
        buildCsv("postal", "code,sent,rate", "8010,2030-03-01T01:00:00+02:00,0.5", "8020,,2.5e-04");

        assertThat(rows("postal")).containsExactly("8010|2030-02-28T23:00:00Z|0.50000", "8020|null|0.00025");
        assertThat(columns("postal")).startsWith("code TEXT", "sent TIMESTAMP");
    }

    @Test
    void anEmptyCellIsNullToAFilter() throws IOException {
        buildCsv("noted", "id,note", "1,", "2,call");

        assertThat(rows("noted")).containsExactly("2|call");
    }

    @Test
    void halfASurrogatePairInAMapSpoilsOnlyItsRow() throws IOException {
        BuildResult result = build("snapshot", "{'id':1,'m':{'s':'\\udc00'}}", "{'id':2,'m':{'s':'whole'}}");

        assertThat(failures(result)).hasSize(1);
        assertThat(rows("snapshot")).containsExactly("2|{s=whole}");
    }

    @ParameterizedTest
    @ValueSource(strings = {"events", "stamped", "batch_stamped"})
    void moreTiesThanTheStateHoldsAreAppendedOnce(String dataset) throws IOException {
        String line = "{'at':1,'v':'a','n':#}";
        later(dataset, lines(0, 5000, line));

        assertThat(later(dataset, lines(1000, 9000, line))).isEqualTo(new RowCounts(4000, 0, 0, 0, 4000, 0, 0, 0));
        assertThat(StateFormat.write(state(dataset))).hasSizeLessThan(100_000);
    }

    @Test
    void equalRecordsAreCounted() throws IOException {
        build("events", "{'at':1}", "{'at':1}");

        assertThat(later("events", "{'at':1}", "{'at':1}", "{'at':1}").added()).isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"stamped", "batch_stamped", "keyed_stamped"})
    void storedRowsThatAreQuarantinedWhenReadAgainAreNotDoubled(String dataset) throws IOException {
        later(dataset, lines(1, 3, "{'id':#,'at':#,'v':'frail','n':0}"));
        Outage.DOWN.set(true);
        later(dataset, lines(1, 4, "{'id':#,'at':#,'v':'frail','n':0}"));
        Outage.DOWN.set(false);

        assertThat(later(dataset, "{'id':4,'at':4,'v':'a','n':0}")).isEqualTo(new RowCounts(2, 0, 0, 0, 2, 0, 0, 0));
        assertThat(rows(dataset)).hasSize(4);
        assertThat(state(dataset).quarantined()).isZero();
    }

    @Test
    void aQuarantinedRowThatItsSourceGivesAgainIsStampedOnce() throws IOException {
        Outage.DOWN.set(true);
        later("stamped", "{'at':1,'v':'frail','n':0}");
        Outage.DOWN.set(false);

        assertThat(later("stamped", "{'at':1,'v':'frail','n':0}").added()).isEqualTo(1);
    }

    @Test
    void identicalRecordsThatAFailedBatchPartsAreBothKept() throws IOException {
        String twin = "{'at':1,'v':'twin','n':0}";
        String[] records = Stream.concat(
                        Stream.of(lines(0, 999, "{'at':1,'v':'a','n':#}")),
                        Stream.of(twin, twin, "{'at':1,'v':'frail','n':0}", "{'at':2,'v':'a','n':0}"))
                .toArray(String[]::new);
        later("batch_stamped", "{'at':0,'v':'a','n':0}");
        Outage.DOWN.set(true);
        assertThat(run(command("batch_stamped"), records).reason()).contains("two identical records", "write.key");
        Outage.DOWN.set(false);

        assertThat(later("batch_stamped", records).added()).isEqualTo(1003);
    }

    @Test
    void aFullBuildTakesARecordThatIsOlderThanItsStoredRows() throws IOException {
        manifest = BooksManifest.INSTANCE;
        build("lines", "{'id':1,'changed':9,'lines':[{'sku':'new'}]}");

        rebuild("lines", "{'id':1,'changed':8,'lines':[{'sku':'old'}]}", "{'id':2,'changed':8,'lines':[{'sku':'x'}]}");

        assertThat(rows("lines")).containsExactly("old|1|8", "x|2|8");
    }

    @ParameterizedTest
    @ValueSource(strings = {"hidden", "renamed", "narrow"})
    void aChangedDefinitionDoesNotDoubleTheTiedRows(String dataset) throws IOException {
        String[] export = {"{'at':1,'note':'x'}", "{'at':2,'note':'y'}"};
        later(dataset, export);
        manifest = AmendedManifest.INSTANCE;

        for (int run = 0; run < 3; run++) {
            assertThat(later(dataset, export)).isEqualTo(new RowCounts(0, 0, 0, 0, 2, 0, 0, 0));
        }
    }

    @Test
    void aNewExcludeDoesNotDoubleTheQuarantine() throws IOException {
        Outage.DOWN.set(true);
        later("stuck", "{'at':1,'v':'frail','note':'x'}");
        manifest = AmendedManifest.INSTANCE;

        later("stuck", "{'at':1,'v':'frail','note':'x'}");

        assertThat(state("stuck").quarantined()).isEqualTo(1);
    }

    @Test
    void anOlderVersionDoesNotBringADeletedRowBack() throws IOException {
        build("dated", "{'id':1,'at':'2030-06-10'}", "{'id':2,'at':'2030-06-10'}");
        build("dated", "{'id':1,'at':'2030-06-12','state':'void'}");

        assertThat(later("dated", "{'id':1,'at':'2030-06-11'}").added()).isZero();
        assertThat(later("dated", "{'id':1,'at':'2030-06-13'}").added()).isEqualTo(1);
    }

    @Test
    void noNumberOfDeletionsMakesATableForgetOne() throws IOException {
        build("purged", "{'id':0,'at':1}", "{'id':-1,'at':1}");
        build("purged", "{'id':0,'at':3,'state':'void'}");
        build("purged", lines(1, 10_100, "{'id':#,'at':4,'state':'void'}"));

        assertThat(later("purged", "{'id':0,'at':2}", "{'id':7,'at':2}").added())
                .isZero();
        assertThat(command("purged").stored(options())).hasSize(1);
        assertThat(StateFormat.write(state("purged"))).hasSizeLessThan(2000);

        rebuild("purged", "{'id':-1,'at':1}");
        assertThat(later("purged", "{'id':0,'at':2}").added()).isOne();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            1            | 7                           | 2.5
            1            | 7                           | 'a'
            1            | 'b'                         | 'a'
            '2030-01-01' | '2030-01-02'                | 'a'
                         | 7                           | 8
                         | 7.50                        | 8.25
                         | '2030-01-02 10:00:00+00:00' | '2030-01-03T10:00:00Z'
            """)
    void aDeletionOutlastsTheTypeOfItsKey(@Nullable String first, String deleted, String next) throws IOException {
        String deletion = "{'id':" + deleted + ",'at':3,'state':'void'}";
        build("purged", first == null ? deletion : "{'id':" + first + ",'at':1}", deletion);

        assertThat(later("purged", "{'id':" + next + ",'at':2}", "{'id':" + deleted + ",'at':2}")
                        .added())
                .isOne();
    }

    @Test
    void aDeletionWithoutACursorIsAsLateAsItsRow() throws IOException {
        build("purged", "{'id':1,'at':1,'state':'void'}", "{'id':2,'at':1}");
        build("purged", "{'id':1,'at':5}");
        build("purged", "{'id':1,'state':'void'}");

        assertThat(later("purged", "{'id':1,'at':4}").added()).isZero();
    }

    @Test
    void aDeletionOutlastsTheOrderOfItsKeyAndANewCursor() throws IOException {
        build("paired", "{'a':[1],'b':2,'at':1}", "{'a':1,'b':2,'at':2,'state':'void'}", "{'a':3,'b':4,'at':2}");
        Path errors = mendedErrors("\"a\":[1]", "\"a\":1");
        manifest = AmendedManifest.INSTANCE;

        assertThat(replayFailures("paired", errors)).singleElement().asString().contains("was deleted");
        assertThat(rows("paired")).hasSize(1);
    }

    @Test
    void aRecordThatIsRejectedWholeCountsOnce() throws IOException {
        BuildResult result = build("items", "{'id':1,'items':[{'sku':'a'}]}", "{'id':2,'items':[{'n':1},{'n':2}]}");

        assertThat(result.summary().failures()).singleElement().returns(1L, Summary.Failures::count);
    }

    @Test
    void aLongerLookbackKnowsStampedRowsAndStopsWhereItCannot() throws IOException {
        Outage.DOWN.set(true);
        later("stamped", "{'at':1,'v':'a','n':1}", "{'at':2,'v':'garbled','n':2}", "{'at':3,'v':'a','n':3}");
        Outage.DOWN.set(false);
        manifest = AmendedManifest.INSTANCE;

        assertThat(later("stamped", "{'at':1,'v':'a','n':1}", "{'at':1,'v':'late','n':1}"))
                .isEqualTo(new RowCounts(1, 0, 0, 0, 1, 0, 0, 0));
        assertThat(run(command("stamped"), "{'at':2,'v':'garbled','n':2}").reason())
                .contains("only in [n]", "write.key");
        assertThat(rows("stamped")).hasSize(4);
    }

    @Test
    void aColumnOfTextIsNotGivenRespelledNumbers() throws IOException {
        buildCsv("codes", "zip", "0042");
        manifest = AmendedManifest.INSTANCE;

        assertThat(last(buildCsv("codes", "zip", "0043")).reason()).contains("'zip' is stored as text", "STRING");
    }
}

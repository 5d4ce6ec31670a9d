package io.graflo.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.graflo.build.Build;
import io.graflo.build.BuildResult;
import io.graflo.spi.table.TableState;
import io.graflo.spi.table.TableStore;
import io.graflo.testing.revised.RevisedManifest;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What holds for datasets in every store. */
public abstract class BuildContract extends BuildWorkspace {
    /** The quarantined rows of a table, as JSON. Override it to read them where the store's users would. */
    protected List<String> quarantine(String table) throws IOException {
        List<String> lines = new ArrayList<>();
        TableState state = state(table);
        try (TableStore store = store(false)) {
            store.readQuarantine(state, lines::add);
        }
        return lines;
    }

    /** The same, without what the next run needs to go on with them. */
    protected final List<String> quarantinedRows(String table) throws IOException {
        return quarantine(table).stream()
                .map(line -> line.replaceFirst(",\"_graflo\":.*", "}"))
                .toList();
    }

    /** Changes the text of the states that the target holds. */
    protected abstract void editState(String from, String to) throws IOException;

    @Test
    void replacesRowsButNotWithNothing() throws IOException {
        build("replaced", "{'id':1}", "{'id':2}");
        build("replaced", "{'id':3}");
        build("emptied", "{'id':3}");

        build("emptied");

        assertThat(failure("replaced")).contains("allow_empty");
        assertThat(rows("replaced")).containsExactly("3");
        assertThat(rows("emptied")).isEmpty();
        assertThat(columns("emptied")).containsExactly("id BIGINT");
    }

    @Test
    void gainsAndWidensColumnsAndLosesNoValue() throws IOException {
        build("appended", "{'n':1,'at':'2024-01-02T03:04:05Z','ok':true,'later':null}");
        build("appended", "{'n':2.5,'later':7,'Late':{'a':[1.5]}}");
        assertThat(columns("appended"))
                .containsExactly("n DECIMAL(38,1)", "at TIMESTAMP", "ok BOOLEAN", "later BIGINT", "Late JSON");

        BuildResult refused = build("appended", "{'n':'007','at':'never','ok':'maybe','Late':'x'}");
        assertThat(failures(refused))
                .singleElement()
                .asString()
                .contains("field 'n'", "would not be spelled", "--force");
        new Build(manifest, target).dataset("appended").force(true).run(options());

        assertThat(columns("appended")).containsExactly("n TEXT", "at TEXT", "ok TEXT", "later BIGINT", "Late JSON");
        assertThat(rows("appended"))
                .containsExactly(
                        "007|never|maybe|null|x",
                        "1.0|2024-01-02T03:04:05Z|true|null|null",
                        "2.5|null|null|7|{a=[1.5]}");
    }

    @Test
    void setsAsideARowWhoseColumnCannotWidenUntilAFullBuildLearnsItAgain() throws IOException {
        build("appended", "{'n':1,'gone':1}");

        BuildResult result = build("appended", "{'n':2}", "{'n':[3],'other':1}");

        assertThat(failures(result))
                .singleElement()
                .asString()
                .contains("a.jsonl:2: field 'n' = [3] does not fit the stored column");
        assertThat(rows("appended")).containsExactly("1|1", "2|null");
        rebuild("appended", "{'n':2}", "{'n':[3]}");
        assertThat(columns("appended")).containsExactly("n JSON");
        assertThat(rows("appended")).containsExactly("2", "[3]");
    }

    @Test
    void upsertKeepsTheHighestCursorAndThenTheLastToArrive() throws IOException {
        BuildResult first = build(
                "merged",
                "{'id':1,'at':10,'v':'newer'}",
                "{'id':1,'at':9,'v':'older'}",
                "{'id':2,'at':10,'v':'first'}",
                "{'id':2,'at':10,'v':'last'}",
                "{'id':null,'at':11}",
                "{'id':3}");
        assertThat(failures(first))
                .containsExactly("in/a.jsonl:5: the key 'id' is null", "in/a.jsonl:6: the cursor 'at' is null");
        assertThat(rows("merged")).containsExactly("1|10|newer", "2|10|last");

        BuildResult second = build(
                "merged",
                "{'id':1,'at':9,'v':'stale'}",
                "{'id':2,'at':10}",
                "{'id':4,'at':10,'v':'tied'}",
                "{'id':5,'at':'2024-01-01'}");

        assertThat(failures(second)).singleElement().asString().contains("cannot be compared with the stored 10");
        assertThat(rows("merged")).containsExactly("1|10|newer", "2|10|null", "4|10|tied");
    }

    @Test
    void appendStoresEachTiedRowOnceAndComparesTimesAcrossZones() throws IOException {
        String early = "{'id':1,'at':'2024-01-01T12:00:00+05:00'}";
        String twin = "{'id':2,'at':'2024-01-01T09:00:00+01:00'}";
        build("followed", early, twin, twin);
        build("followed", early, twin, twin, "{'id':3,'at':'2024-01-01T08:00:00Z'}");
        build("followed", twin, "{'id':3,'at':'2024-01-01T08:00:00Z'}", "{'id':4,'at':'2024-01-01T08:30:00Z'}");
        build("followed", twin, "{'id':4,'at':'2024-01-01T08:30:00Z'}");

        assertThat(rows("followed")).map(row -> row.substring(0, 1)).containsExactly("1", "2", "2", "3", "4");
        assertThat(state("followed").bookmark().cursor()).isEqualTo("2024-01-01T08:30:00Z");
    }

    @ParameterizedTest
    @ValueSource(strings = {"lines", "batched_lines"})
    void aRecordThatArrivesAgainReplacesAllItsRows(String dataset) throws IOException {
        String[] history = {
            "{'id':1,'changed':1,'lines':[{'sku':'a'},{'sku':'b'}]}",
            "{'id':2,'changed':2,'lines':[{'sku':'a'},{'sku':'b'}]}",
            "{'id':2,'changed':3,'lines':[{'sku':'c'}]}",
            "{'id':3,'changed':4,'lines':[{'sku':'a'}]}",
            "{'id':3,'changed':1,'lines':[]}",
            "{'id':4,'changed':5,'lines':[{'sku':'a'}]}"
        };
        build(dataset, history);
        build(dataset, history);
        assertThat(rows(dataset)).containsExactly("a|1|1", "a|3|4", "a|4|5", "b|1|1", "c|2|3");

        build(
                dataset,
                "{'id':1,'changed':6,'lines':[{'sku':'b'}]}",
                "{'id':2,'changed':7,'lines':[]}",
                "{'id':3,'changed':2,'lines':[]}");

        assertThat(rows(dataset)).containsExactly("a|3|4", "a|4|5", "b|1|6");
        build(dataset, "{'id':5,'changed':6,'lines':[{'sku':'z'}]}");
        assertThat(rows(dataset)).contains("z|5|6");
    }

    @ParameterizedTest
    @ValueSource(strings = {"lines", "batched_lines"})
    void aRecordWithARowThatIsSetAsideLeavesWhatIsStoredForIt(String dataset) throws IOException {
        build(dataset, "{'id':3,'changed':1,'lines':[{'sku':'c'},{'sku':'d'}]}");

        BuildResult result = build(
                dataset,
                "{'id':3,'changed':2,'lines':[{'sku':'c'},{'sku':'e'},{'sku':'f'},{'sku':['g']},{'sku':'h'}]}",
                "{'id':4,'changed':2,'lines':[{'sku':'a'}]}");

        assertThat(failures(result)).hasSize(1);
        assertThat(rows(dataset)).containsExactly("a|4|2", "c|3|1", "d|3|1");
        build(dataset, "{'id':3,'changed':2,'lines':[{'sku':['c']}]}", "{'id':3,'changed':2,'lines':[{'sku':'e'}]}");
        assertThat(rows(dataset)).containsExactly("a|4|2", "e|3|2");
    }

    @Test
    void aRecordThatIsPartlyQuarantinedLeavesWhatIsStoredForIt() throws IOException {
        build("batched_lines", "{'id':3,'changed':1,'lines':[{'sku':'d'}]}");

        build(
                "batched_lines",
                "{'id':3,'changed':2,'lines':[{'sku':'a'},{'sku':'b'},{'sku':'c'},{'sku':'d','bad':1}]}");

        assertThat(rows("batched_lines")).containsExactly("d|3|1");
    }

    @Test
    void aKeyInATableOfTextKeepsItsSpelling() throws IOException {
        buildCsv("keyed", "id,v", "1,a", "2,a");
        buildCsv("keyed", "id,v", "1.1,b", "1.10,b", "1.25,b");
        buildCsv("keyed", "id,v", "1,c", "1.1,c", "1.2.1,c");

        assertThat(rows("keyed")).containsExactly("1.10|b", "1.1|c", "1.2.1|c", "1.25|b", "1|c", "2|a");
    }

    @Test
    void aStoredKeyThatForgotItsSpellingDoesNotBecomeText() throws IOException {
        build("keyed", "{'id':1,'v':'a'}");
        build("keyed", "{'id':2.5,'v':'a'}");

        BuildResult result = build("keyed", "{'id':1,'v':'b'}", "{'id':'A7','v':'b'}");

        assertThat(failures(result)).singleElement().asString().contains("does not fit the stored key", "--full");
        assertThat(rows("keyed")).containsExactly("1.0|b", "2.5|a");
        rebuild("keyed", "{'id':1,'v':'b'}", "{'id':'A7','v':'b'}");
        assertThat(rows("keyed")).containsExactly("1|b", "A7|b");
    }

    @Test
    void rowsWithoutAnyDeclaredColumnReplaceNothing() throws IOException {
        build("named", "{'id':1,'name':'al'}");
        input("{'a':1}");

        assertThat(failure("named")).contains("no row has any of the declared columns");
        assertThat(rows("named")).containsExactly("1|al|null");
    }

    @Test
    void quarantinesAFailedBatchAndDoesNotReplaceATableWithWhatIsLeft() throws IOException {
        build("checked", "{'id':1}", "{'id':2}", "{'id':3,'bad':true}");
        assertThat(rows("checked")).containsExactly("1", "2");
        assertThat(quarantinedRows("checked")).containsExactly("{\"id\":3,\"bad\":true}");

        BuildResult held = build("checked", "{'id':4,'bad':true}", "{'id':5}", "{'id':6}");

        assertThat(held.outcomes().get(0).status()).isEqualTo(BuildResult.Status.HELD_BACK);
        assertThat(rows("checked")).containsExactly("1", "2");
        assertThat(quarantinedRows("checked")).containsExactly("{\"id\":4,\"bad\":true}", "{\"id\":5}");
        rebuild("checked", "{'id':4}");
        assertThat(rows("checked")).containsExactly("4");
        assertThat(quarantine("checked")).isEmpty();
        assertThat(state("checked").quarantined()).isZero();
    }

    @Test
    void storesEveryDeclaredType() throws IOException {
        BuildResult result = build(
                "typed",
                "{'id':'1','price':12345678901234567.89,'ratio':'0.5','ok':'yes','day':'2024-02-29','at':'2024-01-01T01:00:00+01:00',"
                        + "'ref':'f47ac10b-58cc-4372-a567-0e02b2c3d479','sizes':[1.5,null,2],'times':['2024-01-01'],'ratios':[1],"
                        + "'extra':'é','other':1}",
                "{'id':2,'price':'free','sizes':[]}");
        build("typed", "{'id':3,'price':'0.125','sizes':['0.25']}");

        assertThat(failures(result)).singleElement().asString().contains("field 'price' = \"free\"");
        assertThat(result.summary().notes()).contains("typed: left out, as no declared column: 'other'");
        assertThat(rows("typed"))
                .containsExactly(
                        "1|12345678901234567.890|0.5|true|2024-02-29|2024-01-01T00:00:00Z|f47ac10b-58cc-4372-a567-0e02b2c3d479"
                                + "|[1.50, null, 2.00]|[2024-01-01T00:00:00Z]|[1.0]|é",
                        "2|null|null|null|null|null|null|[]|null|null|null",
                        "3|0.125|null|null|null|null|null|[0.25]|null|null|null");
    }

    private void tap(String... messages) throws IOException {
        Files.writeString(
                folder.resolve("tap.sh"),
                "cat <<'END'\n" + String.join("\n", messages).replace('\'', '"') + "\nEND\n");
        build("versioned");
    }

    private static String item(int id, int at, int version) {
        return "{'type':'RECORD','stream':'items','version':" + version + ",'record':{'id':" + id + ",'at':" + at
                + "}}";
    }

    @Test
    void activatingAVersionRetiresOlderRowsAlsoOfEarlierRuns() throws IOException {
        String activate = "{'type':'ACTIVATE_VERSION','stream':'items','version':%d}";
        tap(activate.formatted(1), item(1, 1, 1), item(2, 2, 1), item(3, 3, 1));
        tap(item(1, 1, 2));
        assertThat(rows("versioned")).containsExactly("1|1|2", "2|2|1", "3|3|1");

        tap(item(9, 9, 1), item(2, 2, 2), activate.formatted(2));

        assertThat(rows("versioned")).containsExactly("1|1|2", "2|2|2");
    }

    @Test
    void aRenamedDatasetKeepsItsRowsAndHistory() throws IOException {
        build("appended", "{'id':1}");
        manifest = RevisedManifest.INSTANCE;

        build("journal", "{'id':2}");

        assertThat(rows("journal")).containsExactly("1", "2");
        assertThat(state("journal").history()).map(TableState.Entry::name).containsExactly("appended", "journal");
        assertThat(new Build(manifest, target).stored(options())).hasSize(1);
    }

    @Test
    void goesOnFromTheStoredRowsWhenTheModeChanges() throws IOException {
        build("replaced", "{'id':1,'at':1}", "{'id':2,'at':2}");
        build("followed", "{'id':1,'at':1}", "{'id':2,'at':2}");
        manifest = RevisedManifest.INSTANCE;

        build("replaced", "{'id':1,'at':1}", "{'id':2,'at':2}", "{'id':3,'at':2}");
        build("followed", "{'id':1,'at':0}");

        assertThat(rows("replaced")).containsExactly("1|1", "2|2", "3|2");
        assertThat(rows("followed")).containsExactly("1|0", "2|2");
    }

    @Test
    void refusesASecondRunButLetsItLook() throws IOException {
        build("replaced", "{'id':1}");
        try (TableStore first = store(true)) {
            assertThatThrownBy(() -> attempt("replaced")).hasMessageContaining("another run is writing");
            assertThat(new Build(manifest, target).stored(options())).hasSameSizeAs(first.tables());
        }
        build("replaced", "{'id':2}");
    }

    @Test
    void refusesAStateOfANewerFormat() throws IOException {
        build("replaced", "{'id':1}");
        editState("\"format_version\":2", "\"format_version\":3");

        assertThatThrownBy(() -> attempt("replaced"))
                .hasMessageContaining("has format version 3, and this GraFlo reads up to 2");
    }
}

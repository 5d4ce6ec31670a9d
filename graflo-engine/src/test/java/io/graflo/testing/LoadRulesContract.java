package io.graflo.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.graflo.ingest.Ingest;
import io.graflo.run.Summary;
import io.graflo.runtime.Manifest;
import io.graflo.testing.cargo.CargoManifest;
import io.graflo.testing.films.FilmsManifest;
import io.graflo.testing.harbour.HarbourManifest;
import io.graflo.testing.rekeyed_harbour.RekeyedHarbourManifest;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The rules that keep a wrong graph out of a store. Each test runs on the database, and on a directory. */
public abstract class LoadRulesContract extends MirrorContract {
    private static final Manifest HARBOUR = HarbourManifest.INSTANCE;
    private static final String CALL = "{'imo': 1, 'flag': 'NO', 'code': 'OSL', 'fee': 10, 'day': '2031-05-01'}";

    private String place = "";

    /** For subclasses. */
    protected LoadRulesContract() {}

    private void choose(boolean database) {
        place = database ? target : "graph";
    }

    private Summary run(Ingest ingest) {
        return ingest.gzip(false).run(options().threads(2).limits(TINY_CHUNKS).build());
    }

    private Summary run(Manifest manifest, String resource, String lines) throws IOException {
        onlyRecords(resource, lines);
        return run(ingest(manifest, place));
    }

    private static long total(Summary summary, String type) {
        return summary.stored().stream()
                .filter(stored -> stored.name().equals(type))
                .findFirst()
                .orElseThrow()
                .total();
    }

    /** Replays the error file, with one text replaced by another. */
    private Summary replay(String wrong, String right) throws IOException {
        return replay(HARBOUR, wrong, right);
    }

    private Summary replay(Manifest manifest, String wrong, String right) throws IOException {
        Path errors = folder.resolve("graflo-errors.jsonl.gz");
        try (InputStream in = new GZIPInputStream(Files.newInputStream(errors))) {
            Files.writeString(
                    folder.resolve("mended.jsonl"),
                    new String(in.readAllBytes(), StandardCharsets.UTF_8).replace(wrong, right));
        }
        Files.delete(errors);
        return run(new Ingest(manifest, place).replay(Path.of("mended.jsonl")));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    final void anIdentityIsNeverStoredBothAsANumberAndAsText(boolean database) throws IOException {
        choose(database);
        run(HARBOUR, "calls", CALL);

        assertThatThrownBy(() -> run(HARBOUR, "calls", CALL.replace("'imo': 1", "'imo': '1'")))
                .hasMessageContainingAll(
                        "calls.jsonl: the identity of vertex ship would have 'imo' both like 123 and \"123\"",
                        "types: {imo: int}");
        assertThatThrownBy(() -> run(HARBOUR, "parcels", "{'label': '1.5'}\n{'label': 1.5}"))
                .hasMessageContaining("the digest of vertex parcel would have 'label' both like 1.5 and \"1.5\"");

        assertThat(total(run(HARBOUR, "calls", CALL.replace("'imo': 1", "'imo': '007'")), "ship"))
                .isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
    crates  | {'grams': 1}   | vertex crate is stored with the identity [id, digest:grams INT] (a digest of ["grams"])
    parcels | {'label': 'x'} | but the manifest now gives it [id, digest:label INT]
    remarks | {'text': 'x', 'code': ''} | vertex remark is stored with the identity [id] (random)
    calls   | {'imo': 1, 'code': 'OSL'} | identity [source, target], but the manifest now gives it [fee INT]; keep the stored key with identities: [[source, target]]
    voyages | {'imo': 1, 'code': 'OSL'} | is stored with the identity [day DATE], but the manifest now gives it [day STRING]
    """)
    final void aChangedKeyIsRefusedWhetherOrNotTheRunWritesItsType(String resource, String record, String message)
            throws IOException {
        for (boolean database : List.of(true, false)) {
            choose(database);
            run(HARBOUR, "ports", "{'code': 'OSL'}");
            run(HARBOUR, resource, record);

            assertThatThrownBy(() -> run(RekeyedHarbourManifest.INSTANCE, "ports", "{'code': 'BGO'}"))
                    .hasMessageContaining(message);

            assertThat(total(run(HARBOUR, "ports", "{'code': 'OSL'}"), "port")).isOne();
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    final void anEdgeWithoutItsEndFailsAndIsReplayedWithoutASecondBlankVertex(boolean database) throws IOException {
        choose(database);
        run(HARBOUR, "ports", "{'code': 'BGO'}");
        Summary first =
                run(HARBOUR, "remarks", "{'text': 'a', 'code': 'BGO'}\n\n{'text': 'b', 'code': 'OSL', 'unread': 1}");
        assertThat(first.failures())
                .singleElement()
                .extracting(Summary.Failures::first)
                .asString()
                .contains("remarks.jsonl:3", "field 'code' = \"OSL\"", "no vertex of type 'port' matches");
        assertThat(replay("unread", "still").failureCount()).isOne();

        run(HARBOUR, "ports", "{'code': 'OSL'}");
        Summary replayed = replay("still", "unread");

        assertThat(replayed.failures()).isEmpty();
        assertThat(total(replayed, "remark -[about]-> port")).isEqualTo(2);
        assertThat(total(replayed, "remark")).isEqualTo(2);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    final void aReplayForAMissingEndAddsItsEdgesAndChangesNothingElse(boolean database) throws IOException {
        choose(database);
        Manifest films = FilmsManifest.INSTANCE;
        run(films, "studios", "{'id': 1}");
        run(films, "films", """
        {'id': 1, 'year': 1990, 'title': 'old', 'maker': 1, 'seller': 2, 'fee': 5}
        {'id': 2, 'year': 'late', 'maker': 1, 'seller': 2, 'fee': 5}
        """);
        run(films, "studios", "{'id': 2}");
        run(films, "films", "{'id': 1, 'year': 1991, 'maker': 1, 'seller': 1, 'fee': 6}");

        assertThat(replay(films, "\"late\",\"maker", "2000,\"maker").failures()).isEmpty();

        assertThat(database ? stored(films) : inDirectory(films, place))
                .map(line -> line.replace('"', '\''))
                .contains(
                        "film {'id':1,'title':'old','year':1991}",
                        "film -[made_by]-> studio {'id':1}{'id':1}{'fee':6}",
                        "film -[sold_by]-> studio {'id':1}{'id':2}{'fee':5}",
                        "film {'id':2,'year':2000}",
                        "film -[sold_by]-> studio {'id':2}{'id':2}{'fee':5}");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    final void aReplayReplacesOnlyWhatNoLaterLoadCanHaveStored(boolean database) throws IOException {
        choose(database);
        Manifest films = FilmsManifest.INSTANCE;
        run(films, "studios", "{'id': 1}");
        run(films, "films", "{'id': 1, 'year': 1990, 'maker': 1, 'seller': 1}");
        run(films, "films", "{'id': 1, 'year': 'late', 'maker': 1, 'seller': 1}");
        run(films, "films", "{'id': 1, 'year': 'late', 'maker': 1, 'seller': 1}");
        assertThat(replay(films, "late", "1991").failures()).isEmpty();

        run(films, "films", """
        {'id': 2, 'year': 'late', 'title': 'old'}
        {'id': 3, 'year': 'late', 'title': 'same'}
        {'id': 4, 'year': 'late', 'maker': 1, 'seller': 1, 'fee': 5}
        """);
        run(films, "films", "{'id': 2, 'title': 'new'}\n{'id': 4, 'maker': 1, 'seller': 1, 'fee': 6}");
        Summary replayed = replay(films, "late", "2000");

        assertThat(replayed.failureCount()).isEqualTo(2);
        assertThat(replayed.failures().get(0).first()).contains("loaded again", "--force");
        assertThat(database ? stored(films) : inDirectory(films, place))
                .map(line -> line.replace('"', '\''))
                .contains(
                        "film {'id':1,'year':1991}",
                        "film {'id':2,'title':'new'}",
                        "film {'id':3,'title':'same','year':2000}",
                        "film -[made_by]-> studio {'id':4}{'id':1}{'fee':6}");

        Path again = Files.move(folder.resolve("graflo-errors.jsonl.gz"), folder.resolve("again.jsonl.gz"));
        run(new Ingest(films, place).replay(again).force(true));
        assertThat(database ? stored(films) : inDirectory(films, place))
                .contains("film {\"id\":2,\"title\":\"old\",\"year\":2000}");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    final void aReplayForAMissingEndStoresTheRecordIfTheTargetLacksIt(boolean database) throws IOException {
        place = "other";
        Manifest films = FilmsManifest.INSTANCE;
        run(films, "films", "{'id': 1, 'year': 1990, 'maker': 1, 'seller': 1, 'fee': 5}");
        choose(database);
        run(films, "studios", "{'id': 1}");

        replay(films, "", "");

        assertThat(database ? stored(films) : inDirectory(films, place))
                .hasSize(4)
                .contains("film {\"id\":1,\"year\":1990}");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    final void aReplayLeavesNoFirstAttemptBesideTheMendedEdge(boolean database) throws IOException {
        choose(database);
        run(HARBOUR, "ports", "{'code': 'OSL'}");
        assertThat(run(HARBOUR, "voyages", CALL.replace("05-01", "02-30")).failureCount())
                .isOne();
        assertThat(total(replay("02-30", "02-28"), "ship -[sails]-> port")).isOne();

        assertThat(run(HARBOUR, "remarks", "{'text': 'a', 'stars': 'many', 'code': 'OSL'}")
                        .failureCount())
                .isOne();
        assertThat(total(replay("many", "5"), "remark -[about]-> port")).isOne();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    final void aSourceThatLacksAPartOfAnIdentityLeavesNothing(boolean database) throws IOException {
        choose(database);
        Manifest cargo = CargoManifest.INSTANCE;
        String lacking = lines(30, i -> "{'id': " + i + ", 'lines': [{'number': " + i % 3 + ", 'sku': 's" + i + "'}]}");

        assertThatThrownBy(() -> run(cargo, "orders", lacking)).hasMessageContainingAll("orders.jsonl", "'order_id'");

        String complete = "{'lines': [{'order_id': 1, 'number': 1}]}";
        assertThat(total(run(cargo, "orders", complete), "line")).isOne();
        assertThat(total(run(cargo, "orders", lacking + "\n" + complete), "line"))
                .isEqualTo(3 + 1);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    final void theSummaryNamesConflictsWithinARunButNotUpdatesOfEarlierOnes(boolean database) throws IOException {
        choose(database);
        run(HARBOUR, "calls", CALL.replace("'fee'", "'sign': 'old', 'fee'"));

        Summary updated = run(HARBOUR, "calls", """
    {'imo': 1, 'flag': 'SE', 'code': 'OSL', 'fee': 11}
    {'imo': 1, 'flag': '', 'sign': 'new', 'code': 'OSL'}
    {'imo': 1, 'flag': 'SE', 'code': 'OSL', 'fee': 11}
    """);
        Summary conflicting = run(HARBOUR, "calls", """
    {'imo': 2, 'flag': 'SE', 'code': 'OSL', 'fee': 1}
    {'imo': 1, 'flag': 'SE', 'code': 'OSL'}
    {'imo': 2, 'flag': 'DK', 'code': 'OSL', 'fee': 2}
    {'imo': 1, 'flag': 'DK', 'code': 'OSL'}
    """);

        assertThat(updated.notes()).noneMatch(note -> note.contains("conflicting"));
        assertThat(conflicting.notes())
                .filteredOn(note -> note.contains("conflicting"))
                .containsExactly(
                        "edge ship -[calls]-> port: this run gave 'fee' conflicting values, as for [{\"imo\":2},{\"code\":\"OSL\"},{}]; the last is kept",
                        "vertex ship: this run gave 'flag' conflicting values, as for {\"imo\":1}; the last is kept");
    }
}

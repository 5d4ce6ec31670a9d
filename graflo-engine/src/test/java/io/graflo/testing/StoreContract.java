package io.graflo.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.graflo.cli.Cli;
import io.graflo.run.RunOptions;
import io.graflo.spi.RunStoppedException;
import io.graflo.testing.awkward.AwkwardManifest;
import io.graflo.testing.depot.DepotManifest;
import io.graflo.testing.quoted.QuotedManifest;
import io.graflo.testing.rekeyed.RekeyedManifest;
import io.graflo.testing.relinked.RelinkedManifest;
import io.graflo.testing.schemaless.SchemalessManifest;
import io.graflo.testing.wider.WiderManifest;
import java.io.IOException;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What every graph store must do. Above all, it holds the graph that a directory holds. */
public abstract class StoreContract extends LoadRulesContract {
    /** A record for the depot manifests. */
    protected static final String VAN = "{'plate': 'A1', 'seats': 2, 'town': 'Leeds', 'bay': 1, 'note': 'n'}";

    /** For subclasses. */
    protected StoreContract() {}

    /** Makes the target unreachable, and ends its connections. */
    protected abstract void goAway();

    /** Undoes {@link #goAway}. */
    protected abstract void comeBack();

    /** Marks the target's graph as one of layout 99. */
    protected abstract void markNewerLayout();

    @Test
    final void keepsEveryTypedValueExactly() throws IOException {
        records("typed", """
                {'id': 'plain', 'text': 'é😀', 'count': -9223372036854775808, 'ratio': 0.1, 'price': '400', 'open': false, \
                'day': '1582-10-10', 'at': '2031-05-01T08:30:00.123456+02:00', 'token': '123e4567-e89b-12d3-a456-426614174000'}
                {'id': 'lists', 'texts': ['a,b', '', 'NULL', '{\\'\\\\'], 'counts': [1, 2], 'ratios': [1e-320, 2], \
                'prices': ['1.5', '1e3'], 'flags': [true], 'days': ['2031-05-01'], 'times': ['2031-05-01'], \
                'tokens': ['123e4567-e89b-12d3-a456-426614174000']}
                {'id': 'gaps', 'texts': [null, 'a'], 'counts': [null], 'prices': ['1.50', null], 'days': [], 'flags': []}
                {'id': 'edges', 'text': 'a\\u0000b', 'ratio': -0.0, 'price': '12.50', 'day': '0001-01-01', \
                'at': '9999-12-31T23:59:59.999999999Z', 'texts': ['\\u0000'], 'times': ['2031-05-01T00:00:00.000000001']}
                {'id': 'half \\ud83d', 'text': '\\ude00', 'ratio': NaN, 'price': '0.000', 'ratios': [Infinity, -0.0]}
                {'id': 'graflo:json:1', 'text': 'graflo:json:[]', 'price': '%s.5', 'at': '0001-01-01T00:00+01:00'}
                """.formatted("9".repeat(900)));

        assertThat(loadAndReadBack(AwkwardManifest.INSTANCE)).hasSize(6);
    }

    @Test
    final void keepsEveryUntypedValueExactly() throws IOException {
        List<String> values = List.of(
                "1",
                "1.0",
                "true",
                "'1'",
                "'true'",
                "123456789012345678901234567890",
                "[]",
                "[1,2.5]",
                "[1,'a',null]",
                "[[1],[2]]",
                "['a','b']",
                "{'b':{'c':[1]},'a':null}",
                "{}",
                "'{}'",
                "''",
                "' '",
                "-Infinity");
        records(
                "loose",
                lines(values.size(), i -> "{'region': null, 'number': " + i + ", 'value': " + values.get(i) + "}"));

        assertThat(loadAndReadBack(AwkwardManifest.INSTANCE))
                .containsExactlyInAnyOrderElementsOf(IntStream.range(0, values.size())
                        .mapToObj(i -> "loose {'number':" + i + ",'value':" + values.get(i) + "}")
                        .toList());
    }

    @Test
    final void tellsPartlyEmptyAndUntypedIdentitiesApart() throws IOException {
        records("links", """
                {'region': 'North', 'id': 'a', 'value': 'old', 'since': null}
                {'region': 'North', 'number': '', 'id': 'a'}
                {'region': 'north', 'id': 'A'}
                {'region': 'North ', 'id': 'a '}
                {'number': 'North', 'id': 'a'}
                {'region': 'North', 'number': 1, 'id': 'a'}
                {'region': 'North', 'number': 1.0, 'id': 'a'}
                {'region': 'North', 'number': true, 'id': 'a'}
                {'region': 'North', 'number': 'one', 'id': 'a'}
                {'region': 'North', 'number': null, 'id': 'a', 'value': 'new'}
                """);

        assertThat(loadAndReadBack(AwkwardManifest.INSTANCE))
                .hasSize(9 + 3 + 9)
                .contains("loose {'region':'North','value':'new'}");
    }

    @Test
    final void tellsLongKeysApartByTheirLastCharacter() throws IOException {
        String noise = new BigInteger(120_000, new Random(1)).toString(36);
        records(
                "links",
                lines(4, i -> "{'region': '@', 'number': null, 'id': '@', 'since': '@'}".replace("@", noise + i % 2)));
        records("mentions", "{'region': '@', 'number': null, 'id': '@', 'since': null}".replace("@", noise + 1));

        assertThat(loadAndReadBack(AwkwardManifest.INSTANCE)).hasSize(7);
    }

    @Test
    final void laterValuesReplaceStoredOnesUnlessTheyAreEmpty() throws IOException {
        records("typed", """
                {'id': 'a', 'text': 'kept', 'count': 1, 'at': '2031-05-01T00:00:00.000000001Z', 'price': '1.5', 'ratio': 0.0}
                {'id': 'a', 'text': '', 'count': 0, 'at': '2031-05-02', 'price': '1.50', 'texts': ['x'], 'ratio': -0.0}
                {'id': 'a', 'text': null, 'texts': []}
                {'id': 'b', 'count': 1}
                {'id': 'b', 'text': ''}
                {'id': 'c', 'text': '\\u0000'}
                {'id': 'c', 'text': ''}
                """);
        records("loose", """
                {'region': null, 'number': 1, 'value': 1, 'mail': {'a': 1}}
                {'number': 1, 'value': 1.0, 'mail': 'text'}
                {'number': 2, 'value': false, 'mail': ''}
                {'number': 2, 'value': '', 'mail': 0}
                {'number': 3, 'value': [1], 'mail': [0.0]}
                {'number': 3, 'value': [1.0], 'mail': [-0.0]}
                """);

        assertThat(loadEverywhere(AwkwardManifest.INSTANCE))
                .containsExactly(
                        "loose {'mail':'text','number':1,'value':1.0}",
                        "loose {'mail':0,'number':2,'value':false}",
                        "loose {'mail':[-0.0],'number':3,'value':[1.0]}",
                        "typed {'at':'2031-05-02T00:00:00Z','count':0,'id':'a','price':'1.50','ratio':-0.0,'text':'kept','texts':[]}",
                        "typed {'count':1,'id':'b','text':''}",
                        "typed {'id':'c','text':'\\u0000'}");
    }

    @Test
    final void keepsTheFirstOfRepeatedEdgesAndOfEqualDecimals() throws IOException {
        records("links", """
                {'region': null, 'number': 1, 'id': 'a', 'since': 1, 'note': 'first'}
                {'number': 1, 'id': 'a', 'since': 1, 'note': 'second'}
                {'number': 1, 'id': 'a', 'since': 'one'}
                {'number': 1, 'id': 'a'}
                {'number': 1, 'id': 'a', 'note': 'late'}
                """);
        records("payments", """
                {'id': 'a', 'worth': '0.50', 'amount': '2.0', 'value': {'x': 1, 'y': 2}}
                {'id': 'a', 'worth': '0.5', 'amount': '2', 'value': {'y': 2, 'x': 1}}
                {'id': 'a', 'worth': '0.5', 'amount': '3'}
                """);

        assertThat(loadEverywhere(AwkwardManifest.INSTANCE))
                .hasSize(3 + 3 + 2)
                .contains(
                        "coin {'value':{'y':2,'x':1},'worth':'0.50'}",
                        "loose --> typed {'number':1}{'id':'a'}{'note':'first','since':1}",
                        "loose --> typed {'number':1}{'id':'a'}{}");
    }

    @Test
    final void updatesRepeatedEdgesWhenTheManifestSaysUpsert() throws IOException {
        records("fleet", """
                {'plate': 'A1', 'town': 'Leeds', 'bay': 1, 'note': 'first'}
                {'plate': 'A1', 'town': 'Leeds', 'bay': 1, 'note': 'second'}
                {'plate': 'A1', 'town': 'Leeds', 'bay': 1, 'note': ''}
                {'plate': 'A1', 'town': 'Leeds', 'bay': 2, 'note': ''}
                """);

        assertThat(loadEverywhere(DepotManifest.INSTANCE))
                .contains(
                        "van -[parks_at]-> yard {'plate':'A1'}{'town':'Leeds'}{'bay':1,'note':'second'}",
                        "van -[parks_at]-> yard {'plate':'A1'}{'town':'Leeds'}{'bay':2,'note':''}");
    }

    @Test
    final void findsEndsAmongStoredVerticesAndInventsNone() throws IOException {
        records(
                "mentions",
                "{'region': null, 'since': null, 'number': 1, 'id': 'a'}\n{'number': 1.0, 'id': 'a'}\n{'number': 1, 'id': 'nobody'}");
        records("typed", """
                {'id': 'a', 'at': '2031-05-01T00:00:00.000000001Z'}
                {'id': 'b', 'at': '2031-05-01T00:00:00.000000002Z'}
                """);
        records(
                "loose",
                "{'region': null, 'number': 2, 'mail': 'x'}\n{'number': 10, 'mail': 'x'}\n{'number': 1, 'mail': 7}");
        records("mails", "{'since': null, 'mail': 'x', 'id': 'a'}\n{'mail': 7, 'id': 'b'}\n{'mail': '7', 'id': 'a'}");
        records("moments", "{'region': null, 'since': null, 'number': 1, 'at': '2031-05-01T00:00:00.000000002Z'}");

        assertThat(loadEverywhere(AwkwardManifest.INSTANCE, 2 + 3))
                .filteredOn(line -> line.contains("->"))
                .containsExactly(
                        "loose -[all]-> typed {'number':10}{'id':'a'}{}",
                        "loose -[all]-> typed {'number':1}{'id':'b'}{}",
                        "loose -[all]-> typed {'number':2}{'id':'a'}{}",
                        "loose -[at]-> typed {'number':1}{'id':'b'}{}",
                        "loose -[first]-> typed {'number':10}{'id':'a'}{}",
                        "loose -[first]-> typed {'number':1}{'id':'b'}{}",
                        "loose -[mentions]-> typed {'number':1}{'id':'a'}{}",
                        "loose -[skip]-> typed {'number':1}{'id':'b'}{}");

        records("strict_mails", "{'since': null, 'mail': 'x', 'id': 'a'}");
        assertThatThrownBy(() -> load(AwkwardManifest.INSTANCE)).hasMessageContaining("matches 2 vertices");
    }

    @Test
    final void namesAndValuesStayText() throws IOException {
        List<String> relations = List.of(
                "a`]->() DETACH DELETE s //",
                "\\u0027); DROP TABLE x; --",
                "\\'",
                "\\\\u0060",
                "\\\\",
                "knows",
                "KNOWS",
                "_related",
                "",
                "nul\\u0000",
                "\\ud83d",
                "é".repeat(70) + 1,
                "é".repeat(70) + 2,
                "graflo:json:1");
        String row = """
                {'i`d \\'x\\' \\\\u0060 $rows': '@', 'kind': '@', 'o\\u0027clock; --': '@', '_key': 'k', '_identity': '', \
                '_source': 's', 'xmin': 1, 'select': '?', 'colour': 2, 'COLOUR': 'b', 'colour__json': 'c', '#_one': 1, '#_two': 2}\
                """.replace("#", "a_name_that_is_longer_than_the_sixty_three_bytes_of_a_postgresql_name");
        records("rows", lines(relations.size(), i -> row.replaceFirst("@", "@.").replace("@", relations.get(i))));

        assertThat(loadEverywhere(QuotedManifest.INSTANCE)).hasSize(2 * relations.size() + 4);
    }

    @Test
    final void storesVerticesThatHaveNoSchema() throws IOException {
        records("rows", """
                {'a': 1, 'b': 'x'}
                {'b': 'x', 'a': 1}
                {'a': 1, 'A': 2, '': 3, '_key': 4, 'nul\\u0000': ''}
                {'a': '1', 'late': {'deep': [1]}}
                """);

        assertThat(loadAndReadBack(SchemalessManifest.INSTANCE)).hasSize(3);
    }

    @Test
    final void takesPropertiesThatTheManifestGainsLater() throws IOException {
        records("fleet", VAN);
        loadEverywhere(DepotManifest.INSTANCE);
        records("fleet", "{'plate': 'A1', 'built': '2020-01-02', 'town': 'Leeds', 'bay': 1, 'fee': 5}");

        assertThat(loadEverywhere(WiderManifest.INSTANCE))
                .containsExactly(
                        "van -[parks_at]-> yard {'plate':'A1'}{'town':'Leeds'}{'bay':1,'fee':5,'note':'n'}",
                        "van {'built':'2020-01-02','plate':'A1','seats':2}",
                        "yard {'town':'Leeds'}");
    }

    @Test
    final void refusesAnIdentityThatWouldStoreEverythingTwice() throws IOException {
        records("fleet", VAN);
        load(DepotManifest.INSTANCE);

        assertThatThrownBy(() -> load(RekeyedManifest.INSTANCE))
                .hasMessageContaining("vertex van is stored with the identity [plate STRING]");
        assertThatThrownBy(() -> load(RelinkedManifest.INSTANCE))
                .hasMessageContaining("edge van -[parks_at]-> yard is stored with the identity [bay]");
        assertThat(stored(DepotManifest.INSTANCE)).hasSize(3);
    }

    @Test
    final void refusesANewerLayout() throws IOException {
        records("fleet", VAN);
        command(Cli.OK, DepotManifest.INSTANCE, Map.of(), target);
        markNewerLayout();

        assertThat(command(Cli.STOPPED, DepotManifest.INSTANCE, Map.of(), target))
                .contains("has layout 99", "use a newer GraFlo");
    }

    @Test
    final void aRerunCompletesARunThatLostItsDatabase() throws IOException {
        records(
                "fleet",
                lines(40, i -> "{'bay': 1, 'plate': 'p" + i % 30 + "', 'seats': " + i + ", 'town': 't" + i % 7 + "'}"));
        try {
            assertThatThrownBy(() -> ingest(DepotManifest.INSTANCE, target).run(afterSomeBatches(this::goAway)))
                    .isInstanceOf(RunStoppedException.class);
        } finally {
            comeBack();
        }
        int partial = stored(DepotManifest.INSTANCE).size();

        assertThat(loadEverywhere(DepotManifest.INSTANCE)).hasSize(30 + 7 + 40).hasSizeGreaterThan(partial);
    }

    /** Options under which something happens between two batches of a run. */
    protected final RunOptions afterSomeBatches(Runnable event) {
        AtomicInteger batches = new AtomicInteger();
        return options()
                .limits(TINY_CHUNKS)
                .progress((activity, fraction, records) -> {
                    if (batches.incrementAndGet() == 5) {
                        event.run();
                    }
                })
                .build();
    }
}

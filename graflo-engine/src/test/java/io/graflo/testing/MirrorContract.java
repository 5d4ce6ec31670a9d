package io.graflo.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.graflo.ingest.Ingest;
import io.graflo.run.Progress;
import io.graflo.run.RunOptions;
import io.graflo.run.Summary;
import io.graflo.run.Summary.Changes;
import io.graflo.runtime.Graph;
import io.graflo.runtime.Manifest;
import io.graflo.spi.EdgeName;
import io.graflo.spi.Json;
import io.graflo.testing.badges.BadgesManifest;
import io.graflo.testing.canteen.CanteenManifest;
import io.graflo.testing.crew.CrewManifest;
import io.graflo.testing.desks.DesksManifest;
import io.graflo.testing.fleet.FleetManifest;
import io.graflo.testing.staff.StaffManifest;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** How every store keeps a graph current. {@code -Dgraflo.seeds=50} and {@code -Dgraflo.kills=20} make long runs. */
public abstract class MirrorContract extends StoreWorkspace {
    private static final Manifest STAFF = StaffManifest.INSTANCE;
    private static final Manifest SYNCED = io.graflo.testing.synced.StaffManifest.INSTANCE;
    private static final Manifest RESTAFFED = io.graflo.testing.restaffed.StaffManifest.INSTANCE;
    private static final Manifest DESKS = DesksManifest.INSTANCE;
    private static final String MONDAY = """
            {'name': 'Ann', 'phone': '1', 'pay': '10', 'region': 1, 'team': 'Ops', 'role': 'a', 'site': 'Hull'}
            {'name': 'Bo', 'region': 1, 'team': 'Ops', 'role': 'a'}
            {'name': 'Cy', 'region': 1, 'team': 'Law', 'role': 'a'}""";

    private int freshLoads;

    /** For subclasses. */
    protected MirrorContract() {}

    /** Whether all changes of a run become visible at once. */
    protected boolean commitsOnce() {
        return true;
    }

    private Ingest of(Manifest manifest, String lines) throws IOException {
        // A source in which no record has the field of an identity is refused.
        String fields = Stream.of("region", "team", "site")
                .filter(field -> !lines.contains("'" + field + "'"))
                .map(field -> "'" + field + "': null, ")
                .collect(Collectors.joining());
        onlyRecords(manifest.resources().get(0).name(), lines.replaceFirst("\\{", "{" + fields));
        return ingest(manifest, target).gzip(false);
    }

    private Summary run(Ingest ingest) {
        return ingest.run(options().threads(2).limits(TINY_CHUNKS).build());
    }

    /** What a plain load of the records gives in an empty directory. */
    private List<String> fresh(Manifest manifest, String lines) throws IOException {
        of(manifest, lines);
        ingest(manifest, "fresh" + ++freshLoads).gzip(false).run(options().build());
        return inDirectory(manifest, "fresh" + freshLoads);
    }

    private List<String> storedOf(Manifest manifest, String start) {
        return stored(manifest).stream()
                .filter(line -> line.startsWith(start))
                .map(line -> line.substring(start.length()).replace('"', '\''))
                .toList();
    }

    private static Changes changes(Summary summary, String type) {
        return summary.stored().stream()
                .filter(stored -> stored.name().equals(type))
                .findFirst()
                .orElseThrow()
                .changes();
    }

    private static LongStream seeds() {
        return LongStream.range(0, Long.getLong("graflo.seeds", 1));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    final void aMirrorEqualsAFreshLoadAndCountsTheDifference(long seed) throws IOException {
        StaffHistory history = new StaffHistory(seed);
        List<String> before = List.of();
        for (int day = 0; day < 5; day++) {
            history.nextDay();
            List<String> expected = fresh(STAFF, history.export());
            Summary dry =
                    run(of(STAFF, history.export()).mirror(true).force(true).dryRun(true));
            assertThat(day == 0 ? before : stored(STAFF)).isEqualTo(before);

            Summary real = run(of(STAFF, history.export()).mirror(true).force(true));

            assertThat(stored(STAFF)).as("day %s", day).isEqualTo(expected);
            assertThat(real.stored()).isEqualTo(dry.stored());
            long kept = before.stream().filter(expected::contains).count();
            assertThat(sum(real, Changes::unchanged)).isEqualTo(kept);
            assertThat(sum(real, counts -> counts.added() + counts.changed())).isEqualTo(expected.size() - kept);
            assertThat(sum(real, counts -> counts.deleted() + counts.changed())).isEqualTo(before.size() - kept);
            before = expected;
        }
    }

    private static long sum(Summary summary, ToLongFunction<Changes> count) {
        return summary.stored().stream()
                .map(Summary.Stored::changes)
                .mapToLong(count)
                .sum();
    }

    @ParameterizedTest
    @MethodSource("seeds")
    final void aSyncOfTheChangesEqualsAFreshLoadInWhatIsOwned(long seed) throws IOException {
        Predicate<String> owned = line -> !line.startsWith("team {") && !line.startsWith("site {");
        StaffHistory history = new StaffHistory(seed);
        for (int day = 0; day < 5; day++) {
            assertThat(run(of(SYNCED, history.nextDay()).force(true)).failures())
                    .isEmpty();

            assertThat(stored(SYNCED).stream().filter(owned))
                    .as("day %s", day)
                    .containsExactlyElementsOf(fresh(STAFF, history.export()).stream()
                            .filter(owned)
                            .toList());
        }
    }

    @Test
    final void aPlainLoadCountsWhatItChangesAndDeletesNothing() throws IOException {
        assertThat(changes(run(of(STAFF, MONDAY)), "person")).isEqualTo(new Changes(3, 0, 0, 0));

        Summary second =
                run(of(STAFF, "{'name': 'Ann'}\n{'name': 'Bo', 'phone': '2'}\n{'name': 'Di'}\n{'name': 'Di'}"));

        assertThat(changes(second, "person")).isEqualTo(new Changes(1, 1, 1, 0));
        assertThat(storedOf(STAFF, "person {")).hasSize(4).contains("'name':'Ann','pay':'10','phone':'1'}");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    final void aRunThatLostARecordDeletesNothing(boolean mirror) throws IOException {
        Manifest manifest = mirror ? STAFF : SYNCED;
        run(of(manifest, MONDAY));
        List<String> before = stored(manifest);
        String damaged = "{'name': 'Ann', 'region': 1, 'team': 'Ops', 'site': 'Hull'}\n{'name': 'Bo',,}\n{'name': 'Di'}"
                + (mirror ? "" : "\n{'name': 'Cy', 'op': 'd'}");

        assertThat(run(of(manifest, damaged).mirror(mirror)).notes())
                .anyMatch(note -> note.contains("--allow-rejected 1"));
        assertThat(stored(manifest)).containsAll(before).hasSize(before.size() + 1);

        run(of(manifest, damaged).mirror(mirror).allowRejected(1));
        assertThat(storedOf(manifest, "person {")).contains("'name':'Ann'}").doesNotContain("'name':'Cy'}");
    }

    private Summary replay(Manifest manifest, String wrong, String right) throws IOException {
        try (InputStream in = new GZIPInputStream(Files.newInputStream(folder.resolve("graflo-errors.jsonl.gz")))) {
            Files.writeString(
                    folder.resolve("mended.jsonl"),
                    new String(in.readAllBytes(), StandardCharsets.UTF_8).replace(wrong, right));
        }
        Files.delete(folder.resolve("graflo-errors.jsonl.gz"));
        return run(new Ingest(manifest, target).gzip(false).replay(folder.resolve("mended.jsonl")));
    }

    @Test
    final void aReplayPassesOverWhatFailedBeforeTheLastMirror() throws IOException {
        run(of(STAFF, "{'name': 'Ann', 'pay': 'low'}\n{'name': 'Bo', 'pay': 'low'}")
                .mirror(true));
        run(of(STAFF, "{'name': 'Ann'}\n{'name': 'Cy', 'pay': 'low'}").mirror(true));

        assertThat(replay(STAFF, "low", "1").notes()).anyMatch(note -> note.contains("2 entries"));

        assertThat(storedOf(STAFF, "person {")).containsExactly("'name':'Ann'}", "'name':'Cy','pay':'1'}");
    }

    @Test
    final void aReplayUndoesNoLaterRecordOfItsOwnLoad() throws IOException {
        run(of(SYNCED, """
                {'name': 'Ann', 'pay': 'low'}
                {'name': 'Ann', 'op': 'd'}
                {'name': 'Bo', 'pay': 'low', 'phone': 'old'}
                {'name': 'Bo', 'pay': '2', 'phone': 'new'}
                {'name': 'Cy', 'pay': 'low', 'region': 1, 'team': 'Ops'}"""));

        assertThat(replay(SYNCED, "low", "1").failureCount()).isEqualTo(2);

        assertThat(storedOf(SYNCED, "person {"))
                .containsExactly("'name':'Bo','pay':'2','phone':'new'}", "'name':'Cy','pay':'1'}");
    }

    @Test
    final void aRecordThatFailsAgainInAReplayStaysAsOldAsItWas() throws IOException {
        run(of(STAFF, "{'name': 'Ann', 'pay': '1'}\n{'name': 'Bo'}"));
        run(of(STAFF, "{'name': 'Ann', 'pay': 'low'}\n{'name': 'Bo', 'pay': 'high'}"));
        assertThat(replay(STAFF, "", "").failureCount()).isEqualTo(2);

        assertThat(replay(STAFF, "low", "2").failureCount()).isEqualTo(1);
        assertThat(storedOf(STAFF, "person {")).contains("'name':'Ann','pay':'2'}");

        run(of(STAFF, "{'name': 'Ann'}").mirror(true));
        replay(STAFF, "high", "3");
        assertThat(storedOf(STAFF, "person {")).containsExactly("'name':'Ann'}");
    }

    @Test
    final void ofARecordThatFailedOnSeveralDaysTheLastDayCounts() throws IOException {
        for (String pay : List.of("1x", "2x", "1x")) {
            run(of(STAFF, "{'name': 'Ann', 'pay': '" + pay + "'}"));
        }

        replay(STAFF, "x\"", "\"");

        assertThat(storedOf(STAFF, "person {")).containsExactly("'name':'Ann','pay':'1'}");
    }

    @Test
    final void anOwnerIsDeletedWithoutItsReferenceAndNoReplayBringsItBack() throws IOException {
        Manifest crew = CrewManifest.INSTANCE;
        run(of(crew, "{'id': 1, 'boss': 7}\n{'id': 2, 'boss': 7}\n{'id': 3, 'boss': 7}"));
        assertThat(run(of(crew, "{'id': 7}\n{'id': 1, 'boss': null, 'op': 'd'}\n{'id': 2, 'boss': 3}"))
                        .failures())
                .isEmpty();

        assertThat(replay(crew, "", "").failureCount()).isEqualTo(2);

        assertThat(storedOf(crew, "sailor {")).containsExactly("'id':2}", "'id':3}", "'id':7}");
        assertThat(storedOf(crew, "sailor -[under]-> sailor "))
                .containsExactly("{'id':2}{'id':3}{}", "{'id':3}{'id':7}{}");
    }

    @Test
    final void rowsCanSwapAndHandOnTheValuesOfAUniqueIndex() throws IOException {
        String ships = "{'imo': 1, 'sign': '%s'}\n{'imo': 2, 'sign': '%s'}\n{'imo': %d, 'sign': 'C'}";
        Manifest fleet = FleetManifest.INSTANCE;
        run(of(fleet, ships.formatted("A", "B", 3)));

        run(of(fleet, ships.formatted("B", "A", 4)).mirror(true));

        assertThat(storedOf(fleet, "boat {"))
                .containsExactly("'imo':1,'sign':'B'}", "'imo':2,'sign':'A'}", "'imo':4,'sign':'C'}");
    }

    @Test
    final void losingMostOfALargeTypeNeedsForce() throws IOException {
        run(of(STAFF, lines(20, i -> "{'name': 'p" + i + "'}")));
        String few = lines(9, i -> "{'name': 'p" + i + "', 'phone': '1'}");
        List<String> before = stored(STAFF);

        assertThatThrownBy(() -> run(of(STAFF, few).mirror(true)))
                .hasMessageContaining("9 of the 20")
                .hasMessageContaining("--force");
        assertThat(stored(STAFF)).isEqualTo(before);

        assertThatThrownBy(() -> run(
                        of(STAFF, lines(20, i -> "{'name': 'other" + i + "'}")).mirror(true)))
                .hasMessageContaining("0 of the 20");

        assertThat(changes(run(of(STAFF, few).mirror(true).force(true)), "person"))
                .isEqualTo(new Changes(0, 9, 0, 11));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    final void aValueThatFailsLeavesTheStoredOne(boolean mirror) throws IOException {
        Manifest manifest = mirror ? STAFF : SYNCED;
        run(of(manifest, MONDAY + "\n{'name': 'Bo', 'phone': '2', 'pay': '20'}"));

        run(of(manifest, "{'name': 'Ann', 'phone': '3', 'pay': 'n/a'}\n{'name': 'Bo'}\n{'name': 'Cy'}")
                .mirror(mirror));

        assertThat(storedOf(manifest, "person {"))
                .containsExactly("'name':'Ann','pay':'10','phone':'3'}", "'name':'Bo'}", "'name':'Cy'}");
        assertThat(storedOf(manifest, "person -[in]")).isEmpty();
    }

    @Test
    final void aMirrorFindsAnEndByTheStoredValueThatAFailedOneLeaves() throws IOException {
        Manifest badges = BadgesManifest.INSTANCE;
        records("keepers", "{'name': 'Ann', 'badge': 1}");
        records("doors", "{'door': 'north', 'badge': 1}");
        run(ingest(badges, target).gzip(false));
        List<String> before = stored(badges);
        records("keepers", "{'name': 'Ann', 'badge': 'one'}");

        assertThat(run(ingest(badges, target).gzip(false).mirror(true)).failureCount())
                .isOne();

        assertThat(stored(badges)).hasSize(3).isEqualTo(before);
    }

    @Test
    final void aSecondaryIdentityFindsWhatALaterResourceOfTheRunMakesOfIt() throws IOException {
        Manifest badges = BadgesManifest.INSTANCE;
        records("keepers", "{'name': 'Ann', 'badge': 1}");
        run(ingest(badges, target).gzip(false));
        records("keepers", "{'name': 'Ann', 'badge': 2}\n{'name': 'Bo', 'badge': 1}");
        records("doors", "{'door': 'north', 'badge': 1}");

        run(ingest(badges, target).gzip(false));

        assertThat(storedOf(badges, "keeper -[opens]"))
                .singleElement()
                .asString()
                .contains("'Bo'");
    }

    @Test
    final void aDeletionThatNamesNoOwnerFails() throws IOException {
        run(of(SYNCED, MONDAY));

        Summary summary = run(of(SYNCED, "{'name': 'Bo'}\n{'op': 'd'}"));

        assertThat(summary.failures())
                .singleElement()
                .extracting(Summary.Failures::first)
                .asString()
                .contains("deletes a vertex 'person', but gives no identity");
    }

    @Test
    final void clearingMostOfAPropertyNeedsForceAlsoInADryRun() throws IOException {
        IntFunction<String> export =
                phones -> lines(60, i -> "{'name': 'p" + i + (i < phones ? "', 'phone': '1'}" : "'}"));
        of(STAFF, export.apply(20)).run(options().build());
        List<String> before = stored(STAFF);

        for (boolean dryRun : List.of(true, false)) {
            assertThatThrownBy(() -> of(STAFF, export.apply(9))
                            .mirror(true)
                            .dryRun(dryRun)
                            .run(options().build()))
                    .hasMessageContaining("clear 'phone' in 11 rows of vertex person");
        }
        assertThat(stored(STAFF)).isEqualTo(before);
        assertThat(changes(
                        of(STAFF, export.apply(10))
                                .mirror(true)
                                .dryRun(true)
                                .run(options().build()),
                        "person"))
                .isEqualTo(new Changes(0, 10, 50, 0));
        assertThat(changes(
                        of(STAFF, export.apply(0))
                                .mirror(true)
                                .force(true)
                                .run(options().build()),
                        "person"))
                .isEqualTo(new Changes(0, 20, 40, 0));
    }

    @Test
    final void aMirrorIsTheWayThroughAChangedManifest() throws IOException {
        run(of(STAFF, MONDAY));
        String renamed = MONDAY.replace("phone", "mobile");
        assertThatThrownBy(() -> run(of(RESTAFFED, renamed))).hasMessageContaining("--mirror");
        assertThatThrownBy(() -> run(of(RESTAFFED, renamed + "\n{,}").mirror(true)))
                .hasMessageContaining("can delete nothing");

        assertThat(changes(run(of(RESTAFFED, renamed).mirror(true)), "site")).isEqualTo(new Changes(0, 0, 0, 1));

        assertThat(stored(RESTAFFED)).isEqualTo(fresh(RESTAFFED, renamed));
        assertThat(changes(run(of(RESTAFFED, renamed)), "team")).isEqualTo(new Changes(0, 0, 2, 0));
        assertThat(changes(run(of(RESTAFFED, renamed).mirror(true)), "person")).isEqualTo(new Changes(0, 0, 3, 0));
    }

    @Test
    final void aMirrorLeavesWhatAnotherManifestStored() throws IOException {
        run(of(STAFF, MONDAY));
        run(of(CanteenManifest.INSTANCE, "{'name': 'Cy', 'site': 'Cafe'}"));

        Summary summary = run(of(STAFF, "{'name': 'Ann', 'site': 'York'}").mirror(true));

        assertThat(storedOf(STAFF, "site {")).containsExactly("'site':'Cafe'}", "'site':'Hull'}", "'site':'York'}");
        assertThat(storedOf(STAFF, "person -[eats_at]")).hasSize(1);
        assertThat(storedOf(STAFF, "person {")).contains("'name':'Cy'}");
        assertThat(storedOf(STAFF, "person -[in]")).isEmpty();
        assertThat(summary.notes()).anyMatch(note -> note.contains("vertex site") && note.contains("canteen"));
    }

    @Test
    final void aMirrorNeedsASourceForEveryResource() {
        assertThatThrownBy(() -> run(of(DESKS, "{'name': 'Ann'}").mirror(true)))
                .hasMessageContaining("none for 'towns'");
    }

    @Test
    final void mergeKeepsOneTargetAndJoinsLists() throws IOException {
        String monday = """
                {'name': 'Ann', 'tags': ['a', 'b,]'], 'desk': 1, 'town': 'Hull'}
                {'name': 'Bo', 'desk': 1, 'town': 'Hull'}
                {'name': 'Bo', 'desk': 2, 'town': 'York'}""";
        String tuesday = """
                {'name': 'Ann', 'tags': ['c', 'a'], 'desk': 2, 'town': 'York'}
                {'name': 'Ann', 'tags': ['b,]', 'd'], 'desk': 3, 'town': 'Hull'}""";

        assertThat(run(of(DESKS, monday)).failures())
                .singleElement()
                .matches(failed -> failed.first().contains("clerks.jsonl:3"));
        Summary second = run(of(DESKS, tuesday));

        assertThat(second.failures())
                .singleElement()
                .matches(failed -> failed.first().contains("clerks.jsonl:1"));
        assertThat(changes(second, "clerk -[sits_at]-> desk")).isEqualTo(new Changes(1, 0, 0, 1));
        assertThat(storedOf(DESKS, "clerk "))
                .containsExactly(
                        "-[born_in]-> town {'name':'Ann'}{'town':'Hull'}{}",
                        "-[born_in]-> town {'name':'Bo'}{'town':'Hull'}{}",
                        "-[sits_at]-> desk {'name':'Ann'}{'desk':3}{}",
                        "-[sits_at]-> desk {'name':'Bo'}{'desk':2}{}",
                        "{'name':'Ann','tags':['a','b,]','c','d']}",
                        "{'name':'Bo'}");

        Graph graph = new Graph(DESKS).load(DESKS.resource("clerks"), maps(monday + "\n" + tuesday));
        GraphText inMemory = new GraphText(DESKS.schema());
        graph.vertices().forEach(vertex -> inMemory.vertex(vertex.vertexType(), vertex.propertyMap()));
        graph.edges()
                .forEach(edge -> inMemory.edge(
                        new EdgeName(
                                "clerk",
                                edge.relationName(),
                                edge.targetVertex().vertexType()),
                        edge.sourceKeyMap(),
                        edge.targetKeyMap(),
                        edge.propertyMap()));
        assertThat(inMemory.lines()).isEqualTo(stored(DESKS));
        assertThat(graph.failures()).hasSize(2);
    }

    @SuppressWarnings("unchecked")
    private static List<Map<String, Object>> maps(String lines) {
        return lines.replace('\'', '"')
                .lines()
                .map(line -> (Map<String, Object>) Json.parse(line))
                .toList();
    }

    private static String absoluteClassPath() {
        return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .map(entry -> new File(entry).getAbsolutePath())
                .collect(Collectors.joining(File.pathSeparator));
    }

    @Test
    final void aKilledMirrorLosesNothing() throws Exception {
        IntFunction<String> export = day -> lines(
                300,
                i -> "{'name': 'p" + (i + 100 * day) + "', 'phone': '" + day * (i % 2) + "', 'region': 1, 'team': 't"
                        + (i + day) % 7 + "'}");
        long start = System.nanoTime();
        of(STAFF, export.apply(0)).run(options().build());
        long took = System.nanoTime() - start;
        Random random = new Random(1);
        for (int day = 1; day <= Integer.getInteger("graflo.kills", 1); day++) {
            List<String> before = stored(STAFF);
            List<String> after = fresh(STAFF, export.apply(day));
            Process child = new ProcessBuilder(
                            Path.of(System.getProperty("java.home"), "bin", "java")
                                    .toString(),
                            "-XX:TieredStopAtLevel=1",
                            "-XX:+UseSerialGC",
                            "-cp",
                            absoluteClassPath(),
                            Mirroring.class.getName(),
                            target)
                    .directory(folder.toFile())
                    .redirectError(ProcessBuilder.Redirect.INHERIT)
                    .start();
            assertThat(child.getInputStream().read())
                    .as("the sign that it writes")
                    .isEqualTo('w');
            child.waitFor(random.nextLong(Math.max(3 * took, 500_000_000)), TimeUnit.NANOSECONDS);
            child.destroyForcibly().waitFor();

            List<String> left = stored(STAFF);
            if (commitsOnce()) {
                assertThat(left).isIn(before, after);
            } else {
                assertThat(left)
                        .containsAll(
                                left.containsAll(after)
                                        ? after
                                        : before.stream()
                                                .filter(line -> !line.contains("phone"))
                                                .toList());
            }
            of(STAFF, export.apply(day)).mirror(true).run(options().build());
            assertThat(stored(STAFF)).isEqualTo(after);
        }
    }

    /** The process that is killed. */
    public static final class Mirroring {
        private Mirroring() {}

        /** Mirrors into the target that it is given, and prints a letter once it has read everything. */
        public static void main(String[] arguments) {
            Progress sign = (activity, fraction, records) -> {
                if (activity.equals("writing")) {
                    System.out.print('w');
                    System.out.flush();
                }
            };
            new Ingest(STAFF, arguments[0])
                    .file("people", Path.of("people.jsonl"))
                    .gzip(false)
                    .mirror(true)
                    .run(RunOptions.builder().progress(sign).build());
        }
    }
}

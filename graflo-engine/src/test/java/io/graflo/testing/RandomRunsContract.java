package io.graflo.testing;

import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.build.Build;
import io.graflo.build.BuildResult;
import io.graflo.build.BuildResult.Status;
import io.graflo.build.write.RowCounts;
import io.graflo.build.write.StoredRows;
import io.graflo.spi.Column;
import io.graflo.spi.Rows;
import io.graflo.spi.table.TableState;
import io.graflo.spi.table.TableStore;
import io.graflo.testing.ExpectedTable.Event;
import io.graflo.testing.ExpectedTable.Result;
import io.graflo.testing.ExpectedTable.Run;
import io.graflo.testing.ExpectedTable.Shape;
import io.graflo.testing.reruns.RerunsManifest;
import io.graflo.testing.runs.RunsManifest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Plays random sequences of builds against {@link ExpectedTable}. For a long run, set {@code -Dgraflo.sequences=50}. */
public abstract class RandomRunsContract extends BuildWorkspace {
    private static final int SEQUENCES = Integer.getInteger("graflo.sequences", 1);
    private static final int RUNS = 8;

    private final List<Event> history = new ArrayList<>();
    private Random random = new Random(0);
    private long now;

    @AfterEach
    void endOutage() {
        Outage.DOWN.set(false);
    }

    @ParameterizedTest
    @EnumSource
    void theTableAndItsCountsAreThoseOfTheManual(Shape shape) throws IOException {
        for (int sequence = 0; sequence < SEQUENCES; sequence++) {
            target = emptyTarget();
            String name = getClass().getSimpleName() + " " + shape + " " + sequence;
            random = new Random(name.hashCode() * 0x9e3779b97f4a7c15L);
            play(shape, new StringBuilder(name));
        }
    }

    private void play(Shape shape, StringBuilder log) throws IOException {
        ExpectedTable table = new ExpectedTable(shape, List.of(), List.of(), List.of(), Set.of(), false);
        int replaced = 0;
        int failedIn = 0;
        List<Event> replayable = List.of();
        history.clear();
        now = 10;
        for (int i = 0; i < RUNS; i++) {
            boolean replay = !replayable.isEmpty() && random.nextBoolean();
            boolean full = !replay && random.nextInt(8) == 0;
            boolean dry = random.nextInt(8) == 0;
            boolean force = random.nextInt(i > RUNS / 2 && !table.revised() ? 2 : 5) == 0;
            boolean outdated = shape == Shape.REPLACE && failedIn < replaced && !force;
            Run run = new Run(
                    !replay ? export(shape) : outdated ? List.of() : replayable,
                    !full && random.nextInt(replay ? 6 : 3) == 0,
                    full,
                    force,
                    replay,
                    i >= RUNS / 2,
                    replay && hasEra());
            log.append("\nstored ").append(table).append(dry ? "\ndry " : "\n").append(run);
            Result expected = table.after(run);

            BuildResult.Outcome outcome = build(shape, run, dry);

            if (!shape.hasCursor() && outcome.reason().contains("nothing tells whether it is new")) {
                // Here a function writes 'at', so two records of one id can be one that it has given two values.
                expected = new Result(table, Status.FAILED, List.of(), 0, List.of());
            }
            table = dry ? table : expected.table();
            assertThat(outcome.status()).as("%s%n%s", log, outcome).isEqualTo(expected.status());
            checkTable(table, log.toString());
            if (outcome.status() == Status.BUILT) {
                RowCounts counts = outcome.rows().get(shape.dataset());
                assertThat(List.of(counts.added(), counts.changed(), counts.unchanged(), counts.deleted()))
                        .as("%s%n%s", log, counts)
                        .isEqualTo(expected.counts());
                // Without a key, a row behind the cursor may be taken for a late one if its stored value had failed.
                long failed = shape == Shape.APPEND_STAMPED
                        ? table.rows().stream().filter(row -> row.n() == null).count()
                        : 0;
                assertThat(counts.late())
                        .as("%s%n%s", log, counts)
                        .isBetween(expected.late(), expected.late() + failed);
            }
            if (!dry && !replay && !expected.failed().isEmpty()) {
                Files.copy(folder.resolve(options().errorFile()), saved(), StandardCopyOption.REPLACE_EXISTING);
                replayable = run.events().stream()
                        .filter(expected.failed()::contains)
                        .toList();
                failedIn = replaced + 1;
            }
            replaced += dry || replay || outcome.status() == Status.FAILED ? 0 : 1;
        }
    }

    private boolean hasEra() {
        return new Build(RunsManifest.INSTANCE, target)
                .stored(options()).stream().anyMatch(state -> Column.find(state.columns(), "era") != null);
    }

    private Path saved() {
        return folder.resolve("saved.jsonl.gz");
    }

    private BuildResult.Outcome build(Shape shape, Run run, boolean dry) throws IOException {
        Outage.DOWN.set(run.down());
        Outage.CLOCK.incrementAndGet();
        Files.deleteIfExists(folder.resolve(options().errorFile()));
        Build build = new Build(run.revised() ? RerunsManifest.INSTANCE : RunsManifest.INSTANCE, target)
                .dataset(shape.dataset())
                .full(run.full())
                .force(run.force())
                .dryRun(dry);
        if (run.replay()) {
            build.replay(saved());
        } else {
            input(run.events().stream().map(event -> json(shape, event)).toArray(String[]::new));
        }
        return build.run(options()).outcomes().get(0);
    }

    private void checkTable(ExpectedTable expected, String log) {
        List<String> stored = new ArrayList<>();
        long quarantined = 0;
        try (TableStore store = store(false)) {
            for (TableState state : new Build(RunsManifest.INSTANCE, target).stored(options())) {
                try (Rows rows = new StoredRows(store, state)) {
                    StoredRows.maps(rows)
                            .forEach(row -> stored.add(Stream.of("id", "at", "v", "n", "era", "secret")
                                    .map(name -> String.valueOf(row.get(name)))
                                    .collect(Collectors.joining(" "))));
                }
                assertThat(state.rows()).as(log).isEqualTo(stored.size());
                quarantined = state.quarantined();
            }
        }
        assertThat(stored)
                .as(log)
                .containsExactlyInAnyOrderElementsOf(expected.rows().stream()
                        .map(row -> row.id() + " " + row.at() + " " + row.v() + " " + row.n()
                                + (row.revised() ? " new" : " null") + (row.secret() ? " s" : " null"))
                        .toList());
        assertThat(quarantined)
                .as("the quarantine after %s", log)
                .isEqualTo(expected.quarantine().stream()
                        .mapToLong(event -> event.rows(false, false, false).size())
                        .sum());
    }

    /** Some new records, of which some are late, and none, some or all of the earlier ones. */
    private List<Event> export(Shape shape) {
        int share = random.nextInt(3);
        List<Event> events = new ArrayList<>(
                history.stream().filter(event -> random.nextInt(2) < share).toList());
        now += random.nextInt(3);
        for (int left = random.nextInt(6) == 0 ? 25 : random.nextInt(7); left > 0; left--) {
            Event event = event(shape);
            boolean repeats = history.stream()
                    .anyMatch(other -> other.id() == event.id() && other.at() == event.at() && !shape.merges());
            if (!repeats && !history.contains(event)) {
                history.add(event);
                events.add(event);
            }
        }
        if (random.nextInt(6) == 0) {
            events.add(new Event(0, 0, "malformed", null));
        }
        if (random.nextBoolean()) {
            Collections.shuffle(events, random);
        }
        return events;
    }

    private Event event(Shape shape) {
        List<String> words = new ArrayList<>(List.of("a", "b", "frail"));
        // A longer lookback reaches rows that have no fingerprint, and stops at one whose stored value had failed.
        if (!shape.plucks() && shape != Shape.APPEND_CURSOR) {
            words.add("garbled");
        }
        if (!shape.plucks() && shape.hasCursor()) {
            words.add("undated");
        }
        if (shape.upserts()) {
            words.add("gone");
        }
        String v = words.get(random.nextInt(words.size()));
        List<Long> numbers = List.of((long) random.nextInt(3));
        if (shape.plucks()) {
            int size = random.nextInt(5) - 1;
            numbers = size < 0 || v.equals("gone")
                    ? null
                    : size == 3 && v.equals("a") && shape.upserts()
                            ? List.of(1L, 1L)
                            : LongStream.range(0, size).boxed().toList();
        }
        long at = random.nextInt(3) == 0 ? now - random.nextInt(7) : now;
        return new Event(random.nextInt(shape.merges() ? 6 : 40), at, v, numbers);
    }

    private static String json(Shape shape, Event event) {
        List<Long> numbers = event.numbers();
        String rest = numbers == null
                ? ""
                : shape.plucks()
                        ? ",'lines':"
                                + numbers.stream().map(n -> "{'n':" + n + "}").toList()
                        : ",'n':" + numbers.get(0);
        return event.is("malformed")
                ? "{'id':,}"
                : "{'id':" + event.id() + ",'code':'c" + event.id() + "','secret':'s','at':" + event.at() + ",'v':'"
                        + event.v() + "'" + rest + (event.is("gone") ? ",'gone':true}" : "}");
    }
}

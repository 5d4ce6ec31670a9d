package io.graflo.testing;

import io.graflo.build.BuildResult.Status;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.LongPredicate;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What docs/second-runs.md says that builds do to a table, one record at a time. It never changes; a run gives the next.
 *
 * @param failing the ids whose value failed in their latest version
 */
record ExpectedTable(
        Shape shape,
        List<Row> rows,
        List<Event> quarantine,
        List<Event> deletions,
        Set<Long> failing,
        boolean revised) {
    /** The datasets of runs.yaml, with their lookback there and in reruns.yaml; -1 if there is no cursor. */
    enum Shape {
        REPLACE(-1, -1),
        APPEND(-1, -1),
        APPEND_CURSOR(0, 3),
        APPEND_KEYED(3, 0),
        APPEND_STAMPED(3, 0),
        APPEND_PARENT(0, 3),
        UPSERT(-1, -1),
        UPSERT_CURSOR(3, 0),
        UPSERT_PARENT(0, 3);

        final int lookback;
        final int revisedLookback;

        Shape(int lookback, int revisedLookback) {
            this.lookback = lookback;
            this.revisedLookback = revisedLookback;
        }

        String dataset() {
            return name().toLowerCase(Locale.ROOT);
        }

        boolean hasCursor() {
            return lookback >= 0;
        }

        boolean upserts() {
            return name().startsWith("UPSERT");
        }

        boolean plucks() {
            return name().endsWith("PARENT");
        }

        /** Whether reruns.yaml gives it another key, which tells the same rows apart; or else excludes their secret. */
        boolean rekeys() {
            return this == APPEND_KEYED || (upserts() && !plucks());
        }

        /** Whether a record takes the place of the earlier ones with its id. */
        boolean merges() {
            return upserts() || plucks();
        }
    }

    /**
     * A record. Its {@code v} says what fails in an outage, or that it is malformed or a deletion.
     *
     * @param numbers the {@code n} of each of its rows; null if it lacks its list
     */
    record Event(long id, long at, String v, @Nullable List<Long> numbers) {
        boolean is(String word) {
            return v.equals(word);
        }

        List<Row> rows(boolean down, boolean revised, boolean secret) {
            return Objects.requireNonNullElse(is("gone") ? null : numbers, List.<Long>of()).stream()
                    .map(n -> new Row(id, at, v, down && is("garbled") ? null : n, revised, secret))
                    .toList();
        }
    }

    record Row(long id, long at, String v, @Nullable Long n, boolean revised, boolean secret) {
        Row cleaned() {
            return new Row(id, at, v, n, revised, false);
        }

        boolean isOf(Row other) {
            return id == other.id && at == other.at;
        }

        /** A value that failed leaves the earlier one. */
        Row orValueOf(List<Row> earlier) {
            return n != null || earlier.isEmpty() ? this : new Row(id, at, v, earlier.get(0).n, revised, secret);
        }
    }

    /**
     * A command, and what it reads.
     *
     * @param hasEra whether the table has the column that reruns.yaml adds
     */
    record Run(
            List<Event> events,
            boolean down,
            boolean full,
            boolean force,
            boolean replay,
            boolean revised,
            boolean hasEra) {}

    /**
     * What a run does.
     *
     * @param counts the rows added, changed, unchanged and deleted
     * @param failed the records of the error file that a replay can read
     */
    record Result(ExpectedTable table, Status status, List<Long> counts, long late, List<Event> failed) {}

    Result after(Run run) {
        boolean keeps = !run.full && (shape != Shape.REPLACE || run.replay);
        boolean rekeys = shape.rekeys() && run.revised && !revised;
        boolean cleans = !shape.rekeys()
                && run.revised
                && !run.replay
                && keeps
                && rows.stream().anyMatch(Row::secret);
        boolean waits = run.replay && shape == Shape.UPSERT && !quarantine.isEmpty();
        if (!run.force && (cleans || waits || (rekeys && keeps && !rows.isEmpty()))) {
            return new Result(this, Status.FAILED, List.of(), 0, List.of());
        }
        ExpectedTable start = new ExpectedTable(
                shape,
                cleans ? rows.stream().map(Row::cleaned).toList() : rows,
                quarantine,
                rekeys ? List.of() : deletions,
                rekeys ? Set.of() : failing,
                revised);
        Result result = new Pass(start, run).result();
        return result.status == Status.FAILED ? new Result(this, Status.FAILED, List.of(), 0, result.failed) : result;
    }

    /** One run's work. */
    private static final class Pass {
        private final ExpectedTable before;
        private final Shape shape;
        private final Run run;
        private final boolean replaces;
        private final long floor;
        private final List<Row> kept;
        private final List<Row> written = new ArrayList<>();
        private final List<Row> behind = new ArrayList<>();
        private final List<Event> waiting = new ArrayList<>();
        private final List<Event> failed = new ArrayList<>();
        private final List<Event> merged = new ArrayList<>();
        private final List<Event> deletions;
        private final List<Row> fromSource = new ArrayList<>();
        private final Set<Long> failing;
        private long lost;

        /** A record that reached the table, and whether it comes from the quarantine or an error file. */
        private record Arrival(Event event, boolean catchUp) {}

        Pass(ExpectedTable before, Run run) {
            this.before = before;
            this.run = run;
            shape = before.shape;
            replaces = run.full || (shape == Shape.REPLACE && !run.replay);
            kept = new ArrayList<>(replaces ? List.of() : before.rows);
            deletions = new ArrayList<>(replaces ? List.of() : before.deletions);
            failing = new HashSet<>(replaces ? Set.of() : before.failing);
            floor = !shape.hasCursor() || kept.isEmpty()
                    ? Long.MIN_VALUE
                    : kept.stream().mapToLong(Row::at).max().orElseThrow()
                            - (run.revised ? shape.revisedLookback : shape.lookback);
        }

        Result result() {
            List<Arrival> arrivals = new ArrayList<>();
            if (run.replay) {
                waiting.addAll(before.quarantine);
            } else if (shape != Shape.REPLACE && !(run.full && run.force)) {
                before.quarantine.forEach(event -> arrivals.add(new Arrival(event, true)));
            }
            run.events.forEach(event -> arrivals.add(new Arrival(event, run.replay)));
            if (shape.merges() && shape.hasCursor()) {
                arrivals.sort(Comparator.comparingLong(arrival -> arrival.event.at));
            } else if (!shape.merges()) {
                arrivals.sort(Comparator.comparing(Arrival::catchUp));
            }
            arrivals.forEach(this::take);
            List<Row> after = new ArrayList<>(kept);
            after.addAll(written);
            int stored = before.rows.size();
            if (replaces && stored > 0 && lost > 0) {
                List<Event> quarantine = shape == Shape.REPLACE ? waiting : before.quarantine;
                return new Result(
                        new ExpectedTable(
                                shape, before.rows, quarantine, before.deletions, before.failing, before.revised),
                        Status.HELD_BACK,
                        List.of(),
                        0,
                        failed);
            }
            if (!run.force
                    && ((replaces && stored > 0 && after.isEmpty()) || (stored >= 20 && 2 * after.size() < stored))) {
                return new Result(before, Status.FAILED, List.of(), 0, failed);
            }
            long late = behind.stream().filter(row -> !isStored(row, after)).count();
            return new Result(
                    new ExpectedTable(shape, after, waiting, deletions, failing, run.revised),
                    Status.BUILT,
                    counts(),
                    late,
                    failed);
        }

        private boolean isStored(Row row, List<Row> after) {
            return shape.merges()
                    ? Stream.concat(merged.stream(), deletions.stream())
                                    .anyMatch(event -> event.id == row.id && event.at >= row.at)
                            || before.rows.stream().anyMatch(other -> other.id == row.id && other.at >= row.at)
                    : after.stream().anyMatch(row::isOf);
        }

        private void take(Arrival arrival) {
            Event event = arrival.event;
            List<Row> rows = event.rows(run.down, run.revised, !run.revised || shape.rekeys());
            if (event.is("malformed")) {
                lost++;
            } else if ((run.down && event.is("undated")) || Set.copyOf(rows).size() < rows.size()) {
                lost++;
                failed.add(event);
            } else if (run.replay
                    && !run.force
                    && (shape.merges() || shape == Shape.APPEND_KEYED)
                    && isUnordered(event, rows)) {
                failed.add(event);
            } else if (run.down && event.is("frail") && !rows.isEmpty()) {
                lost += arrival.catchUp ? 0 : 1;
                if (shape.hasCursor() || shape.merges()) {
                    waiting.remove(event);
                }
                waiting.add(event);
            } else if (event.numbers != null || event.is("gone")) {
                if (run.down && event.is("garbled")) {
                    failed.add(event);
                }
                if (event.at < floor && !arrival.catchUp && !event.is("gone")) {
                    behind.addAll(rows);
                } else if (shape.merges()) {
                    merge(event, rows);
                } else {
                    append(rows.get(0), arrival.catchUp);
                }
            }
        }

        /** Whether a replayed record would change or revive rows that nothing shows to be older. */
        private boolean isUnordered(Event event, List<Row> rows) {
            List<Row> stored = before.rows.stream()
                    .filter(row -> row.id == event.id && (shape.merges() || row.at == event.at))
                    .toList();
            LongPredicate tied = at -> !shape.hasCursor() || at == event.at;
            if (stored.isEmpty()) {
                return before.deletions.stream()
                        .filter(other -> other.id == event.id)
                        .mapToLong(Event::at)
                        .max()
                        .stream()
                        .anyMatch(tied);
            }
            Row old = stored.get(0);
            Row row = rows.get(0);
            boolean mends = row.n == null
                    || row.n.equals(old.n)
                    || (event.is("garbled") && (!shape.merges() || before.failing.contains(event.id)));
            return tied.test(old.at)
                    && !(mends
                            && row.isOf(old)
                            && row.v.equals(old.v)
                            && (old.revised || !run.hasEra || !shape.merges() || before.failing.contains(event.id)));
        }

        private void merge(Event event, List<Row> rows) {
            Predicate<Row> own = row -> row.id == event.id;
            List<Row> earlier = new ArrayList<>(kept.stream().filter(own).toList());
            earlier.addAll(written.stream().filter(own).toList());
            boolean outdated = earlier.stream().anyMatch(row -> row.at > event.at)
                    || deletions.stream().anyMatch(other -> other.id == event.id && other.at > event.at);
            if (!shape.hasCursor() || !outdated) {
                if (rows.isEmpty()) {
                    deletions.add(event);
                }
                merged.add(event);
                if (rows.stream().anyMatch(row -> row.n == null)) {
                    failing.add(event.id);
                } else if (!rows.isEmpty()) {
                    failing.remove(event.id);
                }
                kept.removeIf(own);
                written.removeIf(own);
                rows.forEach(row -> written.add(row.orValueOf(earlier)));
                if (!run.replay) {
                    waiting.removeIf(other -> other.id == event.id);
                }
            }
        }

        private void append(Row row, boolean catchUp) {
            List<Row> stored = kept.stream().filter(row::isOf).toList();
            if (replaces && !catchUp) {
                fromSource.add(row);
                written.add(row.orValueOf(before.rows.stream().filter(row::isOf).toList()));
            } else if (!shape.hasCursor() && !run.replay) {
                if (!fromSource.contains(row)) {
                    written.add(row);
                }
            } else if (stored.isEmpty() && written.stream().noneMatch(row::isOf)) {
                written.add(row);
            } else if (run.replay && shape == Shape.APPEND_KEYED && !stored.isEmpty()) {
                if (!stored.contains(row.orValueOf(stored))) {
                    kept.remove(stored.get(0));
                    written.add(row.orValueOf(stored));
                }
            } else if (run.replay
                    && row.n != null
                    && !stored.isEmpty()
                    && stored.stream().allMatch(other -> other.n == null)) {
                kept.remove(stored.get(0));
                written.add(row);
            }
        }

        private List<Long> counts() {
            List<Row> gone = new ArrayList<>(before.rows);
            kept.forEach(gone::remove);
            List<Row> others = new ArrayList<>(written);
            // No row that is stamped anew is the same.
            if (shape != Shape.APPEND_STAMPED || run.replay) {
                others.removeIf(gone::remove);
            }
            long unchanged = (long) written.size() - others.size();
            Function<Row, Object> key = row -> switch (shape) {
                case UPSERT, UPSERT_CURSOR -> row.id;
                case UPSERT_PARENT -> List.of(row.id, Objects.requireNonNull(row.n));
                case APPEND_KEYED -> row.id;
                default -> run.replay ? List.of(row.id, row.at) : new Object();
            };
            List<Object> keys = new ArrayList<>(gone.stream().map(key).toList());
            long changed = others.stream().map(key).filter(keys::remove).count();
            return List.of(others.size() - changed, changed, unchanged, (long) keys.size());
        }
    }
}

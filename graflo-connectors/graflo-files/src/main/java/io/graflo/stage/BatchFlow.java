package io.graflo.stage;

import io.graflo.runtime.dataset.Stage;
import io.graflo.spi.RunStoppedException;
import io.graflo.write.Parents;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Passes rows to a user's method a batch at a time, on the workers. Where batches end depends on the rows alone. */
final class BatchFlow implements Flow {
    private final Shaping shaping;
    private final int index;
    private final Stage.Batch batch;
    private final Flow next;
    private final Lane lane;
    private List<Item> marks = new ArrayList<>();
    private List<Item> rows = new ArrayList<>();

    /** The record that each parent key among the rows came from. */
    private final Map<List<String>, Place> parents = new HashMap<>();

    private @Nullable Place lastMarked;
    private @Nullable Long version;

    BatchFlow(Shaping shaping, int index, Stage.Batch batch) {
        this.shaping = shaping;
        this.index = index;
        this.batch = batch;
        next = shaping.flowAfter(index + 1);
        lane = new Lane(shaping.run().workers());
    }

    @Override
    public void push(List<Item> items) {
        for (Item item : items) {
            if (!Objects.equals(version, item.place().chunk().version)) {
                flush();
                version = item.place().chunk().version;
            }
            if (item.kind() == Item.Kind.MARK) {
                mark(item);
            } else {
                rows.add(item);
            }
            if (rows.size() >= batch.size() || marks.size() > batch.size()) {
                flush();
            }
        }
    }

    /** Marks go ahead of the whole batch, so a record that arrives again starts another, lest their rows mix. */
    private void mark(Item mark) {
        List<String> key = Parents.keyOf(mark.row());
        Place earlier = parents.get(key);
        if (earlier != null && !earlier.equals(mark.place())) {
            flush();
        }
        parents.put(key, mark.place());
        lastMarked = mark.place();
        marks.add(mark);
    }

    private void flush() {
        List<Item> ahead = marks;
        List<Item> given = rows;
        marks = new ArrayList<>();
        rows = new ArrayList<>();
        // The last record's rows may go on in the next batch.
        parents.values().removeIf(place -> !place.equals(lastMarked));
        if (!ahead.isEmpty() || !given.isEmpty()) {
            lane.add(ahead.size() + given.size(), () -> call(ahead, given));
        }
    }

    private Runnable call(List<Item> ahead, List<Item> given) {
        List<Item> items = new ArrayList<>(ahead);
        if (!given.isEmpty()) {
            List<Map<String, ?>> raw =
                    given.stream().<Map<String, ?>>map(Item::row).toList();
            List<Map<String, ?>> made;
            try {
                made = batch.function().apply(raw);
            } catch (Exception | AssertionError | LinkageError | StackOverflowError e) {
                return failed(ahead, given, e);
            }
            // Which row became which is not known, so all have the place of the batch's first.
            made.forEach(
                    row -> items.add(new Item(Item.Kind.ROW, row, given.get(0).place())));
        }
        Runnable delivery = Stretch.over(shaping, index + 1, items, next);
        return () -> {
            shaping.batches().passed(index, given.size(), items.size() - ahead.size());
            delivery.run();
        };
    }

    private Runnable failed(List<Item> ahead, List<Item> given, Throwable cause) {
        String what = batch.label() + " failed on the batch that starts at "
                + given.get(0).place().text() + ": " + Thrown.describe(cause);
        Runnable delivery = switch (batch.onError()) {
            case FAIL -> throw new RunStoppedException(what, cause);
            case QUARANTINE -> {
                List<Map<String, ?>> kept = given.stream()
                        .<Map<String, ?>>map(item -> shaping.redact(index, item.row()))
                        .toList();
                Runnable vetoes = Stretch.over(shaping, index + 1, vetoed(ahead, given), next);
                yield () -> {
                    shaping.writer().quarantine(kept);
                    vetoes.run();
                };
            }
            case PASSTHROUGH ->
                Stretch.over(
                        shaping,
                        index + 1,
                        Stream.concat(ahead.stream(), given.stream()).toList(),
                        next);
        };
        return () -> {
            shaping.batches().failed(index, batch.onError(), given.size(), what);
            delivery.run();
        };
    }

    /** The marks, and a veto for each record of the batch, whose other rows may be in the batches around it. */
    private List<Item> vetoed(List<Item> ahead, List<Item> given) {
        if (!shaping.isMarkedBefore(index)) {
            return List.of();
        }
        Stream<Item> vetoes = Stream.concat(ahead.stream(), Stream.of(given.get(0)))
                .map(item -> new Item(Item.Kind.MARK, Parents.veto(shaping.output(), item.row()), item.place()));
        return Stream.concat(ahead.stream(), vetoes).toList();
    }

    @Override
    public void end() {
        flush();
        lane.drain();
        next.end();
    }
}

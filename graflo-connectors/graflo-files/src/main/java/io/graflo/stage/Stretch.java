package io.graflo.stage;

import io.graflo.read.Typing;
import io.graflo.run.FailedRecord;
import io.graflo.runtime.Failure;
import io.graflo.runtime.RecordRejectedException;
import io.graflo.runtime.dataset.Stage;
import io.graflo.runtime.dataset.Write;
import io.graflo.runtime.dataset.Yield;
import io.graflo.spool.BlockWriter;
import io.graflo.write.Parents;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The stages between two that look at several rows, run over some consecutive items on one thread. What leaves the
 * pipeline's last stretch is spooled there and then, so that those rows are never held.
 */
final class Stretch {
    private final Shaping shaping;
    private final int from;
    private final int to;
    private final Yield[] yields;
    private final List<Item> out = new ArrayList<>();
    private final @Nullable BlockWriter writer;
    private final BlockWriter.Faults faults = this::fault;
    private Consumer<Failure> failures = failure -> {};

    /** The marks made of the row that was taken last, and what came of it and was set aside. */
    private final List<Map<String, ?>> marked = new ArrayList<>();

    private final List<Map<String, ?>> setAside = new ArrayList<>();
    private Map<String, ?> leaving = Map.of();

    /** The stages from that index to the next slice or batch. */
    Stretch(Shaping shaping, int from, Typing typing) {
        this.shaping = shaping;
        this.from = from;
        to = shaping.nextBarrier(from);
        yields = new Yield[to - from];
        Arrays.setAll(yields, unused -> new Yield(shaping.trace()));
        writer = to == shaping.stages().size() ? shaping.writer().write(typing) : null;
    }

    /** Runs the stages over the items, on any thread. Run what it returns on the run's own, in order. */
    static Runnable over(Shaping shaping, int from, List<Item> items, Flow next) {
        if (items.isEmpty()) {
            return () -> {};
        }
        Place.Start chunk = items.get(0).place().chunk();
        Stretch stretch = new Stretch(shaping, from, chunk.typing);
        stretch.version(chunk.version);
        List<FailedRecord> failed = new ArrayList<>();
        for (Item item : items) {
            Item.Malformed malformed = item.malformed();
            if (malformed != null) {
                Failure failure = FailedRecord.malformed(shaping.name(), malformed.fault());
                failed.add(item.place().failed(malformed.text(), failure));
            } else if (item.kind() == Item.Kind.MARK) {
                stretch.mark(item.row(), item.place());
            } else {
                stretch.take(
                        item.row(),
                        item.place(),
                        failure -> failed.add(item.place().failed(shaping.redact(from, item.row()), failure)));
            }
        }
        Runnable delivery = stretch.finish(chunk.version, next);
        return () -> {
            shaping.run().record(failed);
            delivery.run();
        };
    }

    /** Takes the Singer version of its items. Rows that outlast the run keep it, so that a later run can retire them. */
    void version(@Nullable Long version) {
        if (writer != null && version != null && shaping.output().write().mode() != Write.Mode.REPLACE) {
            writer.stamp(version);
        }
    }

    /** Whether its rows are spooled, so that they need no place. */
    boolean isLast() {
        return writer != null;
    }

    /** Takes one row. A row that a step rejects is reported, and its siblings go on, unless they share a parent key. */
    void take(Map<String, ?> row, @Nullable Place place, Consumer<Failure> reports) {
        failures = reports;
        marked.clear();
        setAside.clear();
        pass(from, row, place);
        if (!setAside.isEmpty()) {
            for (Map<String, ?> part : shaping.isMarkedBefore(from) ? setAside : marked) {
                mark(Parents.veto(shaping.output(), part), place);
            }
        }
    }

    private void report(Failure failure, Map<String, ?> row) {
        if (failure.kind() == Failure.Kind.DOCUMENT) {
            setAside.add(row);
        }
        failures.accept(failure);
    }

    private void pass(int stage, Map<String, ?> row, @Nullable Place place) {
        if (stage == to) {
            leave(row, place);
            return;
        }
        Yield made = yields[stage - from];
        try {
            made.run((Stage.Rows) shaping.stages().get(stage), row);
        } catch (RecordRejectedException e) {
            report(e.failure(), row);
            return;
        }
        for (int i = 0; i < made.failures().size(); i++) {
            report(made.failures().get(i), row);
        }
        if (!made.parents().isEmpty() && shaping.marksAt(stage)) {
            for (Map<String, ?> mark : Parents.marks(shaping.output(), made)) {
                marked.add(mark);
                mark(mark, place);
            }
        }
        List<Map<String, ?>> rows = made.rows();
        for (int i = 0; i < rows.size(); i++) {
            pass(stage + 1, rows.get(i), place);
        }
    }

    private void leave(Map<String, ?> row, @Nullable Place place) {
        if (writer == null) {
            out.add(new Item(Item.Kind.ROW, row, Objects.requireNonNull(place)));
        } else {
            leaving = row;
            writer.row(row, faults);
        }
    }

    private void mark(Map<String, ?> mark, @Nullable Place place) {
        if (writer == null) {
            out.add(new Item(Item.Kind.MARK, mark, Objects.requireNonNull(place)));
        } else {
            writer.mark(mark);
        }
    }

    /** Hands on an item as it is, to the stage that follows. */
    void bypass(Item item) {
        out.add(item);
    }

    private void fault(boolean leftOut, String column, String cause) {
        report(
                new Failure(
                        leftOut ? Failure.Kind.DOCUMENT : Failure.Kind.CONVERSION,
                        shaping.name(),
                        "",
                        shaping.output().name() + "." + column,
                        List.of(),
                        List.of(column),
                        List.of(),
                        leftOut ? List.of() : List.of(column),
                        cause,
                        null),
                leaving);
    }

    /** Ends the items, on the same thread. Run what it returns on the run's own, in order. */
    Runnable finish(@Nullable Long version, Flow next) {
        return writer == null ? () -> next.push(out) : shaping.writer().finish(writer, version);
    }
}

package io.graflo.runtime.cast;

import io.graflo.runtime.Drop;
import io.graflo.runtime.Edge;
import io.graflo.runtime.Failure;
import io.graflo.runtime.GraphSink;
import io.graflo.runtime.Vertex;
import io.graflo.runtime.input.ExpectedField;
import io.graflo.runtime.input.Fields;
import io.graflo.runtime.input.Views;
import io.graflo.runtime.value.Values;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One record on its way. Generated code first runs every step that can reject the record, then calls {@link
 * #startOutput}, emits vertices and edges, and calls {@link #finish}. So a rejected record reaches no sink, and in the
 * usual case nothing is buffered.
 */
public final class Cast {
    // There is one of these objects for each record, and a fourth field would make it a third larger.
    /** The sink, or a {@link HeldOutput} in front of it. */
    private @Nullable GraphSink target;

    /** Null, the only drop so far, or {@link Notes}. */
    private @Nullable Object notes;

    private int vertices;

    /** Starts on a record that goes through transforms only. */
    public Cast() {}

    /** Starts on a record for that sink. */
    public Cast(GraphSink sink) {
        target = sink;
    }

    /** Notes whether an item has a field that a step cannot do without, so that a source which never has it is refused. */
    public void noteSeen(ExpectedField field, boolean present) {
        if (target != null) {
            target.coverage().add(field, present);
        }
    }

    /** The same for a field that the resource's {@code input} lists, which only an item with other values needs. */
    public void noteSeen(ExpectedField field, boolean present, boolean needed) {
        noteSeen(
                present || needed ? field : new ExpectedField(field.index(), field.level(), field.anyOf(), null),
                present);
    }

    /** What a digest of that vertex type takes for a typed property, given its value and the field that it read. */
    public @Nullable Object hashed(String type, @Nullable Object value, @Nullable Object field) {
        return target != null && target.hashesUnconverted(type) ? Fields.valueOf(field) : Identities.hashed(value);
    }

    /** Counts a vertex, and returns it. */
    public <V extends Vertex> V made(V vertex) {
        vertices++;
        return vertex;
    }

    /** Notes that something is left out. */
    public void drop(Drop.Cause cause, String subject) {
        drop(new Drop(cause, subject));
    }

    /** Notes that no route or relation goes with the value of that field. */
    public void dropValue(Drop.Cause cause, String name, @Nullable Object field) {
        Object value = Fields.valueOf(field);
        drop(new Drop(cause, name, value == null ? null : Values.describe(value)));
    }

    /** Sees a field that an edge may take its relation from. If it is no text, pairing can still reject the record. */
    public void expectText(@Nullable Object field) {
        if (!(field instanceof String) && Fields.valueOf(field) != null) {
            hold();
        }
    }

    /** Says that pairing can still reject the record. */
    public void hold() {
        if (target != null && !(target instanceof HeldOutput)) {
            target = new HeldOutput(target);
        }
    }

    /** Starts the output, which goes straight to the sink unless the limit on edges may yet reject the record. */
    public void startOutput() {
        // Each vertex can pair with each, in both directions, and each edge can have an inverse.
        if (!(target instanceof HeldOutput) && 2L * vertices * vertices > sink().maxEdgesPerStep()) {
            hold();
        }
    }

    private GraphSink sink() {
        return Objects.requireNonNull(target);
    }

    /** Emits a vertex, unless it was dropped. */
    public void emit(@Nullable Vertex vertex) {
        if (vertex != null) {
            sink().vertex(vertex);
        }
    }

    /** Emits an edge of that step. */
    public void emit(Step step, Edge edge) {
        countEdge(step);
        emit(edge);
    }

    /** Emits an edge that needs no counting, or is counted already. */
    public void emit(Edge edge) {
        sink().edge(edge);
    }

    /** Counts a pair that may give an edge of that step. The edges of one step come one after the other. */
    public void countEdge(Step step) {
        if (target instanceof HeldOutput held) {
            held.count(step);
        }
    }

    /** Hands the sink what it has not received yet. */
    public void finish() {
        GraphSink sink = target instanceof HeldOutput held ? held.release() : sink();
        if (vertices > 0) {
            sink.coverage().addVertex();
        }
        if (notes != null) {
            Notes.send(notes, sink);
        }
    }

    /** Whether the caller is {@code transform} or {@code rows}, which want no more than the view. */
    public boolean wantsView() {
        return target instanceof ViewSink;
    }

    /** Gives such a caller the view. */
    public void giveView(Map<String, ?> view) {
        giveView(view, List.of());
    }

    /** Gives such a caller the view and the {@code dress} pairs. */
    public void giveView(Map<String, ?> view, List<DressedPair> pairs) {
        ((ViewSink) Objects.requireNonNull(target)).receive(view, pairs, this);
    }

    /** The view as a map of its own, once the failures have been passed on. */
    public Map<String, @Nullable Object> view(Map<String, ?> view, Consumer<Failure> failures) {
        report(failures);
        return Views.copy(view);
    }

    /** Passes on the failures of a record that went through transforms only. */
    public void report(Consumer<Failure> failures) {
        if (notes instanceof Notes all) {
            all.failures.forEach(failures);
        }
    }

    /** Whether a call has failed since the mark. */
    public boolean failedSince(int mark) {
        return mark() > mark;
    }

    /** A mark for {@link #locate} and {@link #failedSince}. */
    public int mark() {
        return notes instanceof Notes all ? all.failures.size() : 0;
    }

    /**
     * Says that the failures since the mark happened under a key, if it is not null, and at an index, if it is not
     * negative. Paths grow on the way out, so that an item with no failure pays nothing for them.
     */
    public void locate(int mark, @Nullable String key, int index) {
        if (notes instanceof Notes all && mark < all.failures.size()) {
            all.locate(mark, key, index);
        }
    }

    static Failure under(@Nullable String key, int index, Failure failure) {
        List<Object> path = new ArrayList<>();
        if (key != null) {
            path.add(key);
        }
        if (index >= 0) {
            path.add(index);
        }
        path.addAll(failure.path());
        return new Failure(
                failure.kind(),
                failure.resource(),
                failure.step(),
                failure.label(),
                Collections.unmodifiableList(path),
                failure.fields(),
                failure.values(),
                failure.nulledFields(),
                failure.cause(),
                failure.exception());
    }

    void drop(Drop drop) {
        notes = notes == null ? drop : Notes.of(notes).with(drop);
    }

    void fail(Failure failure) {
        notes = Notes.of(notes).with(failure);
    }

    /** What a record has to report, if that is more than one drop. */
    private static final class Notes {
        private List<Failure> failures = List.of();
        private List<Drop> earlier = List.of();

        /** The items of a list mostly drop for one cause, so the last drop is only counted. */
        private @Nullable Drop last;

        private int repeats;

        static Notes of(@Nullable Object notes) {
            if (notes instanceof Notes all) {
                return all;
            }
            return notes instanceof Drop drop ? new Notes().with(drop) : new Notes();
        }

        Notes with(Failure failure) {
            failures = failures.isEmpty() ? new ArrayList<>() : failures;
            failures.add(failure);
            return this;
        }

        Notes with(Drop drop) {
            if (last != null && !last.equals(drop)) {
                earlier = earlier.isEmpty() ? new ArrayList<>() : earlier;
                earlier.addAll(Collections.nCopies(repeats, last));
                repeats = 0;
            }
            last = drop;
            repeats++;
            return this;
        }

        void locate(int mark, @Nullable String key, int index) {
            failures.subList(mark, failures.size()).replaceAll(failure -> under(key, index, failure));
        }

        static void send(Object notes, GraphSink sink) {
            if (notes instanceof Drop drop) {
                sink.dropped(drop);
            } else {
                ((Notes) notes).sendTo(sink);
            }
        }

        private void sendTo(GraphSink sink) {
            failures.forEach(sink::failure);
            earlier.forEach(sink::dropped);
            for (int i = 0; last != null && i < repeats; i++) {
                sink.dropped(last);
            }
        }
    }
}

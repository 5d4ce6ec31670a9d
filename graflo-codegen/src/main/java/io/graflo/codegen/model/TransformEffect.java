package io.graflo.codegen.model;

import io.graflo.codegen.model.RowPath.Segment;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * What a transform reads, writes and removes. The analyses of a pipeline know transforms only by this.
 *
 * @param arguments the fields and paths that it passes to a function
 * @param moves those whose values get another name. A field loses its old one; a nested value stays too
 * @param copies those whose names and values a {@code dress} also puts in fields that others share
 * @param dressed those that a {@code dress} reads, with a function or without
 * @param results the fields that get a function's result or a constant
 * @param guard the field or path that decides whether it runs, if any
 * @param unnamed what it may do to fields that it does not name
 */
public record TransformEffect(
        List<String> arguments,
        List<Move> moves,
        List<Move> copies,
        List<String> dressed,
        List<String> results,
        List<String> guard,
        Unnamed unnamed) {

    /** A value's name before and after. */
    public record Move(String from, String to) {}

    /** What may happen to any field. */
    public record Unnamed(boolean read, boolean written, boolean renamed) {
        static final Unnamed NOTHING = new Unnamed(false, false, false);
        static final Unnamed ANYTHING = new Unnamed(true, true, true);
    }

    /** That of a step which only moves fields and writes results. */
    static TransformEffect of(TransformStep step, List<Move> moves, List<String> results, Unnamed unnamed) {
        return new TransformEffect(List.of(), moves, List.of(), List.of(), results, step.guardField(), unnamed);
    }

    /** Every place in a row that it reads by name. */
    public Stream<List<Segment>> reads() {
        return Stream.of(arguments.stream(), moves.stream().map(Move::from), guard.stream())
                .flatMap(names -> names)
                .flatMap(FieldPath::readsOf);
    }

    /** Whether it may change or remove a field whose name passes the test. */
    public boolean changes(Predicate<String> fields) {
        return unnamed.written()
                || results.stream().anyMatch(fields)
                || moves.stream().map(Move::from).anyMatch(fields)
                || transfers().map(Move::to).anyMatch(fields);
    }

    /** Its moves and its copies. */
    public Stream<Move> transfers() {
        return Stream.concat(moves.stream(), copies.stream());
    }
}

package io.graflo.codegen.plan.dataset;

import io.graflo.codegen.model.FieldPath;
import io.graflo.codegen.model.RowPath.Segment;
import io.graflo.codegen.model.RowStep;
import io.graflo.codegen.model.SourceToken;
import io.graflo.codegen.model.TransformStep;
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
record TransformEffect(
        List<String> arguments,
        List<Move> moves,
        List<Move> copies,
        List<String> dressed,
        List<String> results,
        List<String> guard,
        Unnamed unnamed) {

    /** A value's name before and after. */
    record Move(String from, String to) {}

    /** What may happen to any field. */
    record Unnamed(boolean read, boolean written, boolean renamed) {
        static final Unnamed NOTHING = new Unnamed(false, false, false);
        static final Unnamed ANYTHING = new Unnamed(true, true, true);
    }

    /** Those of the run's steps, in order. */
    static List<TransformEffect> of(RowStep.Transforms run) {
        return run.steps().stream().map(TransformEffect::of).toList();
    }

    /** A transform of keys may do anything, and so may a kind that is not named here. */
    static TransformEffect of(TransformStep step) {
        List<String> guard = texts(Stream.ofNullable(step.guard()).map(TransformStep.Guard::field));
        if (step instanceof TransformStep.Rename rename) {
            List<Move> moves = rename.moves().stream()
                    .map(move -> new Move(move.from().text(), move.to().text()))
                    .toList();
            return new TransformEffect(List.of(), moves, List.of(), List.of(), List.of(), guard, Unnamed.NOTHING);
        } else if (step instanceof TransformStep.SetFields) {
            return new TransformEffect(
                    List.of(), List.of(), List.of(), List.of(), texts(step.written()), guard, Unnamed.NOTHING);
        } else if (step instanceof TransformStep.OnValues values) {
            List<TransformStep.Call> calls = values.calls();
            Unnamed unnamed = new Unnamed(
                    calls.stream().anyMatch(TransformStep.Call::wholeView),
                    calls.stream().anyMatch(call -> call.targets().isEmpty()),
                    false);
            List<String> inputs = texts(calls.stream().flatMap(call -> call.inputs().stream()));
            List<String> dressed =
                    texts(calls.stream().filter(TransformStep.Call::dress).flatMap(call -> call.inputs().stream()));
            if (values.function() == null) {
                List<Move> copies = calls.stream()
                        .flatMap(call -> call.inputs().stream()
                                .flatMap(input ->
                                        call.targets().stream().map(target -> new Move(input.text(), target.text()))))
                        .toList();
                return new TransformEffect(inputs, List.of(), copies, dressed, List.of(), guard, unnamed);
            }
            return new TransformEffect(inputs, List.of(), List.of(), dressed, texts(step.written()), guard, unnamed);
        }
        return new TransformEffect(List.of(), List.of(), List.of(), List.of(), List.of(), guard, Unnamed.ANYTHING);
    }

    private static List<String> texts(Stream<SourceToken> names) {
        return names.map(SourceToken::text).toList();
    }

    /** Every place in a row that it reads by name. */
    Stream<List<Segment>> reads() {
        return Stream.of(arguments.stream(), moves.stream().map(Move::from), guard.stream())
                .flatMap(names -> names)
                .flatMap(FieldPath::readsOf);
    }

    /** Whether it may change or remove a field whose name passes the test. */
    boolean changes(Predicate<String> fields) {
        return unnamed.written()
                || results.stream().anyMatch(fields)
                || moves.stream().map(Move::from).anyMatch(fields)
                || transfers().map(Move::to).anyMatch(fields);
    }

    /** Its moves and its copies. */
    Stream<Move> transfers() {
        return Stream.concat(moves.stream(), copies.stream());
    }
}

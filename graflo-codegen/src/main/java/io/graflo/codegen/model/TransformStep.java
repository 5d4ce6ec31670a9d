package io.graflo.codegen.model;

import io.graflo.codegen.model.TransformEffect.Unnamed;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A transform step, with its named transform merged in. */
public sealed interface TransformStep {
    /** Where it is written. */
    StepLocation place();

    /** Its {@code when}, or null. */
    @Nullable
    Guard guard();

    /** The fields that it writes by name. */
    Stream<SourceToken> written();

    /** What it reads, writes and removes. There is no default, so a new kind of step does not compile without it. */
    TransformEffect effect();

    /** The field that its {@code when} tests, if it has one. */
    default List<String> guardField() {
        return Stream.ofNullable(guard()).map(when -> when.field().text()).toList();
    }

    /** A step runs only if the field is one of these strings. */
    record Guard(SourceToken field, List<String> values) {}

    /** Moves fields, all at once. */
    record Rename(StepLocation place, @Nullable Guard guard, List<Move> moves) implements TransformStep {
        @Override
        public Stream<SourceToken> written() {
            return moves.stream().map(Move::to);
        }

        @Override
        public TransformEffect effect() {
            List<TransformEffect.Move> named = moves.stream()
                    .map(move -> new TransformEffect.Move(move.from.text(), move.to.text()))
                    .toList();
            return TransformEffect.of(this, named, List.of(), Unnamed.NOTHING);
        }
    }

    /** An entry of a rename. */
    record Move(SourceToken from, SourceToken to) {}

    /** Writes constants. */
    record SetFields(StepLocation place, @Nullable Guard guard, List<Assignment> assignments) implements TransformStep {
        @Override
        public Stream<SourceToken> written() {
            return assignments.stream().map(Assignment::field);
        }

        @Override
        public TransformEffect effect() {
            return TransformEffect.of(this, List.of(), texts(written()), Unnamed.NOTHING);
        }
    }

    /** An entry of {@code set}. Its value is of the kinds that {@link FunctionRef.Param} has. */
    record Assignment(SourceToken field, @Nullable Object value) {}

    /**
     * Calls a function on values: once, or once per field or group.
     *
     * @param function null for a {@code dress} of the value as it is
     * @param spread whether a list result is spread over the targets; false with a {@code dress}
     * @param takesBareItem whether its {@code input} is one field, for which a bare item stands in
     */
    record OnValues(
            StepLocation place,
            @Nullable Guard guard,
            @Nullable FunctionRef function,
            List<Call> calls,
            boolean spread,
            boolean takesBareItem)
            implements TransformStep {
        @Override
        public Stream<SourceToken> written() {
            return calls.stream().flatMap(call -> call.targets.stream());
        }

        @Override
        public TransformEffect effect() {
            Unnamed unnamed = new Unnamed(
                    calls.stream().anyMatch(Call::wholeView),
                    calls.stream().anyMatch(call -> call.targets.isEmpty()),
                    false);
            List<String> inputs = texts(calls.stream().flatMap(call -> call.inputs.stream()));
            List<String> dressed = texts(calls.stream().filter(Call::dress).flatMap(call -> call.inputs.stream()));
            List<String> targets = texts(written());
            if (function != null) {
                return new TransformEffect(inputs, List.of(), List.of(), dressed, targets, guardField(), unnamed);
            }
            // Without a function it is one dress of one input.
            List<TransformEffect.Move> copies = targets.stream()
                    .map(target -> new TransformEffect.Move(inputs.get(0), target))
                    .toList();
            return new TransformEffect(inputs, List.of(), copies, dressed, List.of(), guardField(), unnamed);
        }
    }

    /**
     * One call of a step.
     *
     * @param inputs none with {@code wholeView}, and none for a call that takes a bare item
     * @param wholeView whether the one argument is the view, by {@code strategy: all}
     * @param targets with {@code dress}, its key and value fields; none if the result is a map of fields to write
     */
    record Call(List<SourceToken> inputs, boolean wholeView, List<SourceToken> targets, boolean dress) {}

    /** Calls a function on the names of the fields: only on {@code names} if {@code include}, else on all others. */
    record OnKeys(
            StepLocation place, @Nullable Guard guard, FunctionRef function, boolean include, List<SourceToken> names)
            implements OnAnyField {}

    /** A step with an error. Nothing is known of the view after it, so no error follows from it. */
    record Broken(StepLocation place, @Nullable Guard guard) implements OnAnyField {}

    /** A step that may do anything to any field. */
    sealed interface OnAnyField extends TransformStep {
        @Override
        default Stream<SourceToken> written() {
            return Stream.empty();
        }

        @Override
        default TransformEffect effect() {
            return TransformEffect.of(this, List.of(), List.of(), Unnamed.ANYTHING);
        }
    }

    private static List<String> texts(Stream<SourceToken> names) {
        return names.map(SourceToken::text).toList();
    }
}

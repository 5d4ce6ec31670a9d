package io.graflo.codegen.model;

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
    default Stream<SourceToken> written() {
        if (this instanceof Rename step) {
            return step.moves().stream().map(Move::to);
        } else if (this instanceof SetFields step) {
            return step.assignments().stream().map(Assignment::field);
        }
        return this instanceof OnValues step
                ? step.calls().stream().flatMap(call -> call.targets().stream())
                : Stream.empty();
    }

    /** A step runs only if the field is one of these strings. */
    record Guard(SourceToken field, List<String> values) {}

    /** Moves fields, all at once. */
    record Rename(StepLocation place, @Nullable Guard guard, List<Move> moves) implements TransformStep {}

    /** An entry of a rename. */
    record Move(SourceToken from, SourceToken to) {}

    /** Writes constants. */
    record SetFields(StepLocation place, @Nullable Guard guard, List<Assignment> assignments)
            implements TransformStep {}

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
            implements TransformStep {}

    /**
     * One call of a step.
     *
     * @param inputs none with {@code wholeView}, and none for a call that takes a bare item
     * @param wholeView whether the one argument is the view, by {@code strategy: all}
     * @param targets with {@code dress}, its key and value fields; none if the result is a map of fields to write
     */
    record Call(List<SourceToken> inputs, boolean wholeView, List<SourceToken> targets, boolean dress) {
        /** How many positional arguments the function gets. */
        public int arity() {
            return Math.max(1, inputs.size());
        }
    }

    /** Calls a function on the names of the fields: only on {@code names} if {@code include}, else on all others. */
    record OnKeys(
            StepLocation place, @Nullable Guard guard, FunctionRef function, boolean include, List<SourceToken> names)
            implements TransformStep {}

    /** A step with an error. Nothing is known of the view after it, so no error follows from it. */
    record Broken(StepLocation place, @Nullable Guard guard) implements TransformStep {}
}

package io.graflo.codegen.plan;

import io.graflo.codegen.link.Maker;
import io.graflo.codegen.link.Slot;
import io.graflo.codegen.model.Router;
import io.graflo.codegen.model.Transform;
import io.graflo.codegen.model.Weight;
import io.graflo.runtime.schema.Property;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An instruction that runs whether or not anything uses its result. A guard is {@link Value#TRUE} if there is none. */
public sealed interface Action extends Instruction {
    @Override
    default List<Value> operands() {
        return List.of();
    }

    /** Says which step the next instructions are for. */
    record Remark(String text) implements Action {}

    /**
     * Calls a function, or for a plain {@code dress} passes a value on. The result is missing if the call is skipped,
     * failed if it fails, a list if it has several targets, and a map if it has none.
     */
    record Call(
            Value result,
            Site site,
            Transform.OnValues step,
            Transform.Call call,
            List<Value> arguments,
            Value guard,
            boolean failFast)
            implements Action {
        @Override
        public List<Value> operands() {
            return with(guard, arguments);
        }
    }

    /** Converts a field to the type that the resource's {@code input} declares. */
    record ConvertField(Value result, Site site, Property type, Value field) implements Action {
        @Override
        public List<Value> operands() {
            return List.of(field);
        }
    }

    /** Rejects the record if the field is missing. */
    record Require(Site site, Value field, Value guard) implements Action {
        @Override
        public List<Value> operands() {
            return List.of(guard, field);
        }
    }

    /** Gives the view under new names. */
    record RenameKeys(Value result, Site site, Transform.OnKeys step, Value view, Value guard) implements Action {
        @Override
        public List<Value> operands() {
            return guard == Value.TRUE ? List.of(view) : List.of(guard, view, view);
        }
    }

    /** Runs a level on a field, or under each key of a view, and gives the chain of its visits. */
    record Descend(Value result, LevelPlan level, Value from) implements Action {
        @Override
        public List<Value> operands() {
            return with(from, List.copyOf(level.outers().keySet()));
        }
    }

    /** Gives the list of {@code dress} pairs, as yet empty. */
    record NewPairs(Value result) implements Action {}

    /** Adds the pair of a call that succeeded. */
    record AddPair(Value pairs, Transform.Call call, Value value) implements Action {
        @Override
        public List<Value> operands() {
            return List.of(pairs, value);
        }
    }

    /** Gives a vertex if {@code condition} is as {@code wanted}, and else null. */
    record Make(Value result, Making making, Value condition, boolean wanted) implements Action {
        @Override
        public List<Value> operands() {
            return with(condition, making.operands());
        }
    }

    /** Gives an empty slot, for vertices that can be several. */
    record NewSlot(Value result, Slot slot) implements Action {}

    /** Adds to a slot one vertex per pair that counts, or else one from the view. */
    record Fill(Value slot, Making making, @Nullable Value pairs) implements Action {
        @Override
        public List<Value> operands() {
            List<Value> operands = with(slot, making.operands());
            if (pairs != null) {
                operands.add(pairs);
                operands.addAll(making.isWide() ? List.of() : making.operands());
            }
            return operands;
        }
    }

    /** As {@link Fill}, in a manifest without a schema. */
    record FillOpen(
            Value slot, Maker maker, Value view, @Nullable Value pairs) implements Action {
        @Override
        public List<Value> operands() {
            return pairs == null ? List.of(slot, view) : List.of(slot, view, pairs);
        }
    }

    /**
     * Takes the route that a field names. Either each route is one vertex, which is the result, or each fills a slot.
     *
     * @param expects those of each route
     */
    record Route(
            @Nullable Value result,
            Router router,
            Value field,
            List<Making> makings,
            List<Fill> fills,
            List<List<Expect>> expects)
            implements Action {
        @Override
        public List<Value> operands() {
            // The field chooses the route, and is named if none takes it.
            List<Value> operands = with(field, List.of(field));
            makings.forEach(making -> operands.addAll(making.operands()));
            fills.forEach(fill -> operands.addAll(fill.operands()));
            expects.forEach(route -> route.forEach(expect -> operands.addAll(expect.operands())));
            return operands;
        }
    }

    /**
     * Tells the cast whether the item has a field that a step cannot do without, which it has if any test holds.
     *
     * @param names the field, and others that would serve instead
     * @param identity the part of an identity that it fills, unless the resource's {@code input} lists it
     * @param reads those that look for these fields
     */
    record Expect(List<String> names, @Nullable String identity, Set<Value> reads, List<Value> tests)
            implements Action {
        @Override
        public List<Value> operands() {
            return tests;
        }
    }

    /** Rejects the record if one of the fields is not empty, provided that some condition of each list holds. */
    record RequireEmpty(Site site, String cause, List<List<Value>> conditions, List<Value> fields) implements Action {
        @Override
        public List<Value> operands() {
            return Stream.concat(conditions.stream().flatMap(List::stream), fields.stream())
                    .toList();
        }
    }

    /** Shows the cast a field that may become a relation. */
    record ExpectText(Value field) implements Action {
        @Override
        public List<Value> operands() {
            return List.of(field);
        }
    }

    /** Gives the holder's first vertex that passes the weight's filter, or null. */
    record Pick(Value result, Weight weight, Holder holder) implements Action {
        @Override
        public List<Value> operands() {
            return List.of(holder.variable());
        }
    }

    /** Gives the first vertex that any of the visits picked, each trying its {@code picks} in order; or null. */
    record PickBelow(Value result, Weight weight, LevelPlan level, List<Value> picks) implements Action {
        @Override
        public List<Value> operands() {
            return List.of(level.visits());
        }
    }

    /** Gives a flag that pairing sets when a router's edge step links the types of an inferred edge. */
    record NewFlag(Value result) implements Action {}

    private static List<Value> with(Value first, List<Value> rest) {
        List<Value> all = new ArrayList<>();
        all.add(first);
        all.addAll(rest);
        return all;
    }
}

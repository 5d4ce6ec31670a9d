package io.graflo.codegen.plan;

import io.graflo.codegen.link.VertexProducer;
import io.graflo.codegen.link.VertexSlot;
import io.graflo.codegen.model.RouterStep;
import io.graflo.codegen.model.TransformStep;
import io.graflo.codegen.model.VertexWeight;
import io.graflo.runtime.Failure;
import io.graflo.runtime.schema.Property;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An instruction that runs whether or not anything uses its result. A guard is {@link PlannedValue#TRUE} if there is none. */
public sealed interface PlanAction extends PlanInstruction {
    @Override
    default List<PlannedValue> operands() {
        return List.of();
    }

    /** The vertices that it can make. */
    default List<VertexConstruction> made() {
        if (this instanceof Route route) {
            return Stream.concat(route.makings.stream(), route.fills.stream().map(Fill::making))
                    .toList();
        }
        return this instanceof Make make
                ? List.of(make.making)
                : this instanceof Fill fill ? List.of(fill.making) : List.of();
    }

    /** Whether it can reject the record. */
    default boolean canReject() {
        return this instanceof Require
                || this instanceof RequireEmpty
                || (this instanceof Call call && (call.failFast || call.site.kind() == Failure.Kind.DOCUMENT))
                || (this instanceof RenameKeys keys && keys.site.kind() == Failure.Kind.DOCUMENT)
                || (this instanceof Descend descend && descend.level.canReject())
                || made().stream().anyMatch(VertexConstruction::canReject);
    }

    /** Says which step the next instructions are for. A transform may have none, and is named all the same. */
    record Remark(String text, boolean ofTransform) implements PlanAction {
        /** That of any other step. */
        public Remark(String text) {
            this(text, false);
        }
    }

    /**
     * Calls a function, or for a plain {@code dress} passes a value on. The result is missing if the call is skipped,
     * failed if it fails, a list if it has several targets, and a map if it has none.
     */
    record Call(
            PlannedValue result,
            FailureSite site,
            TransformStep.OnValues step,
            TransformStep.Call call,
            List<PlannedValue> arguments,
            PlannedValue guard,
            boolean failFast)
            implements PlanAction {
        @Override
        public List<PlannedValue> operands() {
            return with(guard, arguments);
        }
    }

    /** Converts a field to the type that the resource's {@code input} declares. */
    record ConvertField(PlannedValue result, FailureSite site, Property type, PlannedValue field)
            implements PlanAction {
        @Override
        public List<PlannedValue> operands() {
            return List.of(field);
        }
    }

    /** Rejects the record if the field is missing. */
    record Require(FailureSite site, PlannedValue field, PlannedValue guard) implements PlanAction {
        @Override
        public List<PlannedValue> operands() {
            return List.of(guard, field);
        }
    }

    /** Gives the view under new names. */
    record RenameKeys(
            PlannedValue result, FailureSite site, TransformStep.OnKeys step, PlannedValue view, PlannedValue guard)
            implements PlanAction {
        @Override
        public List<PlannedValue> operands() {
            return guard == PlannedValue.TRUE ? List.of(view) : List.of(guard, view, view);
        }
    }

    /** Runs a level on a field, or under each key of a view, and gives the array of its visits. */
    record Descend(PlannedValue result, LevelPlan level, PlannedValue from) implements PlanAction {
        @Override
        public List<PlannedValue> operands() {
            return with(from, List.copyOf(level.outers().keySet()));
        }
    }

    /**
     * Ends the run of {@code transform} and {@code rows}, by giving them the view. It is no user of any value, so that
     * a cast computes nothing for it.
     *
     * @param instructions all from which the view may come, in order; the values among them can be computed again
     */
    record GiveView(
            List<PlanInstruction> instructions,
            PlannedValue view,
            @Nullable PlannedValue pairs) implements PlanAction {}

    /** Ends their visit of a nested level. */
    record LeaveForView() implements PlanAction {}

    /** Gives the list of {@code dress} pairs, as yet empty. */
    record NewPairs(PlannedValue result) implements PlanAction {}

    /** Adds the pair of a call that succeeded. */
    record AddPair(PlannedValue pairs, TransformStep.Call call, PlannedValue value) implements PlanAction {
        @Override
        public List<PlannedValue> operands() {
            return List.of(pairs, value);
        }
    }

    /** Gives a vertex if {@code condition} is as {@code wanted}, and else null. */
    record Make(PlannedValue result, VertexConstruction making, PlannedValue condition, boolean wanted)
            implements PlanAction {
        @Override
        public List<PlannedValue> operands() {
            return with(condition, making.operands());
        }
    }

    /** Gives an empty slot, for vertices that can be several. */
    record NewSlot(PlannedValue result, VertexSlot slot) implements PlanAction {}

    /** Adds to a slot one vertex per pair that counts, or else one from the view. */
    record Fill(
            PlannedValue slot,
            VertexConstruction making,
            @Nullable PlannedValue pairs) implements PlanAction {
        @Override
        public List<PlannedValue> operands() {
            List<PlannedValue> operands = with(slot, making.operands());
            if (pairs != null) {
                operands.add(pairs);
                operands.addAll(making.isWide() ? List.of() : making.operands());
            }
            return operands;
        }
    }

    /** As {@link Fill}, in a manifest without a schema. */
    record FillOpen(
            PlannedValue slot,
            VertexProducer maker,
            PlannedValue view,
            @Nullable PlannedValue pairs) implements PlanAction {
        @Override
        public List<PlannedValue> operands() {
            return pairs == null ? List.of(slot, view) : List.of(slot, view, pairs);
        }
    }

    /**
     * Takes the route that a field names. Either each route is one vertex, which is the result, or each fills a slot.
     *
     * @param expects those of each route
     */
    record Route(
            @Nullable PlannedValue result,
            RouterStep router,
            PlannedValue field,
            List<VertexConstruction> makings,
            List<Fill> fills,
            List<List<Expect>> expects)
            implements PlanAction {
        @Override
        public List<PlannedValue> operands() {
            // The field chooses the route, and is named if none takes it.
            List<PlannedValue> operands = with(field, List.of(field));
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
     * @param identity the part of an identity that it fills, if any
     * @param needed whether the item is sure to need that part, which it need not be if {@code input} lists the field
     * @param reads those that look for these fields
     */
    record Expect(
            List<String> names,
            @Nullable String identity,
            PlannedValue needed,
            Set<PlannedValue> reads,
            List<PlannedValue> tests)
            implements PlanAction {
        @Override
        public List<PlannedValue> operands() {
            return with(needed, tests);
        }
    }

    /** Rejects the record if one of the fields is not empty, provided that some condition of each list holds. */
    record RequireEmpty(FailureSite site, String cause, List<List<PlannedValue>> conditions, List<PlannedValue> fields)
            implements PlanAction {
        @Override
        public List<PlannedValue> operands() {
            return Stream.concat(conditions.stream().flatMap(List::stream), fields.stream())
                    .toList();
        }
    }

    /** Shows the cast a field that may become a relation. */
    record ExpectText(PlannedValue field) implements PlanAction {
        @Override
        public List<PlannedValue> operands() {
            return List.of(field);
        }
    }

    /** Gives the holder's first vertex that passes the weight's filter, or null. */
    record Pick(PlannedValue result, VertexWeight weight, VertexHolder holder) implements PlanAction {
        @Override
        public List<PlannedValue> operands() {
            return List.of(holder.variable());
        }
    }

    /** Gives the first vertex that any of the visits picked, each trying its {@code picks} in order; or null. */
    record PickBelow(PlannedValue result, VertexWeight weight, LevelPlan level, List<PlannedValue> picks)
            implements PlanAction {
        @Override
        public List<PlannedValue> operands() {
            return List.of(level.visits());
        }
    }

    /** Gives a flag that pairing sets when a router's edge step links the types of an inferred edge. */
    record NewFlag(PlannedValue result) implements PlanAction {}

    private static List<PlannedValue> with(PlannedValue first, List<PlannedValue> rest) {
        List<PlannedValue> all = new ArrayList<>();
        all.add(first);
        all.addAll(rest);
        return all;
    }
}

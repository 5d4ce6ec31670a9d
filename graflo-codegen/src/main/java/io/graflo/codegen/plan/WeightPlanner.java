package io.graflo.codegen.plan;

import io.graflo.codegen.link.EdgeSide;
import io.graflo.codegen.link.EndpointPairing;
import io.graflo.codegen.link.LevelNode;
import io.graflo.codegen.model.VertexWeight;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Finds the vertex that a weight copies from when neither end serves. Each visit picks its own first one as it runs, so
 * that a pair only has to try a few variables.
 */
final class WeightPlanner {
    private final Function<LevelNode, LevelPlan> plans;
    private final Map<Wanted, List<PlannedValue>> own = new HashMap<>();
    private final Map<Wanted, Optional<PlannedValue>> below = new HashMap<>();

    WeightPlanner(Function<LevelNode, LevelPlan> plans) {
        this.plans = plans;
    }

    /** The candidates that would pair with both ends, in the order in which they are made. */
    List<PairingInput> picks(VertexWeight weight, EndpointPairing pairing) {
        List<PairingInput> picks = new ArrayList<>();
        boolean anEndServes = weight.filter().isEmpty()
                && Stream.of(pairing.source().type(), pairing.target().type())
                        .anyMatch(type ->
                                type != null && type.name().equals(weight.type().text()));
        if (!anEndServes) {
            collect(weight, pairing, pairing.common().path().get(0), EdgeSide.SOURCE, picks);
        }
        return picks;
    }

    /** On the way to an end only that end's visit counts; anywhere else, any visit does. */
    private void collect(
            VertexWeight weight, EndpointPairing pairing, LevelNode level, EdgeSide side, List<PairingInput> picks) {
        LevelPlan plan = plans.apply(level);
        for (LevelNode child : level.children()) {
            if (child.contains(pairing.source().level())) {
                collect(weight, pairing, child, EdgeSide.SOURCE, picks);
            } else if (child.contains(pairing.target().level())) {
                collect(weight, pairing, child, EdgeSide.TARGET, picks);
            } else {
                firstIn(weight, child)
                        .ifPresent(pick -> picks.add(new PairingInput.InVisit(side, level, plan.keep(pick))));
            }
        }
        own(weight, level).forEach(pick -> picks.add(new PairingInput.InVisit(side, level, pick)));
    }

    /** The first pick of any visit of the level or below it, as a value of the enclosing level. */
    private Optional<PlannedValue> firstIn(VertexWeight weight, LevelNode level) {
        Optional<PlannedValue> first = below.get(new Wanted(weight, level));
        if (first == null) {
            LevelPlan plan = plans.apply(level);
            List<PlannedValue> picks = new ArrayList<>();
            level.children().forEach(child -> firstIn(weight, child).ifPresent(pick -> picks.add(plan.keep(pick))));
            picks.addAll(own(weight, level));
            first = picks.isEmpty()
                    ? Optional.empty()
                    : Optional.of(plans.apply(Objects.requireNonNull(level.parent()))
                            .add(new PlanAction.PickBelow(result(weight), weight, plan, picks))
                            .result());
            below.put(new Wanted(weight, level), first);
        }
        return first;
    }

    private List<PlannedValue> own(VertexWeight weight, LevelNode level) {
        LevelPlan plan = plans.apply(level);
        return own.computeIfAbsent(
                new Wanted(weight, level),
                key -> level.slots().stream()
                        .filter(slot -> slot.type().name().equals(weight.type().text()))
                        .flatMap(slot -> plan.holders(slot).stream())
                        .map(holder -> plan.keep(plan.add(new PlanAction.Pick(result(weight), weight, holder))
                                .result()))
                        .toList());
    }

    private static PlannedValue result(VertexWeight weight) {
        return PlannedValue.result("first " + weight.type().text());
    }

    private record Wanted(VertexWeight weight, LevelNode level) {}
}

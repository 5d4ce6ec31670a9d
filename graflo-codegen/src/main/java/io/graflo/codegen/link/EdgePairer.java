package io.graflo.codegen.link;

import io.graflo.codegen.model.EdgeStep;
import io.graflo.codegen.model.ResourceModel;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/** Applies the pairing rules to one edge step. */
record EdgePairer(EdgeKinds kinds, RelationResolver relations, ResourceModel resource) {
    private static final Comparator<EdgeEndpoint> ANCHOR_ORDER = Comparator.comparingInt(
                    (EdgeEndpoint end) -> end.level().path().size())
            .thenComparing(end -> end.slot().role() != null);

    static TypePair typesOf(EndpointPairing pairing) {
        return typesOf(pairing.source(), pairing.target());
    }

    List<EndpointPairing> pair(EdgeStep step, VisibleSlots sight, boolean inferred) {
        List<EdgeEndpoint> sources = sight.ends(step.source());
        List<EdgeEndpoint> targets = sight.ends(step.target());
        Job job = new Job(step, sight.level(), inferred, new ArrayList<>());
        if (isOneRouter(step.source(), sources)
                && isOneRouter(step.target(), targets)
                && sources.get(0).slot() != targets.get(0).slot()) {
            pairRouters(job, sources, targets);
            return job.pairings;
        }
        boolean bothNamed = isNamed(step.source()) && isNamed(step.target());
        for (EdgeEndpoint source : sources) {
            for (EdgeEndpoint target : targets) {
                if (!sameType(source, target) || bothNamed || isAnchor(source, sources)) {
                    pair(job, source, target, bothNamed);
                }
            }
        }
        if (job.pairings.isEmpty()) {
            relations.checkIdle(step);
        }
        return job.pairings;
    }

    /** Inference must not add the edge that a step with a router's role refused for a label or an empty key. */
    List<EndpointPairing> probes(EdgeStep step, VisibleSlots sight) {
        if (takesAll(step.source()) && takesAll(step.target())) {
            return List.of();
        }
        List<EndpointPairing> probes = new ArrayList<>();
        for (VertexSlot source : sight.slots(step.source())) {
            for (VertexSlot target : sight.slots(step.target())) {
                List<TypePair> resolves = resolves(step, source, target);
                if (resolves.stream().anyMatch(kinds.declaredPairs()::contains)) {
                    LevelNode common = source.level().common(target.level());
                    probes.add(new EndpointPairing(
                            allOf(source),
                            allOf(target),
                            common,
                            EndpointPairing.Mode.PROBE,
                            RelationRule.NO_EDGE,
                            resolves,
                            Set.of()));
                }
            }
        }
        return probes;
    }

    private void pair(Job job, EdgeEndpoint source, EdgeEndpoint target, boolean bothNamed) {
        LevelNode common = source.level().common(target.level());
        if (source.slot() != target.slot()) {
            add(job, source, target, common, EndpointPairing.Mode.ALL, Set.of());
            return;
        }
        if (source.slot().holdsSeveral()) {
            add(job, source, target, common, EndpointPairing.Mode.EARLIER_TO_LATER, Set.of());
        }
        for (LevelNode below = common;
                bothNamed && below != job.level;
                below = Objects.requireNonNull(below.parent())) {
            add(
                    job,
                    source,
                    target,
                    Objects.requireNonNull(below.parent()),
                    EndpointPairing.Mode.ACROSS_VISITS,
                    Set.of());
        }
    }

    /** Two routers can give any type with any, so only the pairs that the manifest says something about get code. */
    private void pairRouters(Job job, List<EdgeEndpoint> sources, List<EdgeEndpoint> targets) {
        Map<String, EdgeEndpoint> sourceOf = byType(sources);
        Map<String, EdgeEndpoint> targetOf = byType(targets);
        Set<TypePair> typed = new LinkedHashSet<>(kinds.declaredPairs());
        kinds.declaredPairs().forEach(types -> typed.add(types.reversed()));
        resource.extraWeights().forEach(extra -> typed.add(new TypePair(extra.source(), extra.target())));
        typed.removeIf(types -> !sourceOf.containsKey(types.source()) || !targetOf.containsKey(types.target()));
        LevelNode common = sources.get(0).level().common(targets.get(0).level());
        for (TypePair types : typed) {
            EdgeEndpoint source = Objects.requireNonNull(sourceOf.get(types.source()));
            add(
                    job,
                    source,
                    Objects.requireNonNull(targetOf.get(types.target())),
                    common,
                    EndpointPairing.Mode.ALL,
                    Set.of());
        }
        if (typed.size() < sources.size() * targets.size()) {
            add(job, anyOf(sources), anyOf(targets), common, EndpointPairing.Mode.ALL, typed);
        }
    }

    private void add(
            Job job,
            EdgeEndpoint source,
            EdgeEndpoint target,
            LevelNode common,
            EndpointPairing.Mode mode,
            Set<TypePair> typed) {
        List<TypePair> resolves = resolves(job.step, source.slot(), target.slot());
        TypePair types = source.anyType() ? null : typesOf(source, target);
        RelationRule relation = relations.of(job.step, job.inferred, source, target, types, !resolves.isEmpty());
        if (relation != null) {
            job.pairings.add(new EndpointPairing(
                    source, target, common, mode, relation, types == null ? List.of() : resolves, typed));
        }
    }

    /** The types whose inference a pair from these slots turns off; none unless a router decides one of them. */
    private static List<TypePair> resolves(EdgeStep step, VertexSlot source, VertexSlot target) {
        boolean sourceRouted = step.source().isRole() && source.isRouted();
        boolean targetRouted = step.target().isRole() && target.isRouted();
        TypePair types = new TypePair(source.type().name(), target.type().name());
        if (sourceRouted && targetRouted) {
            return List.of(types, types.reversed());
        }
        return sourceRouted || targetRouted ? List.of(types) : List.of();
    }

    private static boolean takesAll(EdgeStep.End end) {
        return end.match() == null
                && end.matchBoth() == null
                && end.exclude() == null
                && end.lookups().isEmpty();
    }

    private static EdgeEndpoint allOf(VertexSlot slot) {
        return new EdgeEndpoint(List.of(slot), false, List.of(), Map.of());
    }

    private static boolean isOneRouter(EdgeStep.End written, List<EdgeEndpoint> ends) {
        if (!written.isRole() || ends.isEmpty()) {
            return false;
        }
        VertexProducer first = ends.get(0).slot().makers().get(0);
        return first.router() != null
                && ends.stream()
                        .map(EdgeEndpoint::slot)
                        .allMatch(slot -> !slot.holdsSeveral()
                                && slot.makers().get(0).place().equals(first.place()));
    }

    private static boolean isNamed(EdgeStep.End end) {
        return end.isRole() || end.match() != null;
    }

    private static boolean isAnchor(EdgeEndpoint source, List<EdgeEndpoint> sources) {
        // Of equals, min keeps the first: the one whose step runs first.
        return Collections.min(
                                sources.stream()
                                        .filter(other -> sameType(source, other))
                                        .toList(),
                                ANCHOR_ORDER)
                        .slot()
                == source.slot();
    }

    private static boolean sameType(EdgeEndpoint a, EdgeEndpoint b) {
        return a.slot().type().name().equals(b.slot().type().name());
    }

    private static TypePair typesOf(EdgeEndpoint source, EdgeEndpoint target) {
        return new TypePair(source.slot().type().name(), target.slot().type().name());
    }

    private static Map<String, EdgeEndpoint> byType(List<EdgeEndpoint> ends) {
        return ends.stream().collect(Collectors.toMap(end -> end.slot().type().name(), end -> end));
    }

    private static EdgeEndpoint anyOf(List<EdgeEndpoint> ends) {
        return new EdgeEndpoint(
                ends.stream().map(EdgeEndpoint::slot).toList(),
                true,
                ends.get(0).tests(),
                ends.get(0).lookups());
    }

    private record Job(EdgeStep step, LevelNode level, boolean inferred, List<EndpointPairing> pairings) {}
}

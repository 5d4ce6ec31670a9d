package io.graflo.codegen.link;

import io.graflo.codegen.diagnostic.Diagnostic;
import io.graflo.codegen.diagnostic.SourceSpan;
import io.graflo.codegen.model.EdgeStep;
import io.graflo.codegen.model.GraphModel;
import io.graflo.codegen.model.ResourceModel;
import io.graflo.codegen.model.SourceToken;
import io.graflo.codegen.model.StepLocation;
import io.graflo.runtime.schema.EdgeType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns the declared edges that no edge step covers into steps of their own. */
final class EdgeInference {
    private final GraphModel graph;
    private final ResourceModel resource;
    private final Set<TypePair> covered = new HashSet<>();
    private final Map<TypePair, Set<String>> inverses = new HashMap<>();

    /** The pairings of the steps with a router's role, by the types whose inference they turn off. */
    private final Map<TypePair, List<EndpointPairing>> routed = new HashMap<>();

    private final Consumer<Diagnostic> ambiguities;

    EdgeInference(GraphModel graph, ResourceModel resource, List<EdgeLink> written, Consumer<Diagnostic> ambiguities) {
        this.graph = graph;
        this.resource = resource;
        this.ambiguities = ambiguities;
        Map<LevelNode, VisibleSlots> sights = new HashMap<>();
        for (EdgeLink link : written) {
            Stream.concat(link.pairings().stream(), link.probes().stream())
                    .forEach(pairing -> pairing.resolves()
                            .forEach(types -> routed.computeIfAbsent(types, key -> new ArrayList<>())
                                    .add(pairing)));
            EdgeStep step = link.step();
            VisibleSlots sight = sights.computeIfAbsent(link.level(), VisibleSlots::new);
            for (String source : fixedTypes(step.source(), sight)) {
                for (String target : fixedTypes(step.target(), sight)) {
                    TypePair types = new TypePair(source, target);
                    covered.add(types);
                    String inverse = step.emitInverse() ? inverseOf(graph, link, types) : null;
                    if (inverse != null) {
                        inverses.computeIfAbsent(types.reversed(), key -> new HashSet<>())
                                .add(inverse);
                    }
                }
            }
        }
    }

    List<EdgeLink> links(VisibleSlots top, EdgePairer pairer) {
        List<EdgeLink> links = new ArrayList<>();
        Set<TypePair> unlisted = new HashSet<>();
        for (ResourceModel.Inferred inferred : resource.inferred()) {
            EdgeType edge = inferred.edge();
            if (top.has(Objects.requireNonNull(edge.source())) && isOpen(edge)) {
                EdgeStep step = stepFor(edge);
                List<EndpointPairing> pairings = pairer.pair(step, top, true).stream()
                        .filter(pairing -> !isLeftToSteps(pairing))
                        .toList();
                if (!pairings.isEmpty()) {
                    links.add(new EdgeLink(step, top.level(), edge, pairings, List.of(), null));
                }
                if (!pairings.isEmpty() && !inferred.listed()) {
                    unlisted.add(EdgeKinds.typesOf(edge));
                }
            }
        }
        return new InferenceAmbiguities(graph, unlisted, routed.keySet(), ambiguities).resolve(links);
    }

    /** The edge step that does what this inferred one does, as a manifest writes it. */
    static String written(EdgeStep step) {
        SourceToken relation = step.relation();
        return "{source: " + step.source().name().text() + ", target: "
                + step.target().name().text() + (relation == null ? "" : ", relation: " + relation.text()) + "}";
    }

    /** An end of a step with a router's role is not linked by inference to that step's other end, or to another role. */
    private boolean isLeftToSteps(EndpointPairing inferred) {
        List<VertexSlot> slots =
                List.of(inferred.source().slot(), inferred.target().slot());
        boolean bothRoles = slots.stream().allMatch(slot -> slot.role() != null);
        for (EndpointPairing step : routed.getOrDefault(EdgePairer.typesOf(inferred), List.of())) {
            List<VertexSlot> ends = List.of(step.source().slot(), step.target().slot());
            if ((ends.containsAll(slots) && slots.containsAll(ends))
                    || (bothRoles && !Collections.disjoint(ends, slots))) {
                return true;
            }
        }
        return false;
    }

    private boolean isOpen(EdgeType edge) {
        TypePair types = EdgeKinds.typesOf(edge);
        return !covered.contains(types)
                && !(edge.relation() != null
                        && inverses.getOrDefault(types, Set.of()).contains(edge.relation()));
    }

    /** The types of an end that are known without a router. */
    private static List<String> fixedTypes(EdgeStep.End end, VisibleSlots sight) {
        if (!end.isRole()) {
            return List.of(end.name().text());
        }
        return sight.slots(end).stream()
                .filter(slot -> slot.makers().stream().anyMatch(maker -> maker.router() == null))
                .map(slot -> slot.type().name())
                .toList();
    }

    /** The inverse of the step's relation, which may be that of the only edge declared between the types. */
    private static @Nullable String inverseOf(GraphModel graph, EdgeLink link, TypePair types) {
        SourceToken written = link.step().relation();
        String relation = written != null
                ? written.text()
                : link.pairings().stream()
                        .filter(pairing -> !pairing.relation().isFromData()
                                && EdgePairer.typesOf(pairing).equals(types))
                        .map(pairing -> pairing.relation().fixed())
                        .filter(Objects::nonNull)
                        .findFirst()
                        .orElse(null);
        return relation == null ? null : graph.inverses().get(relation);
    }

    private EdgeStep stepFor(EdgeType edge) {
        SourceSpan span = resource.name().span();
        TypePair types = EdgeKinds.typesOf(edge);
        return new EdgeStep(
                new StepLocation(span, 0),
                new EdgeStep.End(new SourceToken(types.source(), span), false, null, null, null, Map.of()),
                new EdgeStep.End(new SourceToken(types.target(), span), false, null, null, null, Map.of()),
                edge.relation() == null ? null : new SourceToken(edge.relation(), span),
                null,
                Map.of(),
                false,
                false,
                List.of(),
                List.of(),
                false,
                false);
    }
}

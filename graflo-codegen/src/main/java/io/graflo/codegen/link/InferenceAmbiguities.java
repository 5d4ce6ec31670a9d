package io.graflo.codegen.link;

import static io.graflo.codegen.diagnostic.MessageText.quote;

import io.graflo.codegen.diagnostic.Diagnostic;
import io.graflo.codegen.diagnostic.DiagnosticCode;
import io.graflo.codegen.diagnostic.MessageText;
import io.graflo.codegen.diagnostic.SourceSpan;
import io.graflo.codegen.model.GraphModel;
import io.graflo.codegen.model.SourceToken;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Finds the inferred edges of a resource that would be a guess. The build fails, or else a record that shows it
 * does. Takes the types between which some edge is inferred that {@code infer_edge_only} does not name, and
 * those whose inference a router's edge step can turn off. / /
 */
record InferenceAmbiguities(
        GraphModel graph, Set<TypePair> unlisted, Set<TypePair> routed, Consumer<Diagnostic> errors) {

    /** The links that reject a record, and then those that make edges. */
    List<EdgeLink> resolve(List<EdgeLink> links) {
        Map<TypePair, List<EdgeLink>> byTypes = new LinkedHashMap<>();
        links.forEach(link -> byTypes.computeIfAbsent(link.inferredTypes(), key -> new ArrayList<>())
                .add(link));
        List<EdgeLink> resolved = new ArrayList<>();
        Set<TypePair> refused = new HashSet<>();
        byTypes.forEach((types, same) -> {
            if (refused.contains(types) || !unlisted.contains(types)) {
                return;
            }
            List<EdgeLink> reverse = byTypes.getOrDefault(types.reversed(), List.of());
            if (same.size() > 1) {
                refused.add(types);
                resolved.add(severalRelations(same));
            } else if (reverse.size() == 1 && areRivals(types, same.get(0), reverse.get(0))) {
                refused.addAll(List.of(types, types.reversed()));
                resolved.add(bothDirections(same.get(0), reverse.get(0)));
            } else {
                crossedLists(same.get(0)).ifPresent(resolved::add);
            }
        });
        links.stream().filter(link -> !refused.contains(link.inferredTypes())).forEach(resolved::add);
        return resolved;
    }

    /** Edges in opposite directions say the same if they have one relation, or a relation and its inverse. */
    private boolean areRivals(TypePair types, EdgeLink one, EdgeLink other) {
        return !routed.contains(types)
                && !routed.contains(types.reversed())
                && !relationOf(one).equals(relationOf(other))
                && !relationOf(other).equals(graph.inverses().get(relationOf(one)));
    }

    private EdgeLink severalRelations(List<EdgeLink> rivals) {
        EdgeLink first = rivals.get(0);
        EdgeLink named = rivals.stream()
                .filter(one -> one.step().relation() != null)
                .findFirst()
                .orElseThrow();
        String step = EdgeInference.written(named.step());
        String remedy = Stream.of(EdgeSide.values())
                .map(side -> EndChoice.of(named, side))
                .filter(EndChoice::isOpen)
                .findFirst()
                .map(choice -> choice.hint(0) + "; do the same for each relation")
                .orElse("write the step " + step + ", or list each relation that is meant, as in 'infer_edge_only: ["
                        + step + "]'");
        return refuse(
                first,
                linking(first) + " by all of "
                        + MessageText.allOf(rivals.stream()
                                .map(InferenceAmbiguities::relationOf)
                                .toList()),
                remedy);
    }

    private EdgeLink bothDirections(EdgeLink one, EdgeLink other) {
        return refuse(
                one,
                linking(one) + " by " + quote(relationOf(one)) + ", and back by " + quote(relationOf(other)),
                "list each relation that is meant, as in 'infer_edge_only: [" + EdgeInference.written(one.step())
                        + "]', or pair the two in 'inverses'");
    }

    /** Where a router decides whether there is such a pair, only a record can show the fault. */
    private EdgeLink refuse(EdgeLink link, String fault, String remedy) {
        link.pairings().stream()
                .filter(pairing -> !pairing.source().slot().isRouted()
                        && !pairing.target().slot().isRouted())
                .findFirst()
                .ifPresent(pairing ->
                        errors.accept(new Diagnostic(DiagnosticCode.AMBIGUOUS_RELATION, spanOf(pairing.target()), fault)
                                .withNote(spanOf(pairing.source()), "the sources are made here")
                                .withHint(remedy)));
        return link.refusing(link.pairings(), new EdgeLink.Refusal(false, null, fault + "; " + remedy));
    }

    /** Whether two levels side by side are both lists is known only from a record. */
    private static Optional<EdgeLink> crossedLists(EdgeLink link) {
        List<EndpointPairing> siblings = link.pairings().stream()
                .filter(pairing -> pairing.source().level() != pairing.common()
                        && pairing.target().level() != pairing.common())
                .toList();
        String cause =
                "inference would link every item of one list to every item of another; if that is meant, write the"
                        + " step " + EdgeInference.written(link.step())
                        + ", or else list the edge in 'infer_edge_except'";
        return siblings.isEmpty()
                ? Optional.empty()
                : Optional.of(link.refusing(siblings, new EdgeLink.Refusal(true, null, cause)));
    }

    private static String linking(EdgeLink link) {
        return "inference would link each " + quote(link.step().source().name().text()) + " to each "
                + quote(link.step().target().name().text());
    }

    private static String relationOf(EdgeLink link) {
        SourceToken relation = link.step().relation();
        return relation == null ? "no relation" : relation.text();
    }

    private static SourceSpan spanOf(EdgeEndpoint end) {
        return end.slot().makers().get(0).place().span();
    }
}

package io.graflo.codegen.link;

import static io.graflo.codegen.diagnostic.MessageText.quote;

import io.graflo.codegen.diagnostic.Diagnostic;
import io.graflo.codegen.diagnostic.DiagnosticCode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Finds an end of an edge that takes the vertices of several steps, while another edge step gives the same vertices
 * another relation. Each relation is then mostly meant for one of those steps, and would be given to all.
 */
final class CompetingRelations {
    private record SlotPair(VertexSlot source, VertexSlot target) {
        static SlotPair of(EndpointPairing pairing) {
            return new SlotPair(pairing.source().slot(), pairing.target().slot());
        }
    }

    private record Claim(EdgeLink link, String relation) {}

    /** For two slots, the first step that gives them each relation. */
    private final Map<SlotPair, List<Claim>> claims = new HashMap<>();

    CompetingRelations(List<EdgeLink> links) {
        for (EdgeLink link : links) {
            for (EndpointPairing pairing : link.pairings()) {
                String relation = relationOf(link, pairing);
                List<Claim> same = claims.computeIfAbsent(SlotPair.of(pairing), key -> new ArrayList<>());
                if (relation != null && same.stream().noneMatch(claim -> claim.relation.equals(relation))) {
                    same.add(new Claim(link, relation));
                }
            }
        }
    }

    Optional<Diagnostic> check(EdgeLink link, EdgeSide side) {
        for (EndpointPairing pairing : link.pairings()) {
            String relation = relationOf(link, pairing);
            List<Claim> same = claims.getOrDefault(SlotPair.of(pairing), List.of());
            if (relation != null && same.size() > 1) {
                int position = same.stream().map(Claim::relation).toList().indexOf(relation);
                EndChoice choice = EndChoice.of(link, side);
                return choice.isOpen() ? Optional.of(report(link, side, choice, position, same)) : Optional.empty();
            }
        }
        return Optional.empty();
    }

    private static Diagnostic report(EdgeLink link, EdgeSide side, EndChoice choice, int position, List<Claim> same) {
        Claim rival = same.get(position == 0 ? 1 : 0);
        Diagnostic error = choice.withNotes(new Diagnostic(
                        DiagnosticCode.AMBIGUOUS_END,
                        link.end(side).name().span(),
                        (link.inferred() == null ? "edge " : "the inferred edge ") + link.label() + " gives "
                                + quote(same.get(position).relation) + " to the vertices of "
                                + choice.makers().size() + " steps, and another edge gives them "
                                + quote(rival.relation))
                .withHint(choice.hint(position)));
        return rival.link.inferred() == null
                ? error.withNote(rival.link.step().place().span(), "this is the other edge")
                : error;
    }

    /** Null if the data chooses the relation, or if there is none. */
    private static @Nullable String relationOf(EdgeLink link, EndpointPairing pairing) {
        RelationRule rule = pairing.relation();
        return rule.isFromData() || link.step().relationFromKey() ? null : rule.fixed();
    }
}

package io.graflo.codegen.link;

import io.graflo.codegen.diagnostic.Diagnostic;
import io.graflo.codegen.diagnostic.DiagnosticCode;
import io.graflo.codegen.model.EdgeStep;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** Finds an end of an edge that is made at several levels, where no role or label chooses among them. */
final class SeveralLevels {
    private static final int MAX_SHOWN = 3;

    private SeveralLevels() {}

    /** An error for an inferred edge, which nobody chose, and a warning for a step. */
    static Optional<Diagnostic> check(EdgeLink link, EdgeSide side) {
        EdgeStep.End written = link.end(side);
        if (written.isRole() || written.match() != null || written.matchBoth() != null || written.exclude() != null) {
            return Optional.empty();
        }
        Map<LevelNode, VertexSlot> slots = new LinkedHashMap<>();
        for (EndpointPairing pairing : link.pairings()) {
            TypePair types = EdgePairer.typesOf(pairing);
            EdgeEndpoint end = pairing.end(side);
            if (!types.source().equals(types.target())
                    && !end.slot().makers().stream().allMatch(VertexProducer::isImplied)) {
                slots.putIfAbsent(end.level(), end.slot());
            }
        }
        if (slots.size() < 2) {
            return Optional.empty();
        }
        String message = link.label() + " takes every '" + written.name().text() + "', and they are made at "
                + slots.size() + " levels";
        String hint = EndChoice.of(link, side).hint(0);
        Diagnostic finding = link.inferred() == null
                ? new Diagnostic(DiagnosticCode.SEVERAL_LEVELS, written.name().span(), "edge " + message).withHint(hint)
                : new Diagnostic(DiagnosticCode.AMBIGUOUS_END, written.name().span(), "the inferred edge " + message)
                        .withHint(hint + "; for none, list the edge in 'infer_edge_except'");
        for (VertexSlot slot : slots.values().stream().limit(MAX_SHOWN).toList()) {
            finding = finding.withNote(slot.makers().get(0).place().span(), "made here");
        }
        return Optional.of(finding);
    }
}

package io.graflo.codegen.link;

import io.graflo.codegen.diagnostic.Diagnostic;
import io.graflo.codegen.diagnostic.DiagnosticCode;
import io.graflo.codegen.model.EdgeStep;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** Finds an end of an edge that is made at several levels, where no role or label chooses among them. */
final class SeveralLevels {
    private static final int MAX_SHOWN = 3;

    private SeveralLevels() {}

    /** An error for an inferred edge, which nobody chose, and a warning for a step. */
    static Optional<Diagnostic> check(EdgeLink link, EdgeSide side) {
        EdgeStep.End written =
                side == EdgeSide.SOURCE ? link.step().source() : link.step().target();
        if (written.isRole() || written.match() != null || written.matchBoth() != null || written.exclude() != null) {
            return Optional.empty();
        }
        Map<LevelNode, VertexSlot> slots = new LinkedHashMap<>();
        for (EndpointPairing pairing : link.pairings()) {
            TypePair types = EdgePairer.typesOf(pairing);
            EdgeEndpoint end = pairing.end(side);
            if (!types.source().equals(types.target()) && !isImplied(end.slot())) {
                slots.putIfAbsent(end.level(), end.slot());
            }
        }
        if (slots.size() < 2) {
            return Optional.empty();
        }
        String message = link.label() + " takes every '" + written.name().text() + "', and they are made at "
                + slots.size() + " levels";
        String suffix = side.name().toLowerCase(Locale.ROOT);
        String key = slots.keySet().stream()
                .map(LevelNode::key)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse("KEY");
        String choice = "'match_" + suffix + ": " + key + "' or 'exclude_" + suffix + ": " + key + "'";
        Diagnostic finding = link.inferred() == null
                ? new Diagnostic(DiagnosticCode.SEVERAL_LEVELS, written.name().span(), "edge " + message)
                        .withHint("choose with " + choice + " on this step; to take them all, write a step with each")
                : new Diagnostic(DiagnosticCode.AMBIGUOUS_END, written.name().span(), "the inferred edge " + message)
                        .withHint("write the step " + EdgeInference.written(link.step()) + " and choose with " + choice
                                + ", or list the edge in 'infer_edge_except'");
        for (VertexSlot slot : slots.values().stream().limit(MAX_SHOWN).toList()) {
            finding = finding.withNote(slot.makers().get(0).place().span(), "made here");
        }
        return Optional.of(finding);
    }

    /** Whether the vertices come only from routers that do not name their type, and so may never be made. */
    private static boolean isImplied(VertexSlot slot) {
        return slot.makers().stream()
                .map(VertexProducer::router)
                .allMatch(router -> router != null
                        && router.routes().stream()
                                .anyMatch(route -> route.implied()
                                        && route.type().equals(slot.type().name())));
    }
}

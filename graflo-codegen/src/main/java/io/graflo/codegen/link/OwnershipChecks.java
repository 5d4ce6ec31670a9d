package io.graflo.codegen.link;

import static io.graflo.codegen.diagnostic.MessageText.quote;

import io.graflo.codegen.diagnostic.Diagnostic;
import io.graflo.codegen.diagnostic.DiagnosticCode;
import io.graflo.codegen.diagnostic.Diagnostics;
import io.graflo.codegen.diagnostic.SourceSpan;
import io.graflo.codegen.model.SourceToken;
import io.graflo.codegen.model.SyncModel;
import io.graflo.runtime.schema.Sync;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Makes sure that what a {@code sync} replaces has one owner, so that no record deletes what another gave. */
final class OwnershipChecks {
    private final List<LinkedResource> resources;
    private final Diagnostics diagnostics;
    private final Map<String, SourceSpan> owned = new HashMap<>();

    OwnershipChecks(List<LinkedResource> resources, Diagnostics diagnostics) {
        this.resources = resources;
        this.diagnostics = diagnostics;
    }

    void check(LinkedResource resource) {
        SyncModel sync = resource.model().sync();
        if (sync == null) {
            return;
        }
        SourceSpan first = owned.putIfAbsent(sync.owns().text(), sync.owns().span());
        if (first != null) {
            diagnostics.report(
                    error(sync.owns().span(), "vertex " + quote(sync.owns().text()) + " is owned by two resources")
                            .withNote(first, "it is also owned here")
                            .withHint("let one resource read both sources"));
            return;
        }
        checkOwnerSteps(resource, sync.owns());
        for (int i = 0; i < sync.edgeSpans().size(); i++) {
            for (LinkedResource other : resources) {
                if (!other.model().name().equals(resource.model().name())) {
                    checkWriters(sync.sync().edges().get(i), sync.edgeSpans().get(i), other);
                }
            }
        }
    }

    /** A second vertex of the type, such as a person's manager, would be replaced by the little that the record says of it. */
    private void checkOwnerSteps(LinkedResource resource, SourceToken owns) {
        List<VertexProducer> makers = resource.top().inRunOrder().stream()
                .flatMap(level -> level.makers().stream())
                .filter(maker ->
                        !maker.lookupOnly() && maker.slot().type().name().equals(owns.text()))
                .sorted(Comparator.comparingInt(VertexProducer::distance))
                .toList();
        if (makers.isEmpty()) {
            diagnostics.report(error(
                    owns.span(),
                    "no step of resource " + quote(resource.model().name().text()) + " stores the vertex "
                            + quote(owns.text()) + " that it owns"));
        }
        for (VertexProducer maker : makers) {
            VertexProducer owner = makers.get(0);
            if (!maker.slot().equals(owner.slot()) || maker.origin() != owner.origin()) {
                diagnostics.report(error(
                                maker.place().span(),
                                "this step stores a second " + quote(owns.text())
                                        + ", whose properties and edges 'sync' would replace too")
                        .withNote(owner.place().span(), "the first is stored here")
                        .withHint("write 'lookup_only: true' on the step whose vertex the record only refers to"));
            }
        }
    }

    private void checkWriters(Sync.OwnedEdge edge, SourceSpan span, LinkedResource other) {
        for (EdgeLink link : other.links()) {
            boolean writes = link.refusal() == null
                    && link.pairings().stream()
                            .flatMap(pairing -> pairing.relation().outcomes().stream())
                            .flatMap(outcome -> Stream.of(outcome.kind(), outcome.inverse()))
                            .filter(kind -> kind != null && !kind.isOther())
                            .map(EdgeKind::declaration)
                            .anyMatch(type -> edge.includes(
                                    String.valueOf(type.source()), type.relation(), String.valueOf(type.target())));
            if (writes) {
                boolean inferred = link.inferred() != null;
                diagnostics.report(error(
                                span,
                                "resource " + quote(other.model().name().text())
                                        + " writes this edge too, and 'sync' would delete what it wrote")
                        .withNote(
                                inferred
                                        ? other.model().name().span()
                                        : link.step().place().span(),
                                inferred ? "this resource infers it" : "this step makes it")
                        .withHint(
                                inferred
                                        ? "list the edge in 'infer_edge_except' of that resource"
                                        : "give one of the two another relation"));
                return;
            }
        }
    }

    private static Diagnostic error(SourceSpan span, String message) {
        return new Diagnostic(DiagnosticCode.INVALID_SYNC, span, message);
    }
}

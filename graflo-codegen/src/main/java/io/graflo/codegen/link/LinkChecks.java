package io.graflo.codegen.link;

import io.graflo.codegen.diagnostic.DiagnosticCode;
import io.graflo.codegen.diagnostic.Diagnostics;
import io.graflo.codegen.diagnostic.NameSuggestions;
import io.graflo.codegen.model.EdgeStep;
import io.graflo.codegen.model.SourceToken;
import io.graflo.runtime.schema.EdgeType;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds edges that can never be made, that stores leave out, or that link more vertices than may be meant. */
final class LinkChecks {
    private final EdgeKinds kinds;
    private final Diagnostics diagnostics;
    private final Map<LevelNode, VisibleSlots> sights = new HashMap<>();

    LinkChecks(EdgeKinds kinds, Diagnostics diagnostics) {
        this.kinds = kinds;
        this.diagnostics = diagnostics;
    }

    void check(LinkedResource resource) {
        CompetingRelations relations = new CompetingRelations(resource.links());

        for (EdgeLink link : resource.links()) {
            if (link.inferred() == null && link.refusal() == null) {
                checkStep(link);
            }
            if (link.refusal() == null) {
                for (EdgeSide side : EdgeSide.values()) {
                    relations
                            .check(link, side)
                            .or(() -> EndChoice.checkLevels(link, side))
                            .ifPresent(diagnostics::report);
                }
            }
        }
    }

    private void checkStep(EdgeLink link) {
        VisibleSlots sight = sights.computeIfAbsent(link.level(), VisibleSlots::new);
        boolean sourceWorks = endWorks(link.step().source(), sight);
        boolean targetWorks = endWorks(link.step().target(), sight);
        if (sourceWorks && targetWorks && link.pairings().isEmpty()) {
            noPairs(link);
        }
        link.pairings().forEach(pairing -> undeclared(link, pairing));
    }

    private boolean endWorks(EdgeStep.End end, VisibleSlots sight) {
        List<VertexSlot> slots = sight.slots(end);
        if (slots.isEmpty()) {
            String type = end.name().text();
            boolean elsewhere = sights.computeIfAbsent(sight.level().path().get(0), VisibleSlots::new)
                    .has(type);
            diagnostics.report(
                    elsewhere ? DiagnosticCode.UNREACHABLE_END : DiagnosticCode.IDLE_EDGE,
                    end.name().span(),
                    "no step makes a '" + type + "' at this level or below, so this gives no edge",
                    elsewhere
                            ? "move the edge step out to a level that holds both its ends"
                            : "add {vertex: " + type
                                    + ", lookup_only: true}, with 'from' for the field that refers to it");
            return false;
        }
        boolean works = true;
        for (SourceToken label : Arrays.asList(end.match(), end.matchBoth(), end.exclude())) {
            if (label != null && slots.stream().noneMatch(slot -> EdgeEndpoint.mayHave(slot, label.text()))) {
                diagnostics.report(
                        DiagnosticCode.UNREACHABLE_END,
                        label.span(),
                        "no '" + end.name().text() + "' here can have the label '" + label.text() + "'",
                        Objects.requireNonNullElse(
                                NameSuggestions.didYouMean(label.text(), labels(slots)),
                                "a label is the key of a descend, or a role"));
                works = false;
            }
        }
        return works;
    }

    private void noPairs(EdgeLink link) {
        diagnostics.report(
                DiagnosticCode.IDLE_EDGE,
                link.step().place().span(),
                "edge " + link.label() + " can never find two vertices to pair",
                link.step().relationFromKey()
                        ? "'relation_from_key' needs an end that is made under a key or has a role"
                        : "a vertex never pairs with itself, and labels must leave a vertex for each end");
    }

    private void undeclared(EdgeLink link, EndpointPairing pairing) {
        RelationRule relation = pairing.relation();
        EdgeKind kind = relation.otherwise().kind();
        if (kind == null
                || kind.isOther()
                || !kind.declaration().undeclared()
                || !relation.cases().isEmpty()) {
            return;
        }
        List<String> declared = kinds.declaredBetween(EdgePairer.typesOf(pairing)).stream()
                .map(EdgeType::relation)
                .filter(Objects::nonNull)
                .toList();
        SourceToken written = link.step().relation();
        boolean swapped = !pairing.source().slot().isRouted()
                && !pairing.target().slot().isRouted()
                && kinds.declarationOf(
                                EdgePairer.typesOf(pairing).reversed(),
                                kind.declaration().relation())
                        != null;
        diagnostics.report(
                DiagnosticCode.UNDECLARED_EDGE,
                written != null ? written.span() : link.step().place().span(),
                "edge " + kind.describe() + " is not declared, so stores leave it out",
                Objects.requireNonNullElse(
                        written == null ? null : NameSuggestions.didYouMean(written.text(), declared),
                        swapped
                                ? "source and target look swapped: the schema declares it in the other direction"
                                : "add it to 'edge_config.edges'"));
    }

    private static Set<String> labels(List<VertexSlot> slots) {
        Set<@Nullable String> labels = new LinkedHashSet<>();
        for (VertexSlot slot : slots) {
            labels.add(slot.role());
            slot.level().path().forEach(level -> labels.add(level.key()));
        }
        labels.remove(null);
        return labels;
    }
}

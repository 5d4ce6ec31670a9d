package io.graflo.codegen.link;

import io.graflo.codegen.diagnostic.Code;
import io.graflo.codegen.diagnostic.Diagnostic;
import io.graflo.codegen.diagnostic.Diagnostics;
import io.graflo.codegen.diagnostic.Span;
import io.graflo.codegen.diagnostic.Suggestions;
import io.graflo.codegen.model.EdgeStep;
import io.graflo.codegen.model.Token;
import io.graflo.runtime.schema.EdgeType;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Points out edges that are legal, but probably not what was meant. */
final class LinkWarnings {
    private final EdgeKinds kinds;
    private final Diagnostics diagnostics;
    private final Map<LevelNode, Sight> sights = new HashMap<>();

    LinkWarnings(EdgeKinds kinds, Diagnostics diagnostics) {
        this.kinds = kinds;
        this.diagnostics = diagnostics;
    }

    void check(Link link) {
        Sight sight = sights.computeIfAbsent(link.level(), Sight::new);
        if (link.inferred() != null) {
            siblingLists(link);
        } else {
            boolean sourceWorks = endWorks(link.step().source(), sight);
            boolean targetWorks = endWorks(link.step().target(), sight);
            if (sourceWorks && targetWorks && link.pairings().isEmpty()) {
                noPairs(link);
            }
            link.pairings().forEach(pairing -> undeclared(link, pairing));
        }
        severalLevels(link, link.step().source(), Side.SOURCE);
        severalLevels(link, link.step().target(), Side.TARGET);
    }

    private boolean endWorks(EdgeStep.End end, Sight sight) {
        List<Slot> slots = sight.slots(end);
        if (slots.isEmpty()) {
            diagnostics.report(new Diagnostic(
                            Code.IDLE_EDGE,
                            end.name().span(),
                            "no step makes a '" + end.name().text() + "' at this level or below, so this gives no edge")
                    .withHint("an edge step does not see the vertices of outer levels"));
            return false;
        }
        boolean works = true;
        for (Token label : Arrays.asList(end.match(), end.matchBoth(), end.exclude())) {
            if (label != null && slots.stream().noneMatch(slot -> End.mayHave(slot, label.text()))) {
                diagnostics.report(new Diagnostic(
                                Code.IDLE_EDGE,
                                label.span(),
                                "no '" + end.name().text() + "' here can have the label '" + label.text() + "'")
                        .withHint(Objects.requireNonNullElse(
                                Suggestions.didYouMean(label.text(), labels(slots)),
                                "a label is the key of a descend, or a role")));
                works = false;
            }
        }
        return works;
    }

    private void noPairs(Link link) {
        diagnostics.report(new Diagnostic(
                        Code.IDLE_EDGE,
                        link.step().place().span(),
                        "edge " + link.label() + " can never find two vertices to pair")
                .withHint(
                        link.step().relationFromKey()
                                ? "'relation_from_key' needs an end that is made under a key or has a role"
                                : "a vertex never pairs with itself, and labels must leave a vertex for each end"));
    }

    private void undeclared(Link link, Pairing pairing) {
        Relation relation = pairing.relation();
        EdgeKind kind = relation.otherwise().kind();
        if (kind == null
                || kind.isOther()
                || !kind.declaration().undeclared()
                || !relation.cases().isEmpty()) {
            return;
        }
        List<String> declared = kinds.declaredBetween(Pairer.typesOf(pairing)).stream()
                .map(EdgeType::relation)
                .filter(Objects::nonNull)
                .toList();
        Token written = link.step().relation();
        diagnostics.report(new Diagnostic(
                        Code.UNDECLARED_EDGE,
                        written != null ? written.span() : link.step().place().span(),
                        "edge " + kind.describe() + " is not declared, so stores leave it out")
                .withHint(Objects.requireNonNullElse(
                        written == null ? null : Suggestions.didYouMean(written.text(), declared),
                        "add it to 'edge_config.edges'")));
    }

    private void siblingLists(Link link) {
        for (Pairing pairing : link.pairings()) {
            LevelNode source = pairing.source().level();
            LevelNode target = pairing.target().level();
            if (!source.contains(target) && !target.contains(source)) {
                diagnostics.report(new Diagnostic(
                                Code.SIBLING_LISTS,
                                spanOf(pairing.target()),
                                "the inferred edge " + link.label() + " links every item of '" + source.location()
                                        + "' to every item of '" + target.location() + "'")
                        .withNote(spanOf(pairing.source()), "the sources are made here")
                        .withHint("write an edge step if that is meant, or else list the edge in 'infer_edge_except'"));
                return;
            }
        }
    }

    private void severalLevels(Link link, EdgeStep.End written, Side side) {
        if (written.isRole() || written.match() != null || written.matchBoth() != null || written.exclude() != null) {
            return;
        }
        Map<LevelNode, End> ends = new LinkedHashMap<>();
        for (Pairing pairing : link.pairings()) {
            TypePair types = Pairer.typesOf(pairing);
            if (!types.source().equals(types.target())) {
                ends.putIfAbsent(pairing.end(side).level(), pairing.end(side));
            }
        }
        if (ends.size() < 2) {
            return;
        }
        String suffix = side.name().toLowerCase(Locale.ROOT);
        Diagnostic warning = new Diagnostic(
                        Code.SEVERAL_LEVELS,
                        written.name().span(),
                        (link.inferred() == null ? "edge " : "the inferred edge ") + link.label() + " takes every '"
                                + written.name().text() + "', and they are made at " + ends.size() + " levels")
                .withHint("choose with 'match_" + suffix + "' or 'exclude_" + suffix + "' on an edge step");
        for (End end : ends.values().stream().limit(3).toList()) {
            warning = warning.withNote(spanOf(end), "made here");
        }
        diagnostics.report(warning);
    }

    private static Span spanOf(End end) {
        return end.slot().makers().get(0).place().span();
    }

    private static Set<String> labels(List<Slot> slots) {
        Set<@Nullable String> labels = new LinkedHashSet<>();
        for (Slot slot : slots) {
            labels.add(slot.role());
            slot.level().path().forEach(level -> labels.add(level.key()));
        }
        labels.remove(null);
        return labels;
    }
}

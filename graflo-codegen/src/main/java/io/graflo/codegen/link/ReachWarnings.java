package io.graflo.codegen.link;

import io.graflo.codegen.diagnostic.Code;
import io.graflo.codegen.diagnostic.Diagnostic;
import io.graflo.codegen.diagnostic.Diagnostics;
import io.graflo.codegen.diagnostic.Span;
import io.graflo.codegen.model.EdgeStep;
import io.graflo.codegen.model.Place;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Points out the edges of one resource that probably link more vertices than was meant. */
final class ReachWarnings {
    private final Diagnostics diagnostics;
    private final Set<Place> blamedRouters = new HashSet<>();

    /** For the types that an edge step with a router's role can link: the first such step, and the ends of all. */
    private final Map<TypePair, Link> routedSteps = new HashMap<>();

    private final Map<TypePair, Set<Place>> routedEnds = new HashMap<>();

    ReachWarnings(List<Link> links, Diagnostics diagnostics) {
        this.diagnostics = diagnostics;
        for (Link link : links) {
            for (Pairing pairing : link.pairings()) {
                for (TypePair types : pairing.resolves()) {
                    routedSteps.putIfAbsent(types, link);
                    ends(pairing)
                            .map(ReachWarnings::placeOf)
                            .forEach(routedEnds.computeIfAbsent(types, key -> new HashSet<>())::add);
                }
            }
        }
    }

    void check(Link link) {
        if (link.inferred() != null) {
            if (strays(link)) {
                return;
            }
            siblingLists(link);
        }
        severalLevels(link, link.step().source(), Side.SOURCE);
        severalLevels(link, link.step().target(), Side.TARGET);
    }

    /** A router's edge step turns inference off only in the records where it finds a pair. */
    private boolean strays(Link link) {
        Link step = routedSteps.get(link.inferredTypes());
        Set<Place> meant = routedEnds.getOrDefault(link.inferredTypes(), Set.of());
        End stray = link.pairings().stream()
                .flatMap(ReachWarnings::ends)
                .filter(end ->
                        step != null && end.slot().role() != null && !meant.contains(placeOf(end)) && !isImplied(end))
                .findFirst()
                .orElse(null);
        if (step == null || stray == null) {
            return false;
        }
        diagnostics.report(new Diagnostic(
                        Code.STRAY_EDGE,
                        step.step().place().span(),
                        "in a record where this step finds no pair, the edge " + link.label()
                                + " is inferred, and links the role '"
                                + stray.slot().role() + "'")
                .withNote(spanOf(stray), "that vertex is made here")
                .withHint("write 'infer_edges: false' on the resource, or list the edge in 'infer_edge_except'"));
        return true;
    }

    private void siblingLists(Link link) {
        for (Pairing pairing : link.pairings()) {
            LevelNode source = pairing.source().level();
            LevelNode target = pairing.target().level();
            if (source.contains(target) || target.contains(source)) {
                continue;
            }
            String message = "the inferred edge " + link.label() + " links every item of '" + source.location()
                    + "' to every item of '" + target.location() + "'";
            if (ends(pairing).noneMatch(ReachWarnings::isImplied)) {
                diagnostics.report(new Diagnostic(Code.SIBLING_LISTS, spanOf(pairing.target()), message)
                        .withNote(spanOf(pairing.source()), "the sources are made here")
                        .withHint(replace(link, " if that is meant")));
                return;
            }
            ends(pairing)
                    .filter(ReachWarnings::isImplied)
                    .forEach(end -> blameRouter(Code.SIBLING_LISTS, end, message));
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
                ends.merge(pairing.end(side).level(), pairing.end(side), (old, next) -> isImplied(old) ? next : old);
            }
        }
        if (ends.size() < 2) {
            return;
        }
        String message = (link.inferred() == null ? "edge " : "the inferred edge ") + link.label() + " takes every '"
                + written.name().text() + "', and they are made at " + ends.size() + " levels";
        List<End> implied =
                ends.values().stream().filter(ReachWarnings::isImplied).toList();
        if (ends.size() - implied.size() < 2) {
            implied.forEach(end -> blameRouter(Code.SEVERAL_LEVELS, end, message));
            return;
        }
        String suffix = side.name().toLowerCase(Locale.ROOT);
        String keys = "'match_" + suffix + "' or 'exclude_" + suffix + "'";
        Diagnostic warning = new Diagnostic(Code.SEVERAL_LEVELS, written.name().span(), message)
                .withHint(
                        link.inferred() == null
                                ? "choose with " + keys + " on this step"
                                : replace(link, " that chooses with " + keys));
        for (End end : ends.values().stream().limit(3).toList()) {
            warning = warning.withNote(spanOf(end), "made here");
        }
        diagnostics.report(warning);
    }

    /** A router that can make any type touches many edges, and one change mends them all. */
    private void blameRouter(Code code, End end, String effect) {
        if (blamedRouters.add(placeOf(end))) {
            diagnostics.report(new Diagnostic(
                            code,
                            spanOf(end),
                            "this router can make any type, '"
                                    + end.slot().type().name() + "' too, so " + effect)
                    .withHint("list its types in 'vertex_types', or write 'type_map_only: true' beside a 'type_map'"));
        }
    }

    /** The step has to name the types, since one with a router's role leaves inference on. */
    private static String replace(Link link, String how) {
        return "write an edge step {source: " + link.step().source().name().text() + ", target: "
                + link.step().target().name().text() + "}" + how + ", or else list the edge in 'infer_edge_except'";
    }

    /** Whether the vertices come only from routers that do not name their type. */
    private static boolean isImplied(End end) {
        String type = end.slot().type().name();
        return end.slot().makers().stream()
                .map(Maker::router)
                .allMatch(router -> router != null
                        && router.routes().stream()
                                .anyMatch(
                                        route -> route.implied() && route.type().equals(type)));
    }

    private static Stream<End> ends(Pairing pairing) {
        return Stream.of(pairing.source(), pairing.target());
    }

    private static Place placeOf(End end) {
        return end.slot().makers().get(0).place();
    }

    private static Span spanOf(End end) {
        return placeOf(end).span();
    }
}

package io.graflo.codegen.link;

import static io.graflo.codegen.diagnostic.MessageText.quote;

import io.graflo.codegen.diagnostic.Diagnostic;
import io.graflo.codegen.diagnostic.DiagnosticCode;
import io.graflo.codegen.diagnostic.MessageText;
import io.graflo.codegen.model.EdgeStep;
import io.graflo.codegen.model.SourceToken;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The vertex steps that one end of an edge takes its vertices from, and what to write to choose among them.
 *
 * @param makers one for each vertex; steps that read one identity from the same fields count once
 */
record EndChoice(EdgeLink link, EdgeSide side, List<VertexProducer> makers) {
    private static final int MAX_LEVELS_SHOWN = 3;
    private static final int MAX_SHOWN = 4;

    static EndChoice of(EdgeLink link, EdgeSide side) {
        Map<List<Object>, VertexProducer> makers = new LinkedHashMap<>();
        for (EndpointPairing pairing : link.pairings()) {
            List<VertexProducer> all = pairing.end(side).slot().makers();
            boolean inOneSlot = pairing.mode() == EndpointPairing.Mode.EARLIER_TO_LATER;
            if (inOneSlot) {
                all = side == EdgeSide.SOURCE ? all.subList(0, all.size() - 1) : all.subList(1, all.size());
            }
            boolean skipsReferences = side == EdgeSide.SOURCE && (inOneSlot || link.skipsReferences(pairing));
            all.stream()
                    .filter(maker -> !maker.isImplied() && !(skipsReferences && maker.isReference()))
                    .forEach(maker -> makers.putIfAbsent(
                            List.of(maker.slot().level().location(), maker.identitySource()), maker));
        }
        return new EndChoice(link, side, List.copyOf(makers.values()));
    }

    /** Whether there are several, and the edge step does not name them together by a role or by its labels. */
    boolean isOpen() {
        EdgeStep.End end = link.end(side);
        if (end.isRole() || makers.size() < 2) {
            return false;
        }
        List<String> labels = Stream.of(end.match(), end.matchBoth())
                .filter(Objects::nonNull)
                .map(SourceToken::text)
                .toList();
        return (labels.isEmpty() && end.exclude() == null)
                || (sharesLevel() && !makers.stream().allMatch(maker -> labels.contains(roleOf(maker))));
    }

    Diagnostic withNotes(Diagnostic finding) {
        for (VertexProducer maker : makers.stream().limit(MAX_SHOWN).toList()) {
            finding = finding.withNote(maker.place().span(), "made here");
        }
        return finding;
    }

    /** What to write, for the edge at that position among those that give these vertices a relation. */
    String hint(int position) {
        String suffix = side.name().toLowerCase(Locale.ROOT);
        List<String> options = new ArrayList<>();
        String lead = "";
        String place = "";
        String type = suffix + ": " + link.end(side).name().text();
        // A router's role stands for all its types, so there the end keeps its type.
        boolean routed = makers.stream().anyMatch(maker -> maker.router() != null);
        if (sharesLevel()
                || (!routed && makers.stream().allMatch(maker -> maker.slot().role() != null))) {
            String missing = makers.stream()
                    .filter(maker -> maker.slot().role() == null)
                    .limit(MAX_SHOWN)
                    .map(maker -> quote("role: " + roleOf(maker)) + " to "
                            + maker.slot().level().describe(maker.place()))
                    .collect(Collectors.joining(" and "));
            lead = missing.isEmpty() ? "" : "add " + missing + "; then ";
            place = link.inferred() == null && !routed ? " in place of " + quote(suffix) : "";
            for (String role :
                    likeliestFirst(makers.stream().map(EndChoice::roleOf).toList(), position)) {
                options.add(
                        routed
                                ? written(type, "match_" + suffix + ": " + role)
                                : written(suffix + "_role: " + role, null));
            }
        } else {
            List<String> keys = makers.stream()
                    .map(maker -> maker.slot().level().key())
                    .filter(Objects::nonNull)
                    .toList();
            List<String> ordered = keys.isEmpty() ? List.of("KEY") : likeliestFirst(keys, position);
            ordered.forEach(key -> options.add(written(type, "match_" + suffix + ": " + key)));
            if (keys.size() < makers.size()) {
                options.add(written(type, "exclude_" + suffix + ": " + ordered.get(0)));
            }
        }
        return lead + "say which are meant, with " + String.join(" or ", options) + place
                + "; to take several, write a step for each";
    }

    /** The entry to write on the edge step, or for an inferred edge the whole step. */
    private String written(String end, @Nullable String label) {
        EdgeSide otherSide = side.opposite();
        if (link.inferred() == null) {
            return label != null ? quote(label) : quote(end);
        }
        String other = otherSide.name().toLowerCase(Locale.ROOT) + ": "
                + link.end(otherSide).name().text();
        SourceToken relation = link.step().relation();
        return "the step {" + (side == EdgeSide.SOURCE ? end + ", " + other : other + ", " + end)
                + (relation == null ? "" : ", relation: " + relation.text())
                + (label == null ? "" : ", " + label) + "}";
    }

    /** A name that starts as the relation does comes first. Otherwise the second edge is offered the second name. */
    private List<String> likeliestFirst(List<String> names, int position) {
        List<String> ordered = new ArrayList<>(names.stream().distinct().toList());
        Collections.rotate(ordered, -position);
        SourceToken relation = link.step().relation();
        if (relation != null) {
            ordered.sort(Comparator.comparing(name -> !name.regionMatches(true, 0, relation.text(), 0, 2)));
        }
        return ordered.stream().limit(MAX_SHOWN).map(MessageText::shorten).toList();
    }

    private boolean sharesLevel() {
        return makers.stream()
                        .map(maker -> maker.slot().level().location())
                        .distinct()
                        .count()
                < makers.size();
    }

    /** Its role, or else a name for one: the field that its identity is mapped from, or its key or type. */
    private static String roleOf(VertexProducer maker) {
        VertexSlot slot = maker.slot();
        return slot.role() != null
                ? slot.role()
                : maker.identitySource().entrySet().stream()
                        .filter(part -> !part.getKey().equals(part.getValue()))
                        .map(part -> part.getValue().replaceAll("[^\\p{L}\\p{N}]+", "_"))
                        .findFirst()
                        .orElse(Objects.requireNonNullElse(
                                slot.level().key(), slot.type().name()));
    }

    /**
     * Finds an end that is made at several levels, of which nothing chooses: an error if the edge is inferred, else
     * a warning.
     */
    static Optional<Diagnostic> checkLevels(EdgeLink link, EdgeSide side) {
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
        for (VertexSlot slot : slots.values().stream().limit(MAX_LEVELS_SHOWN).toList()) {
            finding = finding.withNote(slot.makers().get(0).place().span(), "made here");
        }
        return Optional.of(finding);
    }
}

package io.graflo.codegen.report;

import static io.graflo.codegen.report.HtmlElement.el;
import static io.graflo.codegen.report.SharedMarkup.code;
import static io.graflo.codegen.report.SharedMarkup.fact;
import static io.graflo.codegen.report.SharedMarkup.muted;

import io.graflo.codegen.link.EdgeEndpoint;
import io.graflo.codegen.link.EdgeKind;
import io.graflo.codegen.link.EdgeLink;
import io.graflo.codegen.link.EdgeOutcome;
import io.graflo.codegen.link.EdgeSide;
import io.graflo.codegen.link.EndpointPairing;
import io.graflo.codegen.link.LinkedResource;
import io.graflo.codegen.link.RelationRule;
import io.graflo.codegen.link.VertexSlot;
import io.graflo.codegen.model.EdgeStep;
import io.graflo.codegen.model.VertexWeight;
import io.graflo.codegen.plan.EdgeLoop;
import io.graflo.codegen.plan.PairingInput;
import io.graflo.codegen.plan.ResourcePlan;
import io.graflo.codegen.report.PropertyLineage.Origin;
import io.graflo.runtime.schema.Condition;
import io.graflo.runtime.schema.Lookup;
import io.graflo.runtime.schema.VertexType;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Describes the edge steps and inferred edges of a resource: what each pairs, and what the pairs become. */
record LinkedEdges(PropertyLineage lineage, EdgeLink link, EndpointPairing pairing, List<EdgeLoop> loops) {

    /** One block per pairing, and one for a written step that has none. */
    static List<HtmlElement> of(LinkedResource resource, ResourcePlan plan, PropertyLineage lineage) {
        IdentityHashMap<EndpointPairing, List<EdgeLoop>> loops = new IdentityHashMap<>();
        plan.loops()
                .forEach(loop -> loops.computeIfAbsent(loop.pairing(), key -> new ArrayList<>())
                        .add(loop));
        List<HtmlElement> blocks = new ArrayList<>();
        for (EdgeLink link : resource.links()) {
            if (link.pairings().isEmpty() && link.inferred() == null) {
                HtmlElement heading = el(
                        "p.lead",
                        code(link.label()),
                        " links nothing",
                        ReportPhrases.place(link.step().place()));
                blocks.add(el("div.block", heading));
            }
            for (EndpointPairing pairing : link.pairings()) {
                blocks.add(new LinkedEdges(lineage, link, pairing, loops.getOrDefault(pairing, List.of())).block());
            }
        }
        return blocks;
    }

    /** The edge types that a pairing can give, inverses included. */
    static Stream<EdgeKind> kinds(EndpointPairing pairing) {
        return pairing.relation().outcomes().stream()
                .flatMap(outcome -> Stream.of(outcome.kind(), outcome.inverse()))
                .filter(Objects::nonNull)
                .distinct();
    }

    static HtmlElement slot(VertexSlot slot) {
        return el("span", LinkTarget.VERTEX.link(slot.type().name()), role(slot));
    }

    private static @Nullable HtmlElement role(VertexSlot slot) {
        return slot.role() == null ? null : el("span", muted(" as "), code(slot.role()));
    }

    private HtmlElement block() {
        HtmlElement heading = el(
                "p.lead",
                end(pairing.source()),
                muted(SharedMarkup.ARROW),
                end(pairing.target()),
                link.inferred() != null
                        ? muted("inferred")
                        : ReportPhrases.place(link.step().place()));
        EdgeLink.Refusal refusal = link.refusal();
        if (refusal != null) {
            String when = refusal.onlyCrossed() ? "a record with several of both: " : "a record with both: ";
            return el("div.block", heading, fact("Rejects", el("span", when + refusal.cause())));
        }
        return el(
                "div.block",
                heading,
                fact("Pairs", pairs()),
                fact("Relation", relation()),
                fact("Gives", SharedMarkup.lines(kinds(pairing).toList(), ReportPhrases::edge)),
                SharedMarkup.table("lineage", properties(), "Property", "Comes from"));
    }

    private static HtmlElement end(EdgeEndpoint end) {
        VertexType type = end.type();
        HtmlElement phrase = type == null ? el("span", "any other type", role(end.slot())) : slot(end.slot());
        if (end.level().parent() != null) {
            phrase.add(muted(" in "), code(end.level().location()));
        }
        for (EdgeEndpoint.LabelTest test : end.tests()) {
            phrase.add(muted(test.wanted() ? " under the key " : " not under the key "), code(test.label()));
        }
        Lookup lookup = type == null ? null : end.lookups().get(type.name());
        return phrase.add(lookup == null ? null : List.of(muted(" found by "), SharedMarkup.codes(lookup.fields())));
    }

    private HtmlElement pairs() {
        String which = switch (pairing.mode()) {
            case ALL, PROBE -> "every source with every target";
            case EARLIER_TO_LATER -> "each vertex with the later ones";
            case ACROSS_VISITS -> "those of different items, in both directions,";
        };
        boolean yields = loops.stream().anyMatch(loop -> loop.unless() != null);
        return el(
                "span",
                which + " in the same ",
                ReportPhrases.visit(pairing.common()),
                yields ? ", unless a router's edge step finds these types in that record" : null);
    }

    private HtmlElement relation() {
        RelationRule relation = pairing.relation();
        EdgeStep step = link.step();
        List<Origin> choices = new ArrayList<>();
        if (relation.field() != null) {
            choices.add(Origin.of(
                    muted("the value of "), PropertyLineage.grouped(found(EdgeLoop::relation)), translation()));
        }
        if (relation.key() != null) {
            choices.add(
                    Origin.of(muted("the key at "), code(relation.key().level().location())));
        }
        if (relation.fixed() != null) {
            boolean written = step.relation() != null && step.relation().text().equals(relation.fixed());
            String reason = written && link.inferred() == null
                    ? ", as the step says"
                    : step.relationFromKey() && relation.key() == null
                            ? ", from the key or role of an end"
                            : ", as the schema declares";
            choices.add(Origin.of(ReportPhrases.literal(relation.fixed()), muted(reason)));
        } else if (relation.key() == null) {
            choices.add(Origin.of(relation.required() ? "no edge" : "none"));
        }
        boolean strict = relation.outcomes().stream().anyMatch(outcome -> outcome.kind() == null);
        return PropertyLineage.either(choices).add(strict ? el("div.muted", "An undeclared edge is left out.") : null);
    }

    private @Nullable HtmlElement translation() {
        List<HtmlElement> entries = link.step().relationMap().entrySet().stream()
                .map(entry -> el(
                        "span", ReportPhrases.literal(entry.getKey()), " as ", ReportPhrases.literal(entry.getValue())))
                .toList();
        return entries.isEmpty()
                ? null
                : el(
                        "span",
                        muted(", reading "),
                        SharedMarkup.commas(entries),
                        link.step().relationMapOnly() ? muted(", and no edge for any other") : null);
    }

    private List<HtmlElement> properties() {
        Map<String, List<Origin>> origins = new LinkedHashMap<>();
        List<EdgeOutcome> outcomes = pairing.relation().outcomes();
        outcomes.stream()
                .flatMap(outcome -> outcome.searched().stream())
                .forEach(property -> origins.computeIfAbsent(property.name(), this::search));
        outcomes.stream()
                .flatMap(outcome -> outcome.weights().stream())
                .distinct()
                .forEach(weight -> weight.copies()
                        .forEach((name, from) -> origins.computeIfAbsent(name, key -> new ArrayList<>())
                                .add(0, copied(weight, from))));
        return origins.entrySet().stream()
                .map(entry -> SharedMarkup.row(code(entry.getKey()), PropertyLineage.either(entry.getValue())))
                .toList();
    }

    private static Origin copied(VertexWeight weight, String property) {
        List<HtmlElement> tests = weight.filter().entrySet().stream()
                .map(entry -> ReportPhrases.condition(
                        new Condition.Comparison(entry.getKey(), Condition.Comparator.EQ, entry.getValue())))
                .toList();
        return Origin.of(
                code(property),
                muted(" of "),
                LinkTarget.VERTEX.link(weight.type().text()),
                tests.isEmpty() ? null : List.of(muted(" where "), HtmlElement.joined(" and ", tests)));
    }

    private List<Origin> search(String property) {
        List<Origin> origins = new ArrayList<>();
        List<Origin> mapped = new ArrayList<>();
        for (EdgeSide side : List.of(EdgeSide.TARGET, EdgeSide.SOURCE)) {
            if (pairing.end(side).slots().stream().anyMatch(slot -> slot.type().indexOf(property) >= 0)
                    && !pairing.yieldsToNested(side, property)) {
                (pairing.end(side).replaces(property) ? mapped : origins).add(ofEnd(side, property));
            }
        }
        origins.addAll(found(loop -> loop.searches().getOrDefault(property, List.of())));
        origins.addAll(mapped);
        return origins;
    }

    /** The places that the loops look in, each once. */
    private List<Origin> found(Function<EdgeLoop, List<PairingInput>> refs) {
        Map<String, Origin> found = new LinkedHashMap<>();
        loops.stream()
                .flatMap(loop -> refs.apply(loop).stream().flatMap(ref -> origins(loop, ref).stream()))
                .forEach(origin -> found.putIfAbsent(origin.phrase().markup(), origin));
        return List.copyOf(found.values());
    }

    private List<Origin> origins(EdgeLoop loop, PairingInput ref) {
        if (ref instanceof PairingInput.InPair pair) {
            return List.of(dressed(pair.side(), pair.field()));
        } else if (ref instanceof PairingInput.InEnd end) {
            return List.of(ofEnd(end.side(), end.property()));
        }
        PairingInput.InVisit visit = (PairingInput.InVisit) ref;
        return loop.holder(visit.side()).pair().entrySet().stream()
                .filter(field -> field.getValue() == visit.value())
                .findAny()
                .map(field -> List.of(dressed(visit.side(), field.getKey())))
                .orElseGet(() -> lineage.of(visit.value()));
    }

    private static Origin dressed(EdgeSide side, String field) {
        return Origin.of(code(field), muted(" of the dress pair that made the " + ReportPhrases.words(side)));
    }

    private static Origin ofEnd(EdgeSide side, String property) {
        return Origin.of(code(property), muted(" of the " + ReportPhrases.words(side)));
    }
}

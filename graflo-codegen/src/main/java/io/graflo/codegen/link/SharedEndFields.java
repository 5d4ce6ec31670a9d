package io.graflo.codegen.link;

import static io.graflo.codegen.diagnostic.MessageText.quote;

import io.graflo.codegen.diagnostic.Diagnostic;
import io.graflo.codegen.diagnostic.DiagnosticCode;
import io.graflo.codegen.diagnostic.Diagnostics;
import io.graflo.codegen.diagnostic.MessageText;
import io.graflo.codegen.model.DeclaredInput;
import io.graflo.codegen.model.ResourceModel;
import io.graflo.codegen.model.StepLocation;
import io.graflo.codegen.model.TransformStep;
import io.graflo.runtime.schema.Identity;
import io.graflo.runtime.schema.Property;
import io.graflo.runtime.schema.VertexType;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** Refuses a field that an end of an edge reads without naming it, although it belongs to the edge or the other end. */
final class SharedEndFields {
    private final ResourceModel resource;
    private final Diagnostics diagnostics;
    private final Set<StepLocation> reported = new HashSet<>();

    SharedEndFields(ResourceModel resource, Diagnostics diagnostics) {
        this.resource = resource;
        this.diagnostics = diagnostics;
    }

    void check(EdgeLink link) {
        for (EndpointPairing pairing : link.pairings()) {
            for (EdgeSide side : List.of(EdgeSide.TARGET, EdgeSide.SOURCE)) {
                EdgeEndpoint end = pairing.end(side);
                for (VertexProducer maker : end.slot().makers()) {
                    if (maker.router() != null || reported.contains(maker.place())) {
                        continue;
                    }
                    if (maker.lookupOnly()) {
                        checkIdentity(maker, end, pairing.end(side.opposite()));
                    } else if (!pairing.encloses(side)
                            && maker.slot().type().identity().mode() != Identity.Mode.BLANK) {
                        pairing.relation().outcomes().forEach(outcome -> checkProperties(maker, outcome));
                    }
                }
            }
        }
    }

    /** A reference that reads the other end's identity links track 1 to genre 1. */
    private void checkIdentity(VertexProducer maker, EdgeEndpoint end, EdgeEndpoint otherEnd) {
        VertexType type = maker.slot().type();
        Map<String, String> parts = maker.identitySource();
        if (parts.isEmpty()
                || parts.keySet().stream().anyMatch(maker.reading()::names)
                || end.lookups().containsKey(type.name())
                || otherEnd.level() != end.level()
                || otherEnd.slot().type().name().equals(type.name())) {
            return;
        }
        for (VertexProducer other : otherEnd.slot().makers()) {
            if (other.router() == null
                    && !reported.contains(other.place())
                    && Set.copyOf(other.identitySource().values()).equals(parts.keySet())) {
                report(
                        maker,
                        new Diagnostic(
                                        DiagnosticCode.SHARED_FIELDS,
                                        maker.place().span(),
                                        "vertex " + quote(type.name()) + " would be looked up by "
                                                + MessageText.allOf(parts.keySet()) + ", which identifies the "
                                                + quote(other.slot().type().name()) + " that it is linked to")
                                .withNote(other.place().span(), "the other is made here")
                                .withHint("map its identity from the field that refers to it, with "
                                        + from(parts.keySet(), part -> "FIELD")
                                        + "; if the two do have one identity, add "
                                        + from(parts.keySet(), part -> part)));
                return;
            }
        }
    }

    /** The price of an invoice line would overwrite the price of its track. A blank vertex is new, and loses nothing. */
    private void checkProperties(VertexProducer maker, EdgeOutcome outcome) {
        VertexType type = maker.slot().type();
        List<String> shared = outcome.searched().stream()
                .map(Property::name)
                .filter(name -> type.indexOf(name) >= 0
                        && !type.identity().hasPart(name)
                        && !maker.reading().names(name)
                        && maker.reading().fieldOf(name) != null
                        && outcome.weights().stream()
                                .noneMatch(weight -> weight.copies().containsKey(name))
                        && mayHave(maker.slot().level(), name))
                .toList();
        if (outcome.kind() != null && !shared.isEmpty()) {
            report(
                    maker,
                    new Diagnostic(
                                    DiagnosticCode.SHARED_FIELDS,
                                    maker.place().span(),
                                    "vertex " + quote(type.name()) + " and edge "
                                            + outcome.kind().describe() + " would both be filled from the field"
                                            + (shared.size() == 1 ? " " : "s ") + MessageText.allOf(shared))
                            .withHint("if the record only refers to this " + quote(type.name())
                                    + ", add 'lookup_only: true', or list what it does store in 'keep_fields'; if it"
                                    + " has a field of its own, add " + from(shared, name -> "FIELD")
                                    + "; if the field is meant for both, add " + from(shared, name -> name)));
        }
    }

    /** False if the resource lists its input, and neither that list nor a transform gives the level such a field. */
    private boolean mayHave(LevelNode level, String name) {
        if (!(resource.input() instanceof DeclaredInput.FieldList input)) {
            return true;
        }
        List<DeclaredInput.Field> fields = input.fields();
        for (LevelNode inner : level.path()) {
            if (inner.parent() != null) {
                fields = fields.stream()
                        .filter(field -> field.property().name().equals(inner.key()))
                        .findFirst()
                        .map(DeclaredInput.Field::fields)
                        .orElse(null);
            }
            if (fields == null) {
                return true;
            }
        }
        return fields.stream().anyMatch(field -> field.property().name().equals(name))
                || level.steps().transforms().stream()
                        .anyMatch(step -> step instanceof TransformStep.OnKeys
                                || step.written().anyMatch(field -> field.text().equals(name)));
    }

    private void report(VertexProducer maker, Diagnostic error) {
        if (reported.add(maker.place())) {
            diagnostics.report(error);
        }
    }

    private static String from(Collection<String> properties, UnaryOperator<String> field) {
        return "'from: {"
                + MessageText.shorten(properties.stream()
                        .map(name -> name + ": " + field.apply(name))
                        .collect(Collectors.joining(", ")))
                + "}'";
    }
}

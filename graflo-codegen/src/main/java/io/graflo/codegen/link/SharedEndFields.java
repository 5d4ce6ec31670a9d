package io.graflo.codegen.link;

import static io.graflo.codegen.diagnostic.MessageText.quote;

import io.graflo.codegen.diagnostic.Diagnostic;
import io.graflo.codegen.diagnostic.DiagnosticCode;
import io.graflo.codegen.diagnostic.MessageText;
import io.graflo.codegen.model.DeclaredInput;
import io.graflo.codegen.model.ResourceModel;
import io.graflo.codegen.model.StepLocation;
import io.graflo.codegen.model.TransformStep;
import io.graflo.runtime.schema.Identity;
import io.graflo.runtime.schema.Property;
import io.graflo.runtime.schema.VertexType;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Refuses a field that an end of an edge reads without naming it, although it belongs to the edge or the other end.
 * Where a router decides whether there is such an end, only a record can show the fault, and is rejected.
 */
final class SharedEndFields {
    private final ResourceModel resource;
    private final Consumer<Diagnostic> errors;
    private final Set<StepLocation> reported = new HashSet<>();

    /** A fault, which shows in a vertex that has a value for one of the properties. */
    private record Fault(boolean routed, Collection<String> properties, Diagnostic error) {}

    SharedEndFields(ResourceModel resource, Consumer<Diagnostic> errors) {
        this.resource = resource;
        this.errors = errors;
    }

    /** The links, each after those that reject a record for it. */
    List<EdgeLink> resolve(List<EdgeLink> links) {
        List<EdgeLink> resolved = new ArrayList<>();
        for (EdgeLink link : links) {
            for (EndpointPairing pairing : link.refusal() == null ? link.pairings() : List.<EndpointPairing>of()) {
                Map<EdgeLink.Filled, String> causes = new LinkedHashMap<>();
                List.of(EdgeSide.TARGET, EdgeSide.SOURCE).forEach(side -> check(pairing, side, causes));
                causes.forEach((filled, cause) ->
                        resolved.add(link.refusing(List.of(pairing), new EdgeLink.Refusal(false, filled, cause))));
            }
            resolved.add(link);
        }
        return resolved;
    }

    private void check(EndpointPairing pairing, EdgeSide side, Map<EdgeLink.Filled, String> causes) {
        EdgeEndpoint end = pairing.end(side);
        for (VertexProducer maker :
                end.slots().stream().flatMap(slot -> slot.makers().stream()).toList()) {
            VertexType type = maker.slot().type();
            Stream<@Nullable Fault> faults = maker.lookupOnly()
                    ? Stream.of(identityFault(maker, end, pairing.end(side.opposite())))
                    : pairing.encloses(side) || type.identity().mode() == Identity.Mode.BLANK
                            ? Stream.empty()
                            : pairing.relation().outcomes().stream().map(outcome -> propertyFault(maker, outcome));
            faults.filter(Objects::nonNull).forEach(fault -> {
                Diagnostic error = fault.error();
                if (fault.routed() || maker.router() != null) {
                    fault.properties()
                            .forEach(property -> causes.putIfAbsent(
                                    new EdgeLink.Filled(side, type.name(), property),
                                    error.message() + "; " + error.hint()));
                } else if (reported.add(maker.place())) {
                    errors.accept(error);
                }
            });
        }
    }

    /** A reference that reads the other end's identity links track 1 to genre 1. */
    private @Nullable Fault identityFault(VertexProducer maker, EdgeEndpoint end, EdgeEndpoint otherEnd) {
        VertexType type = maker.slot().type();
        Map<String, String> parts = maker.identitySource();
        if (parts.isEmpty()
                || parts.keySet().stream().anyMatch(maker.reading()::names)
                || end.lookups().containsKey(type.name())
                || otherEnd.level() != end.level()
                || otherEnd.anyType()
                || otherEnd.slot().type().name().equals(type.name())) {
            return null;
        }
        for (VertexProducer other : otherEnd.slot().makers()) {
            if (!reported.contains(other.place())
                    && Set.copyOf(other.identitySource().values()).equals(parts.keySet())) {
                return new Fault(
                        other.router() != null,
                        parts.keySet(),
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
            }
        }
        return null;
    }

    /** The price of an invoice line would overwrite the price of its track. A blank vertex is new, and loses nothing. */
    private @Nullable Fault propertyFault(VertexProducer maker, EdgeOutcome outcome) {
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
        if (outcome.kind() == null || shared.isEmpty()) {
            return null;
        }
        return new Fault(
                false,
                shared,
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

    private static String from(Collection<String> properties, UnaryOperator<String> field) {
        return "'from: {"
                + MessageText.shorten(properties.stream()
                        .map(name -> name + ": " + field.apply(name))
                        .collect(Collectors.joining(", ")))
                + "}'";
    }
}

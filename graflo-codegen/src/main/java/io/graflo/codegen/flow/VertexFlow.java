package io.graflo.codegen.flow;

import io.graflo.codegen.diagnostic.Diagnostic;
import io.graflo.codegen.diagnostic.DiagnosticCode;
import io.graflo.codegen.diagnostic.Diagnostics;
import io.graflo.codegen.diagnostic.MessageText;
import io.graflo.codegen.diagnostic.NameSuggestions;
import io.graflo.codegen.diagnostic.SourceSpan;
import io.graflo.codegen.model.FieldMapping;
import io.graflo.codegen.model.PipelineLevel;
import io.graflo.codegen.model.RouterStep;
import io.graflo.codegen.model.SourceToken;
import io.graflo.codegen.model.VertexStep;
import io.graflo.runtime.schema.Identity;
import io.graflo.runtime.schema.Property;
import io.graflo.runtime.schema.VertexType;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks what the vertex steps and routers of one level read from its final view. */
record VertexFlow(KnownFields view, FieldReadChecker reads, ReadNames mentions, Diagnostics diagnostics) {

    void check(PipelineLevel level) {
        level.routers().forEach(this::check);
        List<String> unread = view.isOpen()
                ? List.of()
                : view.names().stream()
                        .filter(mentions.anywhere(level).negate())
                        .toList();
        Set<String> seen = new HashSet<>();
        for (VertexStep step : level.vertices()) {
            readMapped(step.reading());
            VertexType type = mentions.vertex(step.type().text());
            if (type != null) {
                Filling filling = new Filling(type, step.reading(), seen.add(type.name()), step.lookupOnly());
                boolean identified = checkIdentity(filling, step.type().span());
                type.properties()
                        .forEach(property ->
                                checkProperty(filling, property, step.type().span(), identified ? unread : List.of()));
            }
        }
    }

    /** Which route the data takes is unknown, so only what holds for all of them is reported. */
    private void check(RouterStep router) {
        reads.readText(view, router.typeField(), "type_field");
        List<Filling> fillings = new ArrayList<>();
        for (RouterStep.Route route : router.routes()) {
            readMapped(route.reading());
            VertexType type = mentions.vertex(route.type());
            if (type != null) {
                fillings.add(new Filling(type, route.reading(), false, route.lookupOnly()));
            }
        }
        if (!fillings.isEmpty() && reads.declared() && fillings.stream().noneMatch(this::isIdentified)) {
            checkIdentity(fillings.get(0), router.typeField().span());
        }
    }

    private void readMapped(FieldMapping reading) {
        reading.from().forEach((property, field) -> {
            if (!takesBareItem(reading, property)) {
                reads.orReport(view.getWithPairs(field.text()), view, field);
            }
        });
    }

    private boolean takesBareItem(FieldMapping reading, String property) {
        return property.equals(reading.bare()) && view.bare() != null;
    }

    private void checkProperty(Filling filling, Property property, SourceSpan step, List<String> unread) {
        String field = fieldOf(filling, property.name());
        if (field == null
                || (filling.type().identity().generates(property.name())
                        && !filling.reading().names(property.name()))) {
            return;
        }
        SourceToken mapped = filling.reading().from().get(property.name());
        SourceSpan span = mapped != null ? mapped.span() : step;
        String subject = "property '" + property.name() + "' of vertex '"
                + filling.type().name() + "'";
        FieldValue value = view.getWithPairs(field);
        if (value == null) {
            NameSuggestions.nearest(field, mapped == null ? unread : List.of())
                    .ifPresent(near -> diagnostics.report(
                            DiagnosticCode.NOT_A_PROPERTY,
                            span,
                            "nothing fills " + subject + ", and nothing reads the field '" + near + "'",
                            "if they are the same, write from: {" + property.name() + ": " + near + "}"));
        } else if (!value.type().convertsTo(property.type(), property.itemType())) {
            diagnostics.report(value.mismatch(span, field, subject, property));
        } else if (!value.type().mayBeAnyOf(EnumSet.complementOf(EnumSet.of(ValueKind.LIST, ValueKind.MAP)))
                && filling.type().identity().fields().contains(property.name())) {
            diagnostics.report(value.mismatch(
                    span,
                    "field '" + field + "' holds " + value.type().describe() + ", but " + subject
                            + " is part of its identity",
                    true));
        } else {
            Optional.ofNullable(value.enumMismatch(span, field, subject, property))
                    .ifPresent(diagnostics::report);
        }
    }

    private boolean checkIdentity(Filling filling, SourceSpan span) {
        if (isIdentified(filling)) {
            return true;
        }
        Identity identity = filling.type().identity();
        List<String> needed = identity.branches().isEmpty()
                ? identity.fields()
                : identity.branches().stream()
                        .flatMap(branch -> branch.fields().stream())
                        .distinct()
                        .toList();
        List<String> lacking =
                needed.stream().filter(property -> !isFilled(filling, property)).toList();
        Optional<String> renamed = lacking.stream()
                .filter(property -> view.renamed(property) != null)
                .findFirst();
        String vertex = "vertex '" + filling.type().name() + "'";

        String message = lacking.size() == needed.size() || identity.mode() == Identity.Mode.FUNNEL
                ? vertex + " can never get an identity here: nothing fills " + MessageText.oneOf(lacking)
                : "nothing fills " + MessageText.oneOf(lacking) + " of the identity of " + vertex
                        + ", so different vertices would merge";
        Diagnostic diagnostic = new Diagnostic(DiagnosticCode.UNFILLABLE_IDENTITY, span, message);
        String first = renamed.orElse(lacking.get(0));
        SourceToken moved = view.renamed(first);
        Diagnostic explained = FieldReadChecker.explain(diagnostic, view, first);
        String source = Stream.of("../" + first, "$." + first)
                .filter(path -> view.parent() != null && view.get(path) != null && reads.declared())
                .findFirst()
                .orElse("FIELD");
        String line = "write from: {" + first + ": ";
        diagnostics.report(
                view.get(first) != null
                        ? diagnostic.withHint("keep_fields or extraction_scope keeps the step from reading '" + first
                                + "'; " + line + first + "}")
                        : moved != null
                                ? explained.withHint(line + moved.text() + "}")
                                : explained.withHint(line + source + "}"
                                        + (explained.hint() == null ? "" : "; " + explained.hint())));
        return false;
    }

    private boolean isIdentified(Filling filling) {
        Predicate<String> filled = property -> isFilled(filling, property);
        Identity identity = filling.type().identity();
        List<String> parts = identity.mode() == Identity.Mode.HASH
                ? identity.branches().get(0).fields()
                : identity.fields();
        boolean complete = switch (identity.mode()) {
            case NATURAL, HASH -> parts.stream().allMatch(filled);
            case FUNNEL ->
                identity.branches().stream()
                        .anyMatch(branch -> branch.whenAllPresent().stream().allMatch(filled));
            case BLANK, ASSIGNED, SCHEMALESS -> true;
        };
        if (complete) {
            return true;
        }
        boolean partial =
                identity.mode() != Identity.Mode.FUNNEL && parts.stream().anyMatch(filled);
        String id = identity.fields().stream()
                .filter(identity::generates)
                .findFirst()
                .orElse(null);
        // With only a digest or a secondary identity, it still serves as the end of an edge.
        return (id != null && filled.test(id) && (!partial || filling.reading().names(id)))
                || ((!partial || filling.lookupOnly())
                        && filling.type().secondaryIdentities().stream()
                                .anyMatch(
                                        secondary -> secondary.fields().stream().allMatch(filled)));
    }

    /** A mapped property counts as filled, since a missing field has been reported there. */
    private boolean isFilled(Filling filling, String property) {
        String field = fieldOf(filling, property);
        return filling.reading().from().containsKey(property)
                || takesBareItem(filling.reading(), property)
                || (field != null && view.getWithPairs(field) != null);
    }

    private @Nullable String fieldOf(Filling filling, String property) {
        String field = filling.reading().fieldOf(property);
        return field == null && filling.first() && view.mayBeComputed(property) ? property : field;
    }

    /** How one step reads one type. The first step of a type also reads every computed field. */
    private record Filling(VertexType type, FieldMapping reading, boolean first, boolean lookupOnly) {}
}

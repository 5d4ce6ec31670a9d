package io.graflo.codegen.flow;

import static io.graflo.codegen.diagnostic.MessageText.quote;

import io.graflo.codegen.diagnostic.DiagnosticCode;
import io.graflo.codegen.diagnostic.Diagnostics;
import io.graflo.codegen.diagnostic.MessageText;
import io.graflo.codegen.diagnostic.SourceSpan;
import io.graflo.codegen.model.EdgeStep;
import io.graflo.codegen.model.FieldPath;
import io.graflo.codegen.model.GraphModel;
import io.graflo.codegen.model.PipelineLevel;
import io.graflo.codegen.model.ResourceModel;
import io.graflo.codegen.model.SourceToken;
import io.graflo.runtime.schema.EdgeType;
import io.graflo.runtime.schema.Property;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks what edges read. An edge searches many places for a field, and only what holds for all is reported. */
final class EdgeFlow {
    private final Map<List<String>, List<EdgeType>> declarations = new HashMap<>();
    private final ReadNames mentions;
    private final Diagnostics diagnostics;

    EdgeFlow(@Nullable GraphModel graph, ReadNames mentions, Diagnostics diagnostics) {
        this.mentions = mentions;
        this.diagnostics = diagnostics;
        if (graph != null) {
            graph.schema()
                    .edges()
                    .forEach(edge -> declarations
                            .computeIfAbsent(endsOf(edge), ends -> new ArrayList<>())
                            .add(edge));
        }
    }

    void check(PipelineLevel level, KnownFields view, FieldReadChecker reads) {
        for (EdgeStep step : level.edges()) {
            SourceToken field = step.relationField();
            if (field != null
                    && (FieldPath.of(field.text()) instanceof FieldPath.Outer || !isAround(view, field.text()))) {
                reads.read(view, field);
            }
            if (level.descends().isEmpty()
                    && !step.source().isRole()
                    && !step.target().isRole()
                    && step.weights().isEmpty()) {
                List<String> ends = List.of(
                        step.source().name().text(), step.target().name().text());
                step.properties().forEach(property -> checkProperty(view, ends, property.property(), property.span()));
                declarationOf(step, ends)
                        .ifPresent(edge -> edge.properties()
                                .forEach(property -> checkProperty(
                                        view, ends, property, step.place().span())));
            }
        }
    }

    /** Checks the edges that a flat resource without edge steps certainly infers. */
    void checkInferred(ResourceModel resource, KnownFields view) {
        PipelineLevel level = resource.pipeline();
        if (!level.descends().isEmpty()
                || !level.edges().isEmpty()
                || !resource.extraWeights().isEmpty()) {
            return;
        }
        Set<String> made =
                level.vertices().stream().map(step -> step.type().text()).collect(Collectors.toSet());
        for (ResourceModel.Inferred inferred : resource.inferred()) {
            EdgeType edge = inferred.edge();
            if (made.contains(edge.source())
                    && made.contains(edge.target())
                    && !Objects.equals(edge.source(), edge.target())) {
                edge.properties()
                        .forEach(property -> checkProperty(
                                view, endsOf(edge), property, resource.name().span()));
            }
        }
    }

    /** Reports each part of an edge's identity that no level of a declared input, no end and no weight has. */
    void checkIdentities(ResourceModel resource, KnownFields view) {
        List<PipelineLevel> levels = withInner(resource.pipeline()).toList();
        List<EdgeStep> steps =
                levels.stream().flatMap(level -> level.edges().stream()).toList();
        if (!resource.extraWeights().isEmpty()) {
            return;
        }
        for (EdgeStep step : steps) {
            if (!step.source().isRole()
                    && !step.target().isRole()
                    && step.weights().isEmpty()) {
                declarationOf(
                                step,
                                List.of(
                                        step.source().name().text(),
                                        step.target().name().text()))
                        .ifPresent(
                                edge -> checkIdentity(edge, view, step.place().span()));
            }
        }
        Set<String> made = levels.stream()
                .flatMap(level -> level.vertices().stream())
                .map(step -> step.type().text())
                .collect(Collectors.toSet());
        resource.inferred().stream()
                .map(ResourceModel.Inferred::edge)
                .filter(edge -> steps.isEmpty()
                        && made.containsAll(endsOf(edge))
                        && !Objects.equals(edge.source(), edge.target()))
                .forEach(edge -> checkIdentity(edge, view, resource.name().span()));
    }

    private void checkIdentity(EdgeType edge, KnownFields top, SourceSpan span) {
        for (String part : edge.identities().isEmpty() ? List.<String>of() : edge.keyProperties()) {
            if (!part.equals("relation")
                    && endsOf(edge).stream().map(mentions::vertex).allMatch(end -> end != null && end.indexOf(part) < 0)
                    && top.withDescendants()
                            .allMatch(view -> view.getWithPairs(part) == null
                                    && view.arrival().get(part) == null)) {
                diagnostics.report(
                        DiagnosticCode.UNFILLABLE_IDENTITY,
                        span,
                        "nothing fills " + quote(part) + ", which is part of the identity of the edge from '"
                                + edge.source() + "' to '" + edge.target() + "'",
                        "add " + quote(part) + " to 'input', or write rename: {FIELD: " + MessageText.shorten(part)
                                + "}");
            }
        }
    }

    private static Stream<PipelineLevel> withInner(PipelineLevel level) {
        return Stream.concat(
                Stream.of(level), level.descends().stream().flatMap(descend -> withInner(descend.level())));
    }

    /** An edge sees the levels around its own as they were before their transforms. */
    private static boolean isAround(KnownFields view, String name) {
        return view.withDescendants().anyMatch(inner -> inner.getWithPairs(name) != null)
                || Stream.iterate(view.parent(), Objects::nonNull, KnownFields::parent)
                        .anyMatch(outer -> outer.arrival().get(name) != null);
    }

    private Optional<EdgeType> declarationOf(EdgeStep step, List<String> ends) {
        List<EdgeType> declared = declarations.getOrDefault(ends, List.of());
        SourceToken relation = step.relation();
        if (step.relationField() != null || step.relationFromKey()) {
            return Optional.empty();
        }
        return declared.stream()
                .filter(edge -> relation == null
                        ? declared.size() == 1
                        : relation.text().equals(edge.relation()))
                .findFirst();
    }

    private void checkProperty(KnownFields view, List<String> ends, Property property, SourceSpan span) {
        FieldValue value = view.getWithPairs(property.name());
        if (value != null
                && ends.stream()
                        .map(mentions::vertex)
                        .allMatch(end -> end != null && end.indexOf(property.name()) < 0)) {
            String subject = "property '" + property.name() + "' of the edge from '" + ends.get(0) + "' to '"
                    + ends.get(1) + "'";
            Optional.ofNullable(
                            value.type().convertsTo(property.type(), property.itemType())
                                    ? value.enumMismatch(span, property.name(), subject, property)
                                    : value.mismatch(span, property.name(), subject, property))
                    .ifPresent(diagnostics::report);
        }
    }

    private static List<String> endsOf(EdgeType edge) {
        return List.of(Objects.requireNonNull(edge.source()), Objects.requireNonNull(edge.target()));
    }
}

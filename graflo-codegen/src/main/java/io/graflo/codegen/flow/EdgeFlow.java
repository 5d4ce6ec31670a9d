package io.graflo.codegen.flow;

import io.graflo.codegen.diagnostic.Diagnostics;
import io.graflo.codegen.diagnostic.Span;
import io.graflo.codegen.model.EdgeStep;
import io.graflo.codegen.model.GraphModel;
import io.graflo.codegen.model.Level;
import io.graflo.codegen.model.ResourceModel;
import io.graflo.codegen.model.Token;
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
    private final Mentions mentions;
    private final Diagnostics diagnostics;

    EdgeFlow(@Nullable GraphModel graph, Mentions mentions, Diagnostics diagnostics) {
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

    /** The views around this one are still as they are before their transforms, which is how an edge sees them. */
    void check(Level level, View view, Reads reads) {
        for (EdgeStep step : level.edges()) {
            Token field = step.relationField();
            if (field != null && !isAround(view, field.text())) {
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
    void checkInferred(ResourceModel resource, View view) {
        Level level = resource.pipeline();
        if (!level.descends().isEmpty()
                || !level.edges().isEmpty()
                || !resource.extraWeights().isEmpty()) {
            return;
        }
        Set<String> made =
                level.vertices().stream().map(step -> step.type().text()).collect(Collectors.toSet());
        for (EdgeType edge : resource.inferred()) {
            if (made.contains(edge.source())
                    && made.contains(edge.target())
                    && !Objects.equals(edge.source(), edge.target())) {
                edge.properties()
                        .forEach(property -> checkProperty(
                                view, endsOf(edge), property, resource.name().span()));
            }
        }
    }

    private static boolean isAround(View view, String name) {
        return view.withDescendants().anyMatch(inner -> inner.getWithPairs(name) != null)
                || Stream.iterate(view.parent(), Objects::nonNull, View::parent)
                        .anyMatch(outer -> outer.get(name) != null);
    }

    private Optional<EdgeType> declarationOf(EdgeStep step, List<String> ends) {
        List<EdgeType> declared = declarations.getOrDefault(ends, List.of());
        Token relation = step.relation();
        if (step.relationField() != null || step.relationFromKey()) {
            return Optional.empty();
        }
        return declared.stream()
                .filter(edge -> relation == null
                        ? declared.size() == 1
                        : relation.text().equals(edge.relation()))
                .findFirst();
    }

    private void checkProperty(View view, List<String> ends, Property property, Span span) {
        Value value = view.getWithPairs(property.name());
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

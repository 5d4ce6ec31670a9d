package io.graflo.codegen.link;

import io.graflo.codegen.diagnostic.DiagnosticCode;
import io.graflo.codegen.diagnostic.Diagnostics;
import io.graflo.codegen.model.EdgeStep;
import io.graflo.codegen.model.GraphModel;
import io.graflo.codegen.model.ResourceModel;
import io.graflo.codegen.model.VertexWeight;
import io.graflo.runtime.schema.EdgeType;
import io.graflo.runtime.schema.Property;
import io.graflo.runtime.schema.PropertyType;
import io.graflo.runtime.schema.Schema;
import io.graflo.runtime.schema.VertexType;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Decides where a pairing's relation comes from, and which edge type and properties each relation leads to. */
record RelationResolver(
        GraphModel graph,
        Map<String, VertexType> vertices,
        EdgeKinds kinds,
        ResourceModel resource,
        Diagnostics diagnostics) {

    /**
     * Null if the pairing can give no edge.
     *
     * @param types null for ends of any type
     */
    @Nullable
    RelationRule of(
            EdgeStep step,
            boolean inferred,
            EdgeEndpoint source,
            EdgeEndpoint target,
            @Nullable TypePair types,
            boolean routed) {
        String field =
                step.relationField() == null ? null : step.relationField().text();
        String fixed = step.relation() == null ? null : step.relation().text();
        if (field == null && fixed == null && !step.relationFromKey() && graph.relationFromData()) {
            field = kinds.exactly(types, null) == null ? null : "relation";
        }
        List<EdgeType> declared = kinds.declaredBetween(types);
        if (fixed == null && field == null && !inferred && declared.size() == 1) {
            fixed = declared.get(0).relation();
        }
        RelationRule.Label key = null;
        boolean required = false;
        if (step.relationFromKey()) {
            EdgeSide side = source.labelCount() > target.labelCount() ? EdgeSide.SOURCE : EdgeSide.TARGET;
            EdgeEndpoint end = side == EdgeSide.SOURCE ? source : target;
            if (end.labelCount() == 0) {
                required = true;
                fixed = null;
            } else {
                List<LevelNode> levels = end.labelledLevels();
                String label = end.slot().role() != null
                        ? end.slot().role()
                        : levels.get(levels.size() - 1).key();
                if (label == null) {
                    key = new RelationRule.Label(side, levels.get(levels.size() - 1));
                } else if (!label.isEmpty()) {
                    fixed = label.replace('-', '_');
                }
            }
        }
        Ends ends = new Ends(step, source, target, types, routed);
        if (field == null && key == null) {
            return required ? null : new RelationRule(null, null, fixed, false, Map.of(), outcome(ends, fixed, false));
        }
        Map<String, EdgeOutcome> cases = new LinkedHashMap<>();
        specialRelations(step, types).forEach(name -> cases.put(name, outcome(ends, name, true)));
        return new RelationRule(field, key, fixed, required, cases, outcome(ends, null, true));
    }

    /** Holds the properties of a step that pairs nothing against the declaration of the edge that it names. */
    void checkIdle(EdgeStep step) {
        TypePair types =
                new TypePair(step.source().name().text(), step.target().name().text());
        List<EdgeType> declared = kinds.declaredBetween(types);
        String implied = declared.size() == 1 ? declared.get(0).relation() : null;
        EdgeKind kind = kinds.declarationOf(
                types, step.relation() == null ? implied : step.relation().text());
        if (kind != null && !step.source().isRole() && !step.target().isRole()) {
            searched(kind, step);
        }
    }

    /** The relations that are declared, have a declared inverse, or have weights of their own. */
    private Set<String> specialRelations(EdgeStep step, @Nullable TypePair types) {
        Set<@Nullable String> names = new LinkedHashSet<>();
        kinds.declaredBetween(types).forEach(edge -> names.add(edge.relation()));
        if (step.emitInverse() && types != null) {
            kinds.declaredBetween(types.reversed()).stream()
                    .filter(edge -> edge.relation() != null)
                    .forEach(edge -> names.add(graph.inverses().get(edge.relation())));
        }
        extraWeights(types).forEach(extra -> names.add(extra.relation()));
        names.remove(null);
        return names;
    }

    private EdgeOutcome outcome(Ends ends, @Nullable String relation, boolean fromData) {
        EdgeStep step = ends.step;
        EdgeKind kind = kinds.declarationOf(ends.types, relation);
        if (kind == null && step.strict()) {
            return new EdgeOutcome(null, List.of(), List.of(), null, false);
        } else if (kind == null) {
            kind = ends.routed
                    ? kinds.undeclared(null, null)
                    : kinds.undeclared(ends.types, fromData ? null : relation);
        }
        if (kind.declaration().relation() == null && (fromData || relation != null)) {
            kind.addRelation();
        }
        List<Property> searched = searched(kind, step);
        List<VertexWeight> weights = weights(ends, relation);
        EdgeKind inverse = inverse(ends, relation);
        addWeights(kind, weights);
        addLookups(kind, ends.source, ends.target);
        if (inverse != null) {
            searched.forEach(property -> inverse.addCopied(property.name(), property));
            addWeights(inverse, weights);
            addLookups(inverse, ends.target, ends.source);
        }
        return new EdgeOutcome(
                kind, searched, weights, inverse, graph.schema().edgesOnDuplicate() == Schema.OnDuplicate.IGNORE);
    }

    private List<Property> searched(EdgeKind kind, EdgeStep step) {
        Map<String, Property> searched = new LinkedHashMap<>();
        kind.declaration().properties().forEach(property -> searched.put(property.name(), property));
        for (EdgeStep.StepProperty own : step.properties()) {
            Property property = own.property();
            searched.merge(
                    property.name(), property, (known, other) -> known.type() == PropertyType.ANY ? other : known);
            Property contradicted = kind.addSearched(property);
            if (contradicted != null) {
                diagnostics.report(
                        DiagnosticCode.CONFLICTING_TYPES,
                        own.span(),
                        "property '" + property.name() + "' of edge " + kind.describe() + " is "
                                + typeName(property) + " here, but " + typeName(contradicted)
                                + " in the schema or in an earlier step",
                        "give it one type, or leave the type out here");
            }
        }
        return List.copyOf(searched.values());
    }

    private List<VertexWeight> weights(Ends ends, @Nullable String relation) {
        return Stream.concat(
                        ends.step.weights().stream(),
                        extraWeights(ends.types)
                                .filter(extra -> extra.relation() == null
                                        || extra.relation().equals(relation))
                                .flatMap(extra -> extra.weights().stream()))
                .filter(weight -> vertices.containsKey(weight.type().text()))
                .toList();
    }

    private Stream<ResourceModel.ExtraWeights> extraWeights(@Nullable TypePair types) {
        return resource.extraWeights().stream()
                .filter(extra -> new TypePair(extra.source(), extra.target()).equals(types));
    }

    private @Nullable EdgeKind inverse(Ends ends, @Nullable String relation) {
        String name =
                ends.step.emitInverse() && relation != null ? graph.inverses().get(relation) : null;
        return name == null || ends.types == null ? null : kinds.exactly(ends.types.reversed(), name);
    }

    private void addWeights(EdgeKind kind, List<VertexWeight> weights) {
        for (VertexWeight weight : weights) {
            VertexType type = Objects.requireNonNull(vertices.get(weight.type().text()));
            weight.copies().forEach((name, from) -> {
                int index = type.indexOf(from);
                if (index >= 0) {
                    kind.addCopied(name, type.properties().get(index));
                }
            });
        }
    }

    private static void addLookups(EdgeKind kind, EdgeEndpoint source, EdgeEndpoint target) {
        if (hasLookup(source)) {
            kind.addLookup(EdgeSide.SOURCE);
        }
        if (hasLookup(target)) {
            kind.addLookup(EdgeSide.TARGET);
        }
    }

    private static boolean hasLookup(EdgeEndpoint end) {
        return end.slots().stream()
                .anyMatch(slot -> end.lookups().containsKey(slot.type().name()));
    }

    private static String typeName(Property property) {
        return property.itemType() == null ? property.type().name() : "a LIST of " + property.itemType();
    }

    private record Ends(
            EdgeStep step,
            EdgeEndpoint source,
            EdgeEndpoint target,
            @Nullable TypePair types,
            boolean routed) {}
}

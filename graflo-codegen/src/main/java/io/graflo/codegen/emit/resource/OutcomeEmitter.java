package io.graflo.codegen.emit.resource;

import io.graflo.codegen.emit.type.EdgeClass;
import io.graflo.codegen.emit.type.GeneratedTypes;
import io.graflo.codegen.emit.type.VertexClass;
import io.graflo.codegen.java.CodeSnippet;
import io.graflo.codegen.java.JavaLiterals;
import io.graflo.codegen.java.JavaNames;
import io.graflo.codegen.java.NameAllocator;
import io.graflo.codegen.java.StatementBlock;
import io.graflo.codegen.link.EdgeKind;
import io.graflo.codegen.link.EdgeOutcome;
import io.graflo.codegen.link.EdgeSide;
import io.graflo.codegen.model.VertexWeight;
import io.graflo.codegen.plan.EdgeLoop;
import io.graflo.runtime.Drop;
import io.graflo.runtime.cast.Identities;
import io.graflo.runtime.cast.PropertyMapping;
import io.graflo.runtime.input.Fields;
import io.graflo.runtime.schema.Property;
import io.graflo.runtime.schema.PropertyType;
import io.graflo.runtime.schema.VertexType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes the statements that make an edge of one type from a pair, with its properties and its inverse. */
final class OutcomeEmitter {
    private final ClassMembers members;
    private final EdgeBodyEmitter body;
    private final EdgeLoop loop;
    private final EdgeOutcome outcome;
    private final NameAllocator locals;
    private final CodeSnippet source;
    private final CodeSnippet target;
    private final StatementBlock block = new StatementBlock();

    OutcomeEmitter(
            ClassMembers members,
            EdgeBodyEmitter body,
            EdgeLoop loop,
            EdgeOutcome outcome,
            NameAllocator locals,
            CodeSnippet source,
            CodeSnippet target) {
        this.members = members;
        this.body = body;
        this.loop = loop;
        this.outcome = outcome;
        this.locals = locals;
        this.source = source;
        this.target = target;
    }

    /** @param counts whether the pair is yet to be counted against the limit on edges */
    StatementBlock statements(CodeSnippet relation, boolean counts) {
        if (outcome.kind() == null) {
            return block.statement(
                    "cast.drop($T.UNDECLARED_EDGE, $L)",
                    Drop.Cause.class,
                    JavaLiterals.string(loop.link().label()));
        }
        EdgeClass edge = members.types.edge(outcome.kind());
        Map<String, Known> values = properties(edge);
        checkKey(edge, values);
        emit(construct(edge, EdgeSide.SOURCE, EdgeSide.TARGET, relation, values), counts);
        if (outcome.inverse() != null) {
            emit(
                    construct(
                            members.types.edge(outcome.inverse()), EdgeSide.TARGET, EdgeSide.SOURCE, relation, values),
                    true);
        }
        return block;
    }

    private void emit(CodeSnippet edge, boolean counts) {
        if (counts) {
            block.statement("cast.emit($L,$W$L)", body.step(), edge);
        } else {
            block.statement("cast.emit($L)", edge);
        }
    }

    /**
     * An edge with a failed part in its key would merge with others, and stay beside the edge that a replay gives. Where
     * stores keep the first edge, a replay could mend none of its properties.
     */
    private void checkKey(EdgeClass edge, Map<String, Known> values) {
        List<CodeSnippet> broken = new ArrayList<>();
        List<String> key = edge.type().keyProperties();
        for (Property property : outcome.searched()) {
            String name = property.name();
            Known value = values.get(name);
            if (value == null || !(key.contains(name) || outcome.keepsFirst())) {
                continue;
            }
            CodeSnippet field = body.field(name);
            if (value.code().type() == null) {
                broken.add(CodeSnippet.of("$T.isBroken($L, $L)", Identities.class, value.code(), field));
            }
            if (!edge.type().identities().isEmpty()
                    && key.contains(name)
                    && loop.expected().contains(name)
                    && isOnlySearched(name)) {
                block.statement(
                        "cast.noteSeen($L, $L != $T.MISSING)",
                        members.expected(
                                loop.link().level().location(),
                                List.of(name),
                                edge.kind().describe() + "." + name),
                        field,
                        Fields.class);
            }
        }
        if (!broken.isEmpty()) {
            block.begin("if ($L)", CodeSnippet.any(broken))
                    .statement("$L", conversions(edge).drop(Drop.Cause.BROKEN_EDGE_KEY))
                    .statement("return")
                    .end();
        }
    }

    /** Whether neither an end nor a weight can give the property. */
    private boolean isOnlySearched(String name) {
        return Stream.of(EdgeSide.values())
                        .allMatch(side -> endProperty(side, name).isEmpty())
                && outcome.weights().stream()
                        .noneMatch(weight -> weight.copies().containsKey(name));
    }

    /** Declares a variable for each property that this step can give a value. */
    private Map<String, Known> properties(EdgeClass edge) {
        Map<String, List<Known>> weighted = weights();
        Map<String, Property> searched = new HashMap<>();
        outcome.searched().forEach(property -> searched.put(property.name(), property));
        PropertyConversionWriter conversions = conversions(edge);
        Map<String, Known> values = new HashMap<>();
        for (int i = 0; i < edge.accessors().size(); i++) {
            Property declared = edge.type().properties().get(i);
            String name = declared.name();
            // Where steps disagree about an undeclared edge's property, each converts to its own type.
            Property property = declared.type() == PropertyType.ANY ? searched.getOrDefault(name, declared) : declared;
            List<Known> copies = weighted.getOrDefault(name, List.of());
            List<CodeSnippet> candidates =
                    new ArrayList<>(copies.stream().map(Known::code).toList());
            if (searched.containsKey(name)) {
                addSearched(name, candidates);
            }
            if (!candidates.isEmpty()) {
                CodeSnippet value = copies.size() == 1 && candidates.size() == 1
                        ? copies.get(0).as(property, conversions)
                        : conversions.of(property, firstNotNull(candidates));
                if (value.type() != null) {
                    // It is a parameter that needs no conversion, and so cannot have failed.
                    values.put(name, new Known(property, value));
                    continue;
                }
                String variable = locals.claim(edge.accessors().get(i));
                block.statement("$T $L = $L", GeneratedTypes.of(property), variable, value);
                values.put(name, new Known(property, CodeSnippet.of("$L", variable)));
            }
        }
        return values;
    }

    /** An end's property comes first, unless it holds something other than the field of its name or the search has it. */
    private void addSearched(String name, List<CodeSnippet> candidates) {
        List<CodeSnippet> mapped = new ArrayList<>();
        for (EdgeSide side : List.of(EdgeSide.TARGET, EdgeSide.SOURCE)) {
            if (!loop.pairing().yieldsToNested(side, name)) {
                endProperty(side, name)
                        .ifPresent(loop.pairing().end(side).replaces(name) ? mapped::add : candidates::add);
            }
        }
        candidates.add(
                mapped.isEmpty()
                        ? body.field(name)
                        : CodeSnippet.of("$T.orElse($L,$W$L)", Fields.class, body.field(name), firstNotNull(mapped)));
    }

    /** Declares the vertex that each weight copies from. For each property, the later weights come first. */
    private Map<String, List<Known>> weights() {
        Map<String, List<Known>> copies = new HashMap<>();
        for (VertexWeight weight : outcome.weights()) {
            VertexClass type = members.types.vertex(weight.type().text());
            String vertex = locals.claim(JavaNames.member(weight.type().text()));
            block.statement("$T $L = $L", type.name(), vertex, weighed(weight, type));
            weight.copies().forEach((name, from) -> {
                int index = type.type().indexOf(from);
                if (index >= 0) {
                    CodeSnippet value = CodeSnippet.compound(
                            "$1L == null ? null : $1L.$2L()",
                            vertex,
                            type.accessors().get(index));
                    copies.computeIfAbsent(name, key -> new ArrayList<>())
                            .add(0, new Known(type.type().properties().get(index), value));
                }
            });
        }
        return copies;
    }

    private CodeSnippet weighed(VertexWeight weight, VertexClass type) {
        CodeSnippet chosen = body.pick(weight).orElse(CodeSnippet.of("null"));
        for (EdgeSide side : List.of(EdgeSide.TARGET, EdgeSide.SOURCE)) {
            VertexType endType = loop.pairing().end(side).type();
            if (endType == null || endType.name().equals(weight.type().text())) {
                CodeSnippet vertex = endType != null ? end(side) : CodeSnippet.of("$L", locals.claim("candidate"));
                List<CodeSnippet> tests =
                        new ArrayList<>(new FilterEmitter(members, false).weightFilter(weight, type, vertex));
                if (endType == null) {
                    tests.add(0, CodeSnippet.compound("$L instanceof $T $L", end(side), type.name(), vertex));
                }
                chosen = tests.isEmpty()
                        ? vertex
                        : CodeSnippet.compound("$L ? $L :$W$L", CodeSnippet.all(tests), vertex, chosen);
            }
        }
        return chosen;
    }

    private Optional<CodeSnippet> endProperty(EdgeSide side, String name) {
        return propertyOf(members, loop.pairing().end(side).type(), end(side), name);
    }

    /** That property of a vertex, if its type has it or is known only at run time. */
    static Optional<CodeSnippet> propertyOf(
            ClassMembers members, @Nullable VertexType type, CodeSnippet vertex, String name) {
        if (type == null) {
            return Optional.of(
                    CodeSnippet.of("$T.property($L, $L)", Identities.class, vertex, JavaLiterals.string(name)));
        }
        return Optional.ofNullable(members.types.vertex(type.name()).accessor(name))
                .map(accessor -> CodeSnippet.of("$L.$L()", vertex, accessor));
    }

    private CodeSnippet construct(
            EdgeClass edge, EdgeSide from, EdgeSide to, CodeSnippet relation, Map<String, Known> values) {
        List<CodeSnippet> arguments = new ArrayList<>(List.of(end(from), end(to)));
        if (edge.kind().carriesRelation()) {
            arguments.add(relation);
        }
        if (edge.kind().carriesLookup(EdgeSide.SOURCE)) {
            arguments.add(body.lookup(from, end(from)));
        }
        if (edge.kind().carriesLookup(EdgeSide.TARGET)) {
            arguments.add(body.lookup(to, end(to)));
        }
        for (Property property : edge.type().properties()) {
            Known value = values.get(property.name());
            arguments.add(value == null ? CodeSnippet.of("null") : value.as(property, conversions(edge)));
        }
        return CodeSnippet.of("new $T($L)", edge.name(), CodeSnippet.list(arguments));
    }

    private PropertyConversionWriter conversions(EdgeClass edge) {
        return new PropertyConversionWriter(
                members,
                edge.kind().describe(),
                loop.link().place(),
                edge.kind().describe(),
                Map.of());
    }

    private CodeSnippet end(EdgeSide side) {
        return side == EdgeSide.SOURCE ? source : target;
    }

    /** A call, since a conditional between boxes of two number types would unbox them. */
    private static CodeSnippet firstNotNull(List<CodeSnippet> values) {
        return values.size() == 1
                ? values.get(0)
                : CodeSnippet.of(
                        "$T.either($L,$W$L)",
                        PropertyMapping.class,
                        values.get(0),
                        firstNotNull(values.subList(1, values.size())));
    }

    /** An expression whose values are those of a property. */
    private record Known(Property type, CodeSnippet code) {
        CodeSnippet as(Property wanted, PropertyConversionWriter conversions) {
            return wanted.type() == PropertyType.ANY || EdgeKind.sameType(type, wanted)
                    ? code
                    : conversions.of(wanted, code);
        }
    }
}

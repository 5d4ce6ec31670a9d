package io.graflo.codegen.emit.resource;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import io.graflo.codegen.java.CodeSnippet;
import io.graflo.codegen.java.CommentText;
import io.graflo.codegen.java.JavaLiterals;
import io.graflo.codegen.java.JavaNames;
import io.graflo.codegen.java.NameAllocator;
import io.graflo.codegen.java.StatementBlock;
import io.graflo.codegen.link.EdgeEndpoint;
import io.graflo.codegen.link.EdgeLink;
import io.graflo.codegen.link.EdgeOutcome;
import io.graflo.codegen.link.EdgeSide;
import io.graflo.codegen.link.RelationRule;
import io.graflo.codegen.model.EdgeStep;
import io.graflo.codegen.model.SourceToken;
import io.graflo.codegen.model.VertexWeight;
import io.graflo.codegen.plan.EdgeLoop;
import io.graflo.codegen.plan.FailureSite;
import io.graflo.codegen.plan.ObjectShape;
import io.graflo.runtime.Drop;
import io.graflo.runtime.Failure;
import io.graflo.runtime.schema.Lookup;
import io.graflo.runtime.schema.VertexType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** Writes what a pair becomes: it settles the relation, and hands over to the edge type that goes with it. */
final class EdgeBodyEmitter {
    /** More relations than this take a chain of switches, each in a method of its own. */
    private static final int MAX_CASES = 24;

    private final ClassMembers members;
    private final EdgeLoop loop;
    private final RelationRule relation;
    private final NameAllocator locals;
    private final Map<String, ParameterSpec> fields = new LinkedHashMap<>();
    /** What stands for the searched fields in statements that get no method of their own. */
    private final Map<String, CodeSnippet> inPlace = new HashMap<>();

    private final Map<VertexWeight, ParameterSpec> picks = new LinkedHashMap<>();

    EdgeBodyEmitter(ClassMembers members, EdgeLoop loop) {
        this.members = members;
        this.loop = loop;
        relation = loop.pairing().relation();
        locals = members.locals("source", "target", "relation", "relationField", "fromKey", "cast");
        loop.searches().keySet().forEach(name -> fields.put(name, parameter(ClassName.OBJECT, name + " field")));
        loop.picks().forEach((weight, refs) -> {
            if (!refs.isEmpty()) {
                String type = weight.type().text();
                picks.put(weight, parameter(members.types.vertexName(type), "first " + type));
            }
        });
    }

    /**
     * The statements for one pair.
     *
     * @param arguments the relation's field and the name that its key gives, if it has them, then the loop's searches and picks
     */
    CodeSnippet statements(CodeSnippet source, CodeSnippet target, List<CodeSnippet> arguments) {
        EdgeOutcome fixed = relation.otherwise();
        boolean fromKeyAlone = relation.key() != null
                && relation.field() == null
                && relation.cases().isEmpty()
                && relation.fixed() == null
                && !relation.required();
        List<CodeSnippet> searched = fromKeyAlone ? arguments.subList(1, arguments.size()) : arguments;
        if ((fromKeyAlone || !relation.isFromData())
                && fixed.kind() != null
                && fixed.weights().isEmpty()
                && picks.isEmpty()
                && searched.stream().allMatch(argument -> argument.type() != null)) {
            // A conversion declares a variable and may return, so only an edge that needs none is made in place.
            List.copyOf(fields.keySet()).forEach(name -> inPlace.put(name, searched.get(inPlace.size())));
            StatementBlock direct = new OutcomeEmitter(members, this, loop, fixed, locals.nested(), source, target)
                    .statements(fromKeyAlone ? arguments.get(0) : fixedName(), loop.counts());
            inPlace.clear();
            if (arguments.isEmpty() || direct.isSingle()) {
                return direct.build();
            }
        }
        Iterator<CodeSnippet> searches = arguments.listIterator(arguments.size() - picks.size() - fields.size());
        fields.replaceAll((name, field) -> {
            CodeSnippet found = searches.next();
            boolean fits = relation.outcomes().stream()
                    .flatMap(outcome -> outcome.searched().stream())
                    .allMatch(property -> !property.name().equals(name) || ObjectShape.fits(found.type(), property));
            return fits
                    ? parameter(found.fieldType(), name)
                    : ParameterSpec.builder(found.fieldType(), field.name()).build();
        });
        List<ParameterSpec> leading = new ArrayList<>();
        if (relation.field() != null) {
            leading.add(ParameterSpec.builder(Object.class, "relationField").build());
        }
        if (relation.key() != null) {
            leading.add(ParameterSpec.builder(String.class, relation.field() == null ? "relation" : "fromKey")
                    .build());
        }
        CodeSnippet body = relation.isFromData()
                ? new StatementBlock()
                        .add(relationName())
                        .add(dispatch(List.copyOf(relation.cases().keySet())))
                        .build()
                : outcome(fixed, fixedName());
        List<CodeSnippet> all = new ArrayList<>(List.of(source, target));
        all.addAll(arguments);
        StatementBlock block = new StatementBlock();
        if (loop.counts()) {
            block.statement("cast.countEdge($L)", step());
        }
        return block.statement("$L($L,$Wcast)", helper("link", parameters(leading), body), CodeSnippet.list(all))
                .build();
    }

    /** The constant that names the edge step in a rejection. */
    CodeBlock step() {
        EdgeLink link = loop.link();
        SourceToken named = link.step().relation();
        String label = link.label() + (named == null || link.refusal() != null ? "" : ", " + named.text());
        List<String> inputs = relation.field() == null ? List.of() : List.of(relation.field());
        return members.step(
                new FailureSite(Failure.Kind.DOCUMENT, link.place(), label, inputs, List.of()),
                "link " + link.label().replace("->", "to"));
    }

    /** How an edge refers to that end: a {@code Lookup}, or null for its identity. */
    CodeSnippet lookup(EdgeSide side, CodeSnippet vertex) {
        EdgeEndpoint end = loop.pairing().end(side);
        TypeName type = ClassName.get(Lookup.class);
        if (end.anyType() && !end.lookups().isEmpty()) {
            Map<String, CodeBlock> lookups = new HashMap<>();
            end.lookups().forEach((name, lookup) -> lookups.put(name, members.descriptors.of(lookup)));
            return CodeSnippet.of("$L.get($L.vertexType())", members.constants.map(type, "lookups", lookups), vertex);
        }
        Lookup lookup = end.lookups().get(end.slot().type().name());
        return lookup == null
                ? CodeSnippet.of("null")
                : CodeSnippet.of(
                        "$L",
                        members.constants.add(
                                type, "by " + String.join(" ", lookup.fields()), members.descriptors.of(lookup)));
    }

    /** The parameter with what the search found for a property. */
    CodeSnippet field(String property) {
        ParameterSpec field = Objects.requireNonNull(fields.get(property));
        return inPlace.getOrDefault(
                property,
                CodeSnippet.of("$N", field).typed(field.type().equals(ClassName.OBJECT) ? null : field.type()));
    }

    /** The parameter with the vertex that a weight falls back on, if it has one. */
    Optional<CodeSnippet> pick(VertexWeight weight) {
        return Optional.ofNullable(picks.get(weight)).map(parameter -> CodeSnippet.of("$N", parameter));
    }

    private CodeSnippet relationName() {
        StatementBlock block = new StatementBlock();
        CodeSnippet unnamed = CodeSnippet.of("relation == null");
        if (relation.field() != null) {
            block.statement("$T relation = $L.relation(relationField)", String.class, step());
            translate(block);
            if (relation.key() != null) {
                block.when(unnamed, "relation = fromKey");
            }
        }
        if (relation.required()) {
            block.when(unnamed, "return");
        } else if (relation.fixed() != null) {
            block.when(unnamed, "relation = $L", fixedName());
        }
        return block.build();
    }

    private void translate(StatementBlock block) {
        EdgeStep step = loop.link().step();
        if (step.relationMap().isEmpty() && !step.relationMapOnly()) {
            return;
        }
        Map<String, CodeBlock> entries = new HashMap<>();
        step.relationMap().forEach((value, name) -> entries.put(value, JavaLiterals.string(name)));
        CodeBlock map = members.constants.map(ClassName.get(String.class), "relations", entries);
        block.begin("if (relation != null)");
        if (step.relationMapOnly()) {
            block.statement("relation = $L.get(relation)", map)
                    .begin("if (relation == null)")
                    .statement(
                            "cast.dropValue($T.UNMAPPED_RELATION, $L, relationField)",
                            Drop.Cause.class,
                            JavaLiterals.scalar(relation.field()))
                    .statement("return")
                    .end();
        } else {
            block.statement("relation = $L.getOrDefault(relation, relation)", map);
        }
        block.end();
    }

    private CodeSnippet dispatch(List<String> names) {
        CodeSnippet name = CodeSnippet.of("relation");
        if (names.isEmpty()) {
            return outcome(relation.otherwise(), name);
        }
        int count = fields.size() > 40 ? Math.min(names.size(), 8) : Math.min(names.size(), MAX_CASES);
        StatementBlock block = new StatementBlock().begin("switch (relation == null ? \"\" : relation)");
        for (String special : names.subList(0, count)) {
            EdgeOutcome outcome = Objects.requireNonNull(relation.cases().get(special));
            block.statement("case $L -> $L", JavaLiterals.string(special), handOver(special, outcome(outcome, name)));
        }
        return block.statement("default -> $L", handOver("other", dispatch(names.subList(count, names.size()))))
                .build();
    }

    private CodeSnippet handOver(String hint, CodeSnippet body) {
        List<ParameterSpec> parameters = parameters(
                List.of(ParameterSpec.builder(String.class, "relation").build()));
        List<CodeSnippet> arguments = parameters.stream()
                .map(parameter -> CodeSnippet.of("$N", parameter))
                .toList();
        return CodeSnippet.of("$L($L)", helper("link " + hint, parameters, body), CodeSnippet.list(arguments));
    }

    private CodeSnippet outcome(EdgeOutcome outcome, CodeSnippet name) {
        return new OutcomeEmitter(
                        members,
                        this,
                        loop,
                        outcome,
                        locals.nested(),
                        CodeSnippet.of("source"),
                        CodeSnippet.of("target"))
                .statements(name, false)
                .build();
    }

    private String helper(String hint, List<ParameterSpec> parameters, CodeSnippet body) {
        EdgeLink link = loop.link();
        return members.helper(
                hint + " " + className(EdgeSide.SOURCE).simpleName() + " to "
                        + className(EdgeSide.TARGET).simpleName(),
                "Makes the edge of one pair, for " + CommentText.javadoc(link.place()) + ".",
                ClassMembers.method(TypeName.VOID).addParameters(parameters).addCode(body.code()));
    }

    private List<ParameterSpec> parameters(List<ParameterSpec> forRelation) {
        List<ParameterSpec> parameters = new ArrayList<>();
        parameters.add(
                ParameterSpec.builder(className(EdgeSide.SOURCE), "source").build());
        parameters.add(
                ParameterSpec.builder(className(EdgeSide.TARGET), "target").build());
        parameters.addAll(forRelation);
        parameters.addAll(fields.values());
        parameters.addAll(picks.values());
        parameters.add(ClassMembers.CAST);
        return parameters;
    }

    private ClassName className(EdgeSide side) {
        VertexType type = loop.pairing().end(side).type();
        return members.types.vertexName(type == null ? null : type.name());
    }

    private CodeSnippet fixedName() {
        return CodeSnippet.of("$L", JavaLiterals.scalar(relation.fixed()));
    }

    private ParameterSpec parameter(TypeName type, String hint) {
        return ParameterSpec.builder(type, locals.claim(JavaNames.member(hint))).build();
    }
}

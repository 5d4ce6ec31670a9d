package io.graflo.codegen.emit.resource;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import io.graflo.codegen.java.Block;
import io.graflo.codegen.java.Comments;
import io.graflo.codegen.java.JavaNames;
import io.graflo.codegen.java.Literals;
import io.graflo.codegen.java.Scope;
import io.graflo.codegen.java.Snippet;
import io.graflo.codegen.link.End;
import io.graflo.codegen.link.Link;
import io.graflo.codegen.link.Outcome;
import io.graflo.codegen.link.Relation;
import io.graflo.codegen.link.Side;
import io.graflo.codegen.model.EdgeStep;
import io.graflo.codegen.model.Token;
import io.graflo.codegen.model.Weight;
import io.graflo.codegen.plan.EdgeLoop;
import io.graflo.codegen.plan.Site;
import io.graflo.runtime.Drop;
import io.graflo.runtime.Failure;
import io.graflo.runtime.schema.Lookup;
import io.graflo.runtime.schema.VertexType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** Writes what a pair becomes: it settles the relation, and hands over to the edge type that goes with it. */
final class EdgeBodyEmitter {
    /** More relations than this take a chain of switches, each in a method of its own. */
    private static final int MAX_CASES = 24;

    private final Members members;
    private final EdgeLoop loop;
    private final Relation relation;
    private final Scope locals;
    private final Map<String, ParameterSpec> fields = new LinkedHashMap<>();
    private final Map<Weight, ParameterSpec> picks = new LinkedHashMap<>();

    EdgeBodyEmitter(Members members, EdgeLoop loop) {
        this.members = members;
        this.loop = loop;
        relation = loop.pairing().relation();
        locals = members.locals("source", "target", "relation", "relationField", "fromKey", "cast", "sink");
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
    Snippet statements(Snippet source, Snippet target, List<Snippet> arguments, Snippet sink) {
        Outcome fixed = relation.otherwise();
        if (!relation.isFromData() && arguments.isEmpty() && fixed.weights().isEmpty()) {
            return new OutcomeEmitter(members, this, loop, fixed, locals, source, target).statements(fixedName(), sink);
        }
        List<ParameterSpec> leading = new ArrayList<>();
        if (relation.field() != null) {
            leading.add(ParameterSpec.builder(Object.class, "relationField").build());
        }
        if (relation.key() != null) {
            leading.add(ParameterSpec.builder(String.class, "fromKey").build());
        }
        Snippet body = relation.isFromData()
                ? new Block()
                        .add(relationName())
                        .add(dispatch(List.copyOf(relation.cases().keySet())))
                        .build()
                : outcome(fixed, fixedName());
        List<Snippet> all = new ArrayList<>(List.of(source, target));
        all.addAll(arguments);
        return new Block()
                .statement("$L($L,$Wcast,$W$L)", helper("link", parameters(leading), body), Snippet.list(all), sink)
                .build();
    }

    /** The constant that names the edge step in a rejection. */
    CodeBlock step() {
        Link link = loop.link();
        Token named = link.step().relation();
        String label = link.label() + (named == null || link.refusal() != null ? "" : ", " + named.text());
        List<String> inputs = relation.field() == null ? List.of() : List.of(relation.field());
        return members.step(
                new Site(Failure.Kind.DOCUMENT, link.place(), label, inputs, List.of()),
                "link " + link.label().replace("->", "to"));
    }

    /** How an edge refers to that end: a {@code Lookup}, or null for its identity. */
    Snippet lookup(Side side, Snippet vertex) {
        End end = loop.pairing().end(side);
        TypeName type = ClassName.get(Lookup.class);
        if (end.anyType() && !end.lookups().isEmpty()) {
            Map<String, CodeBlock> lookups = new HashMap<>();
            end.lookups().forEach((name, lookup) -> lookups.put(name, members.descriptors.of(lookup)));
            return Snippet.of("$L.get($L.vertexType())", members.constants.map(type, "lookups", lookups), vertex);
        }
        Lookup lookup = end.lookups().get(end.slot().type().name());
        return lookup == null
                ? Snippet.of("null")
                : Snippet.of(
                        "$L",
                        members.constants.add(
                                type, "by " + String.join(" ", lookup.fields()), members.descriptors.of(lookup)));
    }

    /** The parameter with what the search found for a property. */
    Snippet field(String property) {
        return Snippet.of("$N", fields.get(property));
    }

    /** The parameter with the vertex that a weight falls back on, if it has one. */
    Optional<Snippet> pick(Weight weight) {
        return Optional.ofNullable(picks.get(weight)).map(parameter -> Snippet.of("$N", parameter));
    }

    private Snippet relationName() {
        Block block = new Block();
        Snippet unnamed = Snippet.of("relation == null");
        if (relation.field() == null) {
            block.statement("$T relation = fromKey", String.class);
        } else {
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

    private void translate(Block block) {
        EdgeStep step = loop.link().step();
        if (step.relationMap().isEmpty() && !step.relationMapOnly()) {
            return;
        }
        Map<String, CodeBlock> entries = new HashMap<>();
        step.relationMap().forEach((value, name) -> entries.put(value, Literals.string(name)));
        CodeBlock map = members.constants.map(ClassName.get(String.class), "relations", entries);
        block.begin("if (relation != null)");
        if (step.relationMapOnly()) {
            block.statement("relation = $L.get(relation)", map)
                    .begin("if (relation == null)")
                    .statement(
                            "cast.dropValue($T.UNMAPPED_RELATION, $L, relationField)",
                            Drop.Cause.class,
                            Literals.scalar(relation.field()))
                    .statement("return")
                    .end();
        } else {
            block.statement("relation = $L.getOrDefault(relation, relation)", map);
        }
        block.end();
    }

    private Snippet dispatch(List<String> names) {
        Snippet name = Snippet.of("relation");
        if (names.isEmpty()) {
            return outcome(relation.otherwise(), name);
        }
        int count = fields.size() > 40 ? Math.min(names.size(), 8) : Math.min(names.size(), MAX_CASES);
        Block block = new Block().begin("switch (relation == null ? \"\" : relation)");
        for (String special : names.subList(0, count)) {
            Outcome outcome = Objects.requireNonNull(relation.cases().get(special));
            block.statement("case $L -> $L", Literals.string(special), handOver(special, outcome(outcome, name)));
        }
        return block.statement("default -> $L", handOver("other", dispatch(names.subList(count, names.size()))))
                .build();
    }

    private Snippet handOver(String hint, Snippet body) {
        List<ParameterSpec> parameters = parameters(
                List.of(ParameterSpec.builder(String.class, "relation").build()));
        List<Snippet> arguments = parameters.stream()
                .map(parameter -> Snippet.of("$N", parameter))
                .toList();
        return Snippet.of("$L($L)", helper("link " + hint, parameters, body), Snippet.list(arguments));
    }

    private Snippet outcome(Outcome outcome, Snippet name) {
        return new OutcomeEmitter(
                        members, this, loop, outcome, locals.nested(), Snippet.of("source"), Snippet.of("target"))
                .statements(name, Snippet.of("sink"));
    }

    private String helper(String hint, List<ParameterSpec> parameters, Snippet body) {
        Link link = loop.link();
        return members.helper(
                hint + " " + className(Side.SOURCE).simpleName() + " "
                        + className(Side.TARGET).simpleName(),
                "Makes the edge of one pair, for " + Comments.javadoc(link.place()) + ".",
                Members.method(TypeName.VOID).addParameters(parameters).addCode(body.code()));
    }

    private List<ParameterSpec> parameters(List<ParameterSpec> forRelation) {
        List<ParameterSpec> parameters = new ArrayList<>();
        parameters.add(ParameterSpec.builder(className(Side.SOURCE), "source").build());
        parameters.add(ParameterSpec.builder(className(Side.TARGET), "target").build());
        parameters.addAll(forRelation);
        parameters.addAll(fields.values());
        parameters.addAll(picks.values());
        parameters.addAll(List.of(Members.CAST, Members.SINK));
        return parameters;
    }

    private ClassName className(Side side) {
        VertexType type = loop.pairing().end(side).type();
        return members.types.vertexName(type == null ? null : type.name());
    }

    private Snippet fixedName() {
        return Snippet.of("$L", Literals.scalar(relation.fixed()));
    }

    private ParameterSpec parameter(TypeName type, String hint) {
        return ParameterSpec.builder(type, locals.claim(JavaNames.member(hint))).build();
    }
}

package io.graflo.codegen.emit.resource;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterizedTypeName;
import io.graflo.codegen.emit.type.VertexClass;
import io.graflo.codegen.java.CodeSnippet;
import io.graflo.codegen.java.FrameVariable;
import io.graflo.codegen.java.JavaLiterals;
import io.graflo.codegen.java.MethodFrame;
import io.graflo.codegen.java.StatementBlock;
import io.graflo.codegen.link.VertexProducer;
import io.graflo.codegen.link.VertexSlot;
import io.graflo.codegen.model.FieldMapping;
import io.graflo.codegen.model.SourceToken;
import io.graflo.codegen.plan.LevelPlan;
import io.graflo.codegen.plan.ObjectShape;
import io.graflo.codegen.plan.PlanAction;
import io.graflo.codegen.plan.PlannedValue;
import io.graflo.codegen.plan.VertexConstruction;
import io.graflo.codegen.plan.VertexHolder;
import io.graflo.runtime.Vertex;
import io.graflo.runtime.cast.DressedPair;
import io.graflo.runtime.cast.Identities;
import io.graflo.runtime.cast.OpenVertexStep;
import io.graflo.runtime.input.Fields;
import io.graflo.runtime.schema.Identity;
import io.graflo.runtime.schema.Property;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Writes the vertex steps and routers of one level, and the statements that send what they made. */
final class VertexStepEmitter {
    static final ClassName SLOT = ClassName.get(io.graflo.runtime.cast.SlotVertices.class);

    private final ClassMembers members;
    private final LevelPlan plan;
    private final MethodFrame frame;
    private final ValueEmitter values;
    private final IdentityHashMap<VertexProducer, String> helpers = new IdentityHashMap<>();

    VertexStepEmitter(ClassMembers members, LevelPlan plan, MethodFrame frame, ValueEmitter values) {
        this.members = members;
        this.plan = plan;
        this.frame = frame;
        this.values = values;
    }

    void emit(PlanAction action) {
        if (action instanceof PlanAction.Make make) {
            CodeSnippet vertex = make(make.making());
            CodeSnippet none = CodeSnippet.of("null");
            values.declare(
                    make.result(),
                    classOf(make.making().maker().slot()),
                    make.wanted()
                            ? values.guarded(make.condition(), vertex, none)
                            : values.guarded(make.condition(), none, vertex));
        } else if (action instanceof PlanAction.NewSlot slot) {
            values.declare(
                    slot.result(), ParameterizedTypeName.get(SLOT, classOf(slot.slot())), CodeSnippet.of("null"));
        } else if (action instanceof PlanAction.Fill fill) {
            frame.add(fill(fill));
        } else if (action instanceof PlanAction.FillOpen fill) {
            fillOpen(fill);
        } else if (action instanceof PlanAction.Route route) {
            new RouterEmitter(members, frame, values, this).route(route);
        } else {
            pick((PlanAction.Pick) action);
        }
    }

    /** The statements that send the level's own vertices, given the expression for each holder's variable. */
    List<CodeSnippet> send(Function<PlannedValue, CodeSnippet> variables, boolean notNull) {
        List<CodeSnippet> statements = new ArrayList<>();
        Map<PlannedValue, List<VertexHolder>> byVariable = new LinkedHashMap<>();
        for (VertexSlot slot : plan.node().slots()) {
            plan.holders(slot)
                    .forEach(holder -> byVariable
                            .computeIfAbsent(holder.variable(), key -> new ArrayList<>())
                            .add(holder));
        }
        byVariable.forEach((variable, holders) -> {
            CodeSnippet vertex = variables.apply(variable);
            List<String> hidden = holders.stream()
                    .filter(holder -> holder.slot().makers().get(0).lookupOnly())
                    .map(holder -> holder.slot().type().name())
                    .toList();
            if (holders.get(0).form() == VertexHolder.Form.MANY) {
                statements.add(new StatementBlock()
                        .statement("$T.emit($L, cast)", SLOT, vertex)
                        .build());
            } else if (hidden.size() < holders.size()) {
                List<CodeSnippet> conditions = new ArrayList<>();
                if (!hidden.isEmpty()) {
                    conditions.add(CodeSnippet.of(
                            "!$L.contains($L.vertexType())", members.set("lookup only", hidden), vertex));
                }
                if (holders.stream().anyMatch(holder -> mayLackIdentity(holder.slot()))) {
                    conditions.add(CodeSnippet.of("$T.hasKey($L, null)", Identities.class, vertex));
                }
                StatementBlock block = new StatementBlock();
                if (!conditions.isEmpty()) {
                    if (!notNull) {
                        conditions.add(0, CodeSnippet.compound("$L != null", vertex));
                    }
                    block.begin("if ($L)", CodeSnippet.all(conditions));
                }
                statements.add(block.statement("cast.emit($L)", vertex).build());
            }
        });
        return statements;
    }

    /** A vertex with an empty identity is held on to if a secondary identity can still make it an end. */
    static boolean mayLackIdentity(VertexSlot slot) {
        return !slot.type().secondaryIdentities().isEmpty();
    }

    private ClassName classOf(VertexSlot slot) {
        return slot.type().identity().mode() == Identity.Mode.SCHEMALESS
                ? ClassName.get(Vertex.class)
                : members.types.vertexName(slot.type().name());
    }

    /** The fields as arguments, by property. For a wide type they go into an array, which is the one argument. */
    private Map<Integer, CodeSnippet> arguments(VertexConstruction making) {
        Map<Integer, CodeSnippet> arguments = new LinkedHashMap<>();
        making.fields()
                .forEach((property, field) ->
                        arguments.put(property, isTyped(making) ? values.plain(field) : values.of(field)));
        if (!making.isWide()) {
            return arguments;
        }
        CodeSnippet empty = CodeSnippet.of(
                "$T.missing($L)", Fields.class, making.type().properties().size());
        FrameVariable array =
                frame.declare(ArrayTypeName.of(Object.class), making.type().name() + " fields", empty);
        arguments.forEach((property, field) -> frame.add(new StatementBlock()
                .statement("$L[$L] = $L", array, property, field)
                .build()));
        return Map.of(-1, CodeSnippet.of("$L", array));
    }

    /** Whether the step's helper takes its fields as their own types. One that pairs share cannot. */
    private static boolean isTyped(VertexConstruction making) {
        return !making.isWide() && making.maker().dresses().isEmpty();
    }

    /** The call that makes a vertex. */
    CodeSnippet make(VertexConstruction making) {
        return make(making, arguments(making), Map.of());
    }

    /** The call that makes a vertex, with the fields of {@code pair} laid over the arguments. */
    private CodeSnippet make(
            VertexConstruction making, Map<Integer, CodeSnippet> fields, Map<String, CodeSnippet> pair) {
        List<Property> properties = making.type().properties();
        if (isTyped(making)
                && making.isAlwaysIdentified()
                && making.type().filters().isEmpty()
                && making.fields().values().stream().allMatch(field -> values.failed(field) == null)
                && fields.entrySet().stream()
                        .allMatch(field -> ObjectShape.fits(field.getValue().type(), properties.get(field.getKey())))) {
            List<CodeSnippet> all = IntStream.range(0, properties.size())
                    .mapToObj(i -> fields.getOrDefault(i, CodeSnippet.of("null")))
                    .toList();
            return CodeSnippet.of(
                    "cast.made(new $T($L))", classOf(making.maker().slot()), CodeSnippet.list(all));
        }
        List<CodeSnippet> arguments = new ArrayList<>();
        Set<Integer> flagged = new HashSet<>();
        if (making.isWide()) {
            CodeSnippet array = fields.values().iterator().next();
            for (int property : making.fields().keySet()) {
                CodeSnippet laid = pair.get(making.fieldName(property));
                array = laid == null
                        ? array
                        : CodeSnippet.of("$T.with($L, $L, $L)", Fields.class, array, property, laid);
            }
            arguments.add(array);
        } else {
            making.fields().forEach((property, value) -> {
                arguments.add(pair.getOrDefault(making.fieldName(property), fields.get(property)));
                CodeSnippet failed = isTyped(making) && making.identifiesBy(value) ? values.failed(value) : null;
                if (failed != null) {
                    arguments.add(failed);
                    flagged.add(property);
                }
            });
        }
        making.computed()
                .forEach((property, flag) -> arguments.add(
                        values.of(pair.containsKey(making.fieldName(property)) ? PlannedValue.TRUE : flag)));
        arguments.add(CodeSnippet.of("cast"));
        String helper = helpers.computeIfAbsent(
                making.maker(),
                maker -> new MakeEmitter(members, making, isTyped(making) ? fields : Map.of(), flagged).helper());
        return CodeSnippet.of("$L($L)", helper, CodeSnippet.list(arguments));
    }

    CodeSnippet fill(PlanAction.Fill fill) {
        VertexConstruction making = fill.making();
        Map<Integer, CodeSnippet> fields = arguments(making);
        CodeSnippet slot = values.of(fill.slot());
        VertexProducer maker = making.maker();
        String origin =
                maker.origin() > 0 || maker.isReference() ? ", " + maker.origin() + ", " + maker.isReference() : "";
        String add = "$1L = $2T.add($1L,$W$3L,$W$4L,$W" + maker.lookupOnly() + origin + ")";
        StatementBlock block = new StatementBlock();
        if (fill.pairs() != null) {
            CodeSnippet pairs = values.of(fill.pairs());
            String pair = frame.innerName("pair", "pair");
            List<CodeSnippet> none = new ArrayList<>();
            block.begin("for ($T $L : $L)", DressedPair.class, pair, pairs)
                    .add(CodeSnippet.of("").plus(25));
            for (List<String> names : dressFields(making.maker())) {
                Map<String, CodeSnippet> laid = Map.of(
                        names.get(0),
                        CodeSnippet.of("$L.key()", pair),
                        names.get(1),
                        CodeSnippet.of("$L.value()", pair));
                block.when(
                        CodeSnippet.of("$L.is($L)", pair, JavaLiterals.strings(names)),
                        add,
                        slot,
                        SLOT,
                        make(making, fields, laid),
                        pair);
                none.add(CodeSnippet.of("!$T.any($L, $L)", DressedPair.class, pairs, JavaLiterals.strings(names)));
            }
            block.end().begin("if ($L)", CodeSnippet.all(none));
        }
        return block.statement(add, slot, SLOT, make(making, fields, Map.of()), "null")
                .build();
    }

    private static List<List<String>> dressFields(VertexProducer maker) {
        return maker.dresses().stream()
                .map(call -> call.targets().stream().map(SourceToken::text).toList())
                .distinct()
                .toList();
    }

    private void fillOpen(PlanAction.FillOpen fill) {
        VertexProducer maker = fill.maker();
        FieldMapping reading = maker.reading();
        String type = maker.slot().type().name();
        CodeBlock arguments = JavaLiterals.string(type);
        if (!reading.from().isEmpty() || reading.kept() != null) {
            Map<String, CodeBlock> from = new HashMap<>();
            reading.from().forEach((property, field) -> from.put(property, JavaLiterals.string(field.text())));
            arguments = CodeBlock.of(
                    "$L,$W$L,$W$L,$W$L",
                    arguments,
                    members.constants.map(ClassName.get(String.class), type + " from", from),
                    reading.kept() == null ? "null" : members.constants.strings("kept", new TreeSet<>(reading.kept())),
                    maker.first());
        }
        CodeBlock step = members.constants.add(
                ClassName.get(OpenVertexStep.class), type, CodeBlock.of("new $T($L)", OpenVertexStep.class, arguments));
        CodeSnippet pairs = fill.pairs() == null ? CodeSnippet.of("$T.of()", List.class) : values.of(fill.pairs());
        frame.add(new StatementBlock()
                .statement(
                        "$1L = $2L.make($1L,$W$3L,$W$4L,$W$5L,$Wcast)",
                        values.of(fill.slot()),
                        step,
                        values.of(fill.view()),
                        pairs,
                        maker.lookupOnly())
                .build());
    }

    private void pick(PlanAction.Pick pick) {
        VertexHolder holder = pick.holder();
        VertexClass type = members.types.vertex(holder.slot().type().name());
        CodeSnippet held = values.of(holder.variable());
        CodeSnippet candidate =
                holder.form() == VertexHolder.Form.ONE ? held : CodeSnippet.of("$L", frame.newName("candidate"));
        List<CodeSnippet> tests =
                new ArrayList<>(new FilterEmitter(members, false).weightFilter(pick.weight(), type, candidate));
        if (holder.form() == VertexHolder.Form.MANY) {
            values.declare(
                    pick.result(),
                    type.name(),
                    CodeSnippet.of("$T.find($L, $L -> $L)", SLOT, held, candidate, CodeSnippet.all(tests)));
            return;
        } else if (mayLackIdentity(holder.slot())) {
            tests.add(CodeSnippet.of("$T.hasKey($L, null)", Identities.class, candidate));
        }
        if (holder.form() == VertexHolder.Form.ROUTED) {
            tests.add(0, CodeSnippet.compound("$L instanceof $T $L", held, type.name(), candidate));
        } else if (!tests.isEmpty()) {
            tests.add(0, CodeSnippet.compound("$L != null", held));
        }
        values.declare(
                pick.result(),
                type.name(),
                tests.isEmpty() ? held : CodeSnippet.compound("$L ? $L : null", CodeSnippet.all(tests), candidate));
    }
}

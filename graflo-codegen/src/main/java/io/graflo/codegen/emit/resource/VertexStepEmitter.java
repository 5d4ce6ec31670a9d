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
import io.graflo.codegen.plan.PlanAction;
import io.graflo.codegen.plan.PlannedValue;
import io.graflo.codegen.plan.VertexConstruction;
import io.graflo.codegen.plan.VertexHolder;
import io.graflo.runtime.Drop;
import io.graflo.runtime.Vertex;
import io.graflo.runtime.cast.Identities;
import io.graflo.runtime.cast.OpenVertexStep;
import io.graflo.runtime.cast.Pair;
import io.graflo.runtime.input.Fields;
import io.graflo.runtime.schema.Identity;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeSet;
import java.util.function.Function;

/** Writes the vertex steps and routers of one level, and the statements that send what they made. */
final class VertexStepEmitter {
    static final ClassName SLOT = ClassName.get(io.graflo.runtime.cast.Slot.class);

    /** A router with more routes than fit this many bytes takes several switches. */
    private static final int MAX_SWITCH = 5_000;

    private static final int MAX_LABELS = 50;
    private static final int MAX_EXPECTED = 16;
    private static final int BYTES_PER_LABEL = 32;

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
            CodeSnippet vertex = make(make.making(), arguments(make.making()), Map.of());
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
            route(route);
        } else {
            pick((PlanAction.Pick) action);
        }
    }

    /** The statements that send the level's own vertices, given the expression for each holder's variable. */
    List<CodeSnippet> send(Function<PlannedValue, CodeSnippet> variables, CodeSnippet sink) {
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
                        .statement("$T.send($L, $L)", SLOT, vertex, sink)
                        .build());
            } else if (hidden.size() < holders.size()) {
                List<CodeSnippet> conditions = new ArrayList<>(List.of(CodeSnippet.compound("$L != null", vertex)));
                if (!hidden.isEmpty()) {
                    conditions.add(CodeSnippet.of(
                            "!$L.contains($L.vertexType())", members.set("lookup only", hidden), vertex));
                }
                if (holders.stream().anyMatch(holder -> mayLackIdentity(holder.slot()))) {
                    conditions.add(CodeSnippet.of("$T.hasKey($L, null)", Identities.class, vertex));
                }
                statements.add(new StatementBlock()
                        .when(CodeSnippet.all(conditions), "$L.vertex($L)", sink, vertex)
                        .build());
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
        making.fields().forEach((property, field) -> arguments.put(property, values.of(field)));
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

    /** The call that makes a vertex, with the fields of {@code pair} laid over the arguments. */
    private CodeSnippet make(
            VertexConstruction making, Map<Integer, CodeSnippet> fields, Map<String, CodeSnippet> pair) {
        List<CodeSnippet> arguments = new ArrayList<>();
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
            fields.forEach((property, field) -> arguments.add(pair.getOrDefault(making.fieldName(property), field)));
        }
        making.computed()
                .forEach((property, flag) -> arguments.add(
                        values.of(pair.containsKey(making.fieldName(property)) ? PlannedValue.TRUE : flag)));
        arguments.add(CodeSnippet.of("cast"));
        String helper = helpers.computeIfAbsent(making.maker(), maker -> new MakeEmitter(members, making).helper());
        return CodeSnippet.of("$L($L)", helper, CodeSnippet.list(arguments));
    }

    private CodeSnippet fill(PlanAction.Fill fill) {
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
            block.begin("for ($T $L : $L)", Pair.class, pair, pairs)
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
                none.add(CodeSnippet.of("!$T.any($L, $L)", Pair.class, pairs, JavaLiterals.strings(names)));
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

    private void route(PlanAction.Route route) {
        IdentityHashMap<VertexProducer, CodeSnippet> bodies = new IdentityHashMap<>();
        List<VertexProducer> makers = new ArrayList<>();
        if (route.result() != null) {
            CodeSnippet vertex = values.declare(route.result(), members.types.vertexName(null), CodeSnippet.of("null"));
            for (VertexConstruction making : route.makings()) {
                makers.add(making.maker());
                bodies.put(
                        making.maker(),
                        new StatementBlock()
                                .statement("$L = $L", vertex, make(making, arguments(making), Map.of()))
                                .build());
            }
        }
        for (PlanAction.Fill fill : route.fills()) {
            makers.add(fill.making().maker());
            bodies.put(fill.making().maker(), fill(fill));
        }
        for (int i = 0; i < makers.size(); i++) {
            VertexProducer maker = makers.get(i);
            bodies.put(
                    maker,
                    expect(route, maker, route.expects().get(i))
                            .add(Objects.requireNonNull(bodies.get(maker)))
                            .build());
        }
        List<String> known =
                makers.stream().flatMap(maker -> maker.values().stream()).toList();
        String unknown = "";
        while (known.contains(unknown)) {
            unknown += "?";
        }
        String field = route.router().typeField().text();
        FrameVariable name = frame.declare(
                ClassName.get(String.class),
                field,
                CodeSnippet.of(
                        "$T.textOr($L, $L)", Fields.class, values.of(route.field()), JavaLiterals.string(unknown)));
        List<List<CodeSnippet>> switches = switches(makers, bodies);
        CodeSnippet drop = CodeSnippet.of(
                "cast.dropValue($T.UNKNOWN_TYPE, $L, $L)",
                Drop.Cause.class,
                JavaLiterals.string(field),
                values.of(route.field()));
        for (List<CodeSnippet> cases : switches) {
            StatementBlock block = new StatementBlock().begin("switch ($L)", name);
            cases.forEach(block::add);
            frame.add((switches.size() == 1
                            ? block.statement("default -> $L", drop)
                            : block.add(CodeSnippet.of("default -> {}\n")))
                    .build());
        }
        if (switches.size() > 1) {
            frame.add(new StatementBlock()
                    .when(CodeSnippet.of("!$L.contains($L)", members.set("routes", known), name), "$L", drop)
                    .build());
        }
    }

    /** What a route's case starts with. A case cannot be cut into methods, so a long list goes before the switch. */
    private StatementBlock expect(PlanAction.Route route, VertexProducer maker, List<PlanAction.Expect> expects) {
        StatementBlock block = new StatementBlock();
        for (PlanAction.Expect expect : expects) {
            if (expects.size() <= MAX_EXPECTED) {
                block.add(values.expect(expect));
            } else {
                CodeBlock names = members.set(maker.slot().type().name() + " values", maker.values());
                frame.add(new StatementBlock()
                        .begin("if ($T.isOneOf($L, $L))", Fields.class, values.of(route.field()), names)
                        .add(values.expect(expect))
                        .build());
            }
        }
        return block;
    }

    private static List<List<CodeSnippet>> switches(
            List<VertexProducer> makers, IdentityHashMap<VertexProducer, CodeSnippet> bodies) {
        List<List<CodeSnippet>> switches = new ArrayList<>(List.of(new ArrayList<>()));
        int size = 0;
        for (VertexProducer maker : makers) {
            for (int from = 0; from < maker.values().size(); from += MAX_LABELS) {
                List<String> labels =
                        maker.values().subList(from, Math.min(maker.values().size(), from + MAX_LABELS));
                CodeSnippet branch = new StatementBlock()
                        .begin("case $L ->", JavaLiterals.strings(labels))
                        .add(Objects.requireNonNull(bodies.get(maker)))
                        .build()
                        .plus(labels.size() * BYTES_PER_LABEL);
                if (size > 0 && size + branch.size() > MAX_SWITCH) {
                    switches.add(new ArrayList<>());
                    size = 0;
                }
                switches.get(switches.size() - 1).add(branch);
                size += branch.size();
            }
        }
        return switches;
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

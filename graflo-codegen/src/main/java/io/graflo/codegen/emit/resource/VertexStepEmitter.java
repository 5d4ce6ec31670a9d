package io.graflo.codegen.emit.resource;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterizedTypeName;
import io.graflo.codegen.emit.type.VertexClass;
import io.graflo.codegen.java.Block;
import io.graflo.codegen.java.Frame;
import io.graflo.codegen.java.Literals;
import io.graflo.codegen.java.Snippet;
import io.graflo.codegen.java.Variable;
import io.graflo.codegen.link.Maker;
import io.graflo.codegen.link.Slot;
import io.graflo.codegen.model.Reading;
import io.graflo.codegen.model.Token;
import io.graflo.codegen.plan.Action;
import io.graflo.codegen.plan.Holder;
import io.graflo.codegen.plan.LevelPlan;
import io.graflo.codegen.plan.Making;
import io.graflo.codegen.plan.Value;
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

    private final Members members;
    private final LevelPlan plan;
    private final Frame frame;
    private final ValueEmitter values;
    private final IdentityHashMap<Maker, String> helpers = new IdentityHashMap<>();

    VertexStepEmitter(Members members, LevelPlan plan, Frame frame, ValueEmitter values) {
        this.members = members;
        this.plan = plan;
        this.frame = frame;
        this.values = values;
    }

    void emit(Action action) {
        if (action instanceof Action.Make make) {
            Snippet vertex = make(make.making(), arguments(make.making()), Map.of());
            Snippet none = Snippet.of("null");
            values.declare(
                    make.result(),
                    classOf(make.making().maker().slot()),
                    make.wanted()
                            ? values.guarded(make.condition(), vertex, none)
                            : values.guarded(make.condition(), none, vertex));
        } else if (action instanceof Action.NewSlot slot) {
            values.declare(slot.result(), ParameterizedTypeName.get(SLOT, classOf(slot.slot())), Snippet.of("null"));
        } else if (action instanceof Action.Fill fill) {
            frame.add(fill(fill));
        } else if (action instanceof Action.FillOpen fill) {
            fillOpen(fill);
        } else if (action instanceof Action.Route route) {
            route(route);
        } else {
            pick((Action.Pick) action);
        }
    }

    /** The statements that send the level's own vertices, given the expression for each holder's variable. */
    List<Snippet> send(Function<Value, Snippet> variables, Snippet sink) {
        List<Snippet> statements = new ArrayList<>();
        Map<Value, List<Holder>> byVariable = new LinkedHashMap<>();
        for (Slot slot : plan.node().slots()) {
            plan.holders(slot)
                    .forEach(holder -> byVariable
                            .computeIfAbsent(holder.variable(), key -> new ArrayList<>())
                            .add(holder));
        }
        byVariable.forEach((variable, holders) -> {
            Snippet vertex = variables.apply(variable);
            List<String> hidden = holders.stream()
                    .filter(holder -> holder.slot().makers().get(0).lookupOnly())
                    .map(holder -> holder.slot().type().name())
                    .toList();
            if (holders.get(0).form() == Holder.Form.MANY) {
                statements.add(new Block()
                        .statement("$T.send($L, $L)", SLOT, vertex, sink)
                        .build());
            } else if (hidden.size() < holders.size()) {
                List<Snippet> conditions = new ArrayList<>(List.of(Snippet.compound("$L != null", vertex)));
                if (!hidden.isEmpty()) {
                    conditions.add(
                            Snippet.of("!$L.contains($L.vertexType())", members.set("lookup only", hidden), vertex));
                }
                if (holders.stream().anyMatch(holder -> mayLackIdentity(holder.slot()))) {
                    conditions.add(Snippet.of("$T.hasKey($L, null)", Identities.class, vertex));
                }
                statements.add(new Block()
                        .when(Snippet.all(conditions), "$L.vertex($L)", sink, vertex)
                        .build());
            }
        });
        return statements;
    }

    /** A vertex with an empty identity is held on to if a secondary identity can still make it an end. */
    static boolean mayLackIdentity(Slot slot) {
        return !slot.type().secondaryIdentities().isEmpty();
    }

    private ClassName classOf(Slot slot) {
        return slot.type().identity().mode() == Identity.Mode.SCHEMALESS
                ? ClassName.get(Vertex.class)
                : members.types.vertexName(slot.type().name());
    }

    /** The fields as arguments, by property. For a wide type they go into an array, which is the one argument. */
    private Map<Integer, Snippet> arguments(Making making) {
        Map<Integer, Snippet> arguments = new LinkedHashMap<>();
        making.fields().forEach((property, field) -> arguments.put(property, values.of(field)));
        if (!making.isWide()) {
            return arguments;
        }
        Snippet empty = Snippet.of(
                "$T.missing($L)", Fields.class, making.type().properties().size());
        Variable array =
                frame.declare(ArrayTypeName.of(Object.class), making.type().name() + " fields", empty);
        arguments.forEach((property, field) -> frame.add(
                new Block().statement("$L[$L] = $L", array, property, field).build()));
        return Map.of(-1, Snippet.of("$L", array));
    }

    /** The call that makes a vertex, with the fields of {@code pair} laid over the arguments. */
    private Snippet make(Making making, Map<Integer, Snippet> fields, Map<String, Snippet> pair) {
        List<Snippet> arguments = new ArrayList<>();
        if (making.isWide()) {
            Snippet array = fields.values().iterator().next();
            for (int property : making.fields().keySet()) {
                Snippet laid = pair.get(making.fieldName(property));
                array = laid == null ? array : Snippet.of("$T.with($L, $L, $L)", Fields.class, array, property, laid);
            }
            arguments.add(array);
        } else {
            fields.forEach((property, field) -> arguments.add(pair.getOrDefault(making.fieldName(property), field)));
        }
        making.computed()
                .forEach((property, flag) ->
                        arguments.add(values.of(pair.containsKey(making.fieldName(property)) ? Value.TRUE : flag)));
        arguments.add(Snippet.of("cast"));
        String helper = helpers.computeIfAbsent(making.maker(), maker -> new MakeEmitter(members, making).helper());
        return Snippet.of("$L($L)", helper, Snippet.list(arguments));
    }

    private Snippet fill(Action.Fill fill) {
        Making making = fill.making();
        Map<Integer, Snippet> fields = arguments(making);
        Snippet slot = values.of(fill.slot());
        String add = "$1L = $2T.add($1L,$W$3L,$W$4L,$W" + making.maker().lookupOnly() + ")";
        Block block = new Block();
        if (fill.pairs() != null) {
            Snippet pairs = values.of(fill.pairs());
            String pair = frame.innerName("pair", "pair");
            List<Snippet> none = new ArrayList<>();
            block.begin("for ($T $L : $L)", Pair.class, pair, pairs)
                    .add(Snippet.of("").plus(25));
            for (List<String> names : dressFields(making.maker())) {
                Map<String, Snippet> laid = Map.of(
                        names.get(0), Snippet.of("$L.key()", pair), names.get(1), Snippet.of("$L.value()", pair));
                block.when(
                        Snippet.of("$L.is($L)", pair, Literals.strings(names)),
                        add,
                        slot,
                        SLOT,
                        make(making, fields, laid),
                        pair);
                none.add(Snippet.of("!$T.any($L, $L)", Pair.class, pairs, Literals.strings(names)));
            }
            block.end().begin("if ($L)", Snippet.all(none));
        }
        return block.statement(add, slot, SLOT, make(making, fields, Map.of()), "null")
                .build();
    }

    private static List<List<String>> dressFields(Maker maker) {
        return maker.dresses().stream()
                .map(call -> call.targets().stream().map(Token::text).toList())
                .distinct()
                .toList();
    }

    private void fillOpen(Action.FillOpen fill) {
        Maker maker = fill.maker();
        Reading reading = maker.reading();
        String type = maker.slot().type().name();
        CodeBlock arguments = Literals.string(type);
        if (!reading.from().isEmpty() || reading.kept() != null) {
            Map<String, CodeBlock> from = new HashMap<>();
            reading.from().forEach((property, field) -> from.put(property, Literals.string(field.text())));
            arguments = CodeBlock.of(
                    "$L,$W$L,$W$L,$W$L",
                    arguments,
                    members.constants.map(ClassName.get(String.class), type + " from", from),
                    reading.kept() == null ? "null" : members.constants.strings("kept", new TreeSet<>(reading.kept())),
                    maker.first());
        }
        CodeBlock step = members.constants.add(
                ClassName.get(OpenVertexStep.class), type, CodeBlock.of("new $T($L)", OpenVertexStep.class, arguments));
        Snippet pairs = fill.pairs() == null ? Snippet.of("$T.of()", List.class) : values.of(fill.pairs());
        frame.add(new Block()
                .statement(
                        "$1L = $2L.make($1L,$W$3L,$W$4L,$W$5L,$Wcast)",
                        values.of(fill.slot()),
                        step,
                        values.of(fill.view()),
                        pairs,
                        maker.lookupOnly())
                .build());
    }

    private void route(Action.Route route) {
        IdentityHashMap<Maker, Snippet> bodies = new IdentityHashMap<>();
        List<Maker> makers = new ArrayList<>();
        if (route.result() != null) {
            Snippet vertex = values.declare(route.result(), members.types.vertexName(null), Snippet.of("null"));
            for (Making making : route.makings()) {
                makers.add(making.maker());
                bodies.put(
                        making.maker(),
                        new Block()
                                .statement("$L = $L", vertex, make(making, arguments(making), Map.of()))
                                .build());
            }
        }
        for (Action.Fill fill : route.fills()) {
            makers.add(fill.making().maker());
            bodies.put(fill.making().maker(), fill(fill));
        }
        for (int i = 0; i < makers.size(); i++) {
            Maker maker = makers.get(i);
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
        Variable name = frame.declare(
                ClassName.get(String.class),
                field,
                Snippet.of("$T.textOr($L, $L)", Fields.class, values.of(route.field()), Literals.string(unknown)));
        List<List<Snippet>> switches = switches(makers, bodies);
        Snippet drop = Snippet.of(
                "cast.dropValue($T.UNKNOWN_TYPE, $L, $L)",
                Drop.Cause.class,
                Literals.string(field),
                values.of(route.field()));
        for (List<Snippet> cases : switches) {
            Block block = new Block().begin("switch ($L)", name);
            cases.forEach(block::add);
            frame.add((switches.size() == 1
                            ? block.statement("default -> $L", drop)
                            : block.add(Snippet.of("default -> {}\n")))
                    .build());
        }
        if (switches.size() > 1) {
            frame.add(new Block()
                    .when(Snippet.of("!$L.contains($L)", members.set("routes", known), name), "$L", drop)
                    .build());
        }
    }

    /** What a route's case starts with. A case cannot be cut into methods, so a long list goes before the switch. */
    private Block expect(Action.Route route, Maker maker, List<Action.Expect> expects) {
        Block block = new Block();
        for (Action.Expect expect : expects) {
            if (expects.size() <= MAX_EXPECTED) {
                block.add(values.expect(expect));
            } else {
                CodeBlock names = members.set(maker.slot().type().name() + " values", maker.values());
                frame.add(new Block()
                        .begin("if ($T.isOneOf($L, $L))", Fields.class, values.of(route.field()), names)
                        .add(values.expect(expect))
                        .build());
            }
        }
        return block;
    }

    private static List<List<Snippet>> switches(List<Maker> makers, IdentityHashMap<Maker, Snippet> bodies) {
        List<List<Snippet>> switches = new ArrayList<>(List.of(new ArrayList<>()));
        int size = 0;
        for (Maker maker : makers) {
            for (int from = 0; from < maker.values().size(); from += MAX_LABELS) {
                List<String> labels =
                        maker.values().subList(from, Math.min(maker.values().size(), from + MAX_LABELS));
                Snippet branch = new Block()
                        .begin("case $L ->", Literals.strings(labels))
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

    private void pick(Action.Pick pick) {
        Holder holder = pick.holder();
        VertexClass type = members.types.vertex(holder.slot().type().name());
        Snippet held = values.of(holder.variable());
        Snippet candidate = holder.form() == Holder.Form.ONE ? held : Snippet.of("$L", frame.newName("candidate"));
        List<Snippet> tests =
                new ArrayList<>(new FilterEmitter(members, false).weightFilter(pick.weight(), type, candidate));
        if (holder.form() == Holder.Form.MANY) {
            values.declare(
                    pick.result(),
                    type.name(),
                    Snippet.of("$T.find($L, $L -> $L)", SLOT, held, candidate, Snippet.all(tests)));
            return;
        } else if (mayLackIdentity(holder.slot())) {
            tests.add(Snippet.of("$T.hasKey($L, null)", Identities.class, candidate));
        }
        if (holder.form() == Holder.Form.ROUTED) {
            tests.add(0, Snippet.compound("$L instanceof $T $L", held, type.name(), candidate));
        } else if (!tests.isEmpty()) {
            tests.add(0, Snippet.compound("$L != null", held));
        }
        values.declare(
                pick.result(),
                type.name(),
                tests.isEmpty() ? held : Snippet.compound("$L ? $L : null", Snippet.all(tests), candidate));
    }
}

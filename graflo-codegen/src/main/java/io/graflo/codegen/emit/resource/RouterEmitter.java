package io.graflo.codegen.emit.resource;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import io.graflo.codegen.java.CodeSnippet;
import io.graflo.codegen.java.FrameVariable;
import io.graflo.codegen.java.JavaLiterals;
import io.graflo.codegen.java.MethodFrame;
import io.graflo.codegen.java.StatementBlock;
import io.graflo.codegen.link.VertexProducer;
import io.graflo.codegen.plan.PlanAction;
import io.graflo.codegen.plan.VertexConstruction;
import io.graflo.runtime.Drop;
import io.graflo.runtime.input.Fields;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;

/** Writes the switch of a router. */
record RouterEmitter(ClassMembers members, MethodFrame frame, ValueEmitter values, VertexStepEmitter steps) {
    /** A router with more routes than fit this many bytes takes several switches. */
    private static final int MAX_SWITCH = 5_000;

    private static final int MAX_LABELS = 50;
    private static final int MAX_EXPECTED = 16;
    private static final int BYTES_PER_LABEL = 32;

    void route(PlanAction.Route route) {
        IdentityHashMap<VertexProducer, CodeSnippet> bodies = new IdentityHashMap<>();
        List<VertexProducer> makers = new ArrayList<>();
        if (route.result() != null) {
            CodeSnippet vertex = values.declare(route.result(), members.types.vertexName(null), CodeSnippet.of("null"));
            for (VertexConstruction making : route.makings()) {
                makers.add(making.maker());
                bodies.put(
                        making.maker(),
                        new StatementBlock()
                                .statement("$L = $L", vertex, steps.make(making))
                                .build());
            }
        }
        for (PlanAction.Fill fill : route.fills()) {
            makers.add(fill.making().maker());
            bodies.put(fill.making().maker(), steps.fill(fill));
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
                "route",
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
}

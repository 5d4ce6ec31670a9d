package io.graflo.codegen.emit.resource;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import io.graflo.codegen.java.CodeSnippet;
import io.graflo.codegen.java.JavaLiterals;
import io.graflo.codegen.java.MethodFrame;
import io.graflo.codegen.java.NestedBlocks;
import io.graflo.codegen.java.StatementBlock;
import io.graflo.codegen.link.EdgeEndpoint;
import io.graflo.codegen.link.EdgeLink;
import io.graflo.codegen.link.EdgeSide;
import io.graflo.codegen.link.EndpointPairing;
import io.graflo.codegen.link.LevelNode;
import io.graflo.codegen.link.RelationRule;
import io.graflo.codegen.plan.EdgeLoop;
import io.graflo.codegen.plan.PairingInput;
import io.graflo.codegen.plan.PlannedValue;
import io.graflo.codegen.plan.VertexHolder;
import io.graflo.runtime.cast.Identities;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Writes one nest of loops that pairs vertices: over the common level, in that the sources, and in that the targets. */
final class LoopEmitter {
    private final ClassMembers members;
    private final LevelEmitter top;
    private final MethodFrame frame;
    private final EdgeLoop loop;
    private final PairingValues inputs;
    private final EndpointPairing pairing;
    private final EdgeBodyEmitter edges;
    private final StatementBlock block = new StatementBlock();
    private final NestedBlocks nest = new NestedBlocks(block);

    private @Nullable CodeSnippet fromKey;
    private @Nullable String gatheredList;

    private LoopEmitter(ClassMembers members, LevelEmitter top, EdgeLoop loop) {
        this.members = members;
        this.top = top;
        this.frame = top.frame();
        this.inputs = new PairingValues(members, top, loop);
        this.loop = loop;
        this.pairing = loop.pairing();
        this.edges = new EdgeBodyEmitter(members, loop);
    }

    /** Adds the loops to the top level, with a comment before those of each step. */
    @SuppressWarnings("ReferenceEquality") // Two links can be equal and still be two steps.
    static void emit(ClassMembers members, LevelEmitter top, List<EdgeLoop> loops) {
        EdgeLink current = null;
        for (EdgeLoop loop : loops) {
            if (loop.link() != current) {
                current = loop.link();
                String place = current.place();
                top.frame()
                        .remark(Character.toUpperCase(place.charAt(0)) + place.substring(1) + ": " + current.label()
                                + (current.refusal() == null ? "" : ", which can reject the record"));
            }
            top.frame().add(new LoopEmitter(members, top, loop).build());
        }
    }

    private CodeSnippet build() {
        if (loop.unless() != null) {
            nest.require(top.values().of(loop.unless()).not());
        }
        pairing.common().pathBelow(top.plan().node()).forEach(level -> enter(EdgeSide.SOURCE, level, true));
        List<LevelNode> sources = pairing.source().level().pathBelow(pairing.common());
        List<LevelNode> targets = pairing.target().level().pathBelow(pairing.common());
        CodeSnippet gathered = sources.isEmpty() || targets.isEmpty() ? null : gather(targets);
        EdgeLink.Refusal refusal = loop.link().refusal();
        if (refusal != null && refusal.onlyCrossed()) {
            return rejectCrossed(sources, refusal);
        }
        sources.forEach(level -> enter(EdgeSide.SOURCE, level, true));
        CodeSnippet source = vertex(EdgeSide.SOURCE);
        if (isProbe()) {
            // One pair is enough, so the other sources skip the targets.
            nest.require(CodeSnippet.any(loop.sets().stream()
                    .map(flag -> top.values().of(flag).not())
                    .toList()));
        }
        if (gathered == null) {
            targets.forEach(level -> enter(EdgeSide.TARGET, level, true));
        } else {
            nest.open(gathered, CodeSnippet.of(""));
        }
        if (pairing.mode() == EndpointPairing.Mode.ACROSS_VISITS) {
            nest.require(CodeSnippet.compound(
                    "$L != $L",
                    inputs.visit(EdgeSide.SOURCE, sources.get(0)),
                    inputs.visit(EdgeSide.TARGET, targets.get(0))));
        }
        pair(source, vertex(EdgeSide.TARGET));
        nest.closeTo(0);
        return block.build();
    }

    /** Rejects the record at its second source, if the targets that were gathered are several too. */
    private CodeSnippet rejectCrossed(List<LevelNode> sources, EdgeLink.Refusal refusal) {
        String count = frame.newName("sources");
        block.statement("int $L = 0", count);
        sources.forEach(level -> enter(EdgeSide.SOURCE, level, false));
        hasVertex(EdgeSide.SOURCE);
        nest.require(CodeSnippet.compound("$L.size() > 1", gatheredList));
        nest.require(CodeSnippet.compound("++$L > 1", count));
        nest.openConditions();
        reject(refusal);
        nest.closeTo(0);
        return block.build();
    }

    private void reject(EdgeLink.Refusal refusal) {
        block.statement("throw $L.reject($L)", edges.step(), JavaLiterals.string(refusal.cause()));
    }

    /** Narrows to the visits that have a vertex for that end. */
    private void hasVertex(EdgeSide side) {
        if (loop.holder(side).form() == VertexHolder.Form.MANY) {
            nest.require(CodeSnippet.compound("$L != null", inputs.held(side)));
            addLabelTests(side);
        } else {
            vertex(side);
        }
    }

    /**
     * Lists the visits that have a target, and returns the head of a loop over them. Without that list, many
     * sources beside many empty visits would take quadratic time to give no edge.
     */
    private CodeSnippet gather(List<LevelNode> levels) {
        nest.openConditions();
        List<CodeSnippet> visits = levels.stream()
                .map(level -> CodeSnippet.of("$L", inputs.visit(EdgeSide.TARGET, level)))
                .toList();
        String list = frame.newName("targets");
        gatheredList = list;
        TypeName item = top.at(levels.get(0)).visits().item();
        CodeSnippet added = visits.get(0);
        StatementBlock head = new StatementBlock();
        if (levels.size() == 1) {
            head.add(CodeSnippet.of("for ($T $L : $L) {\n$>", item, added, list));
        } else {
            ClassName path = members.nestedName("target path");
            MethodSpec.Builder components = MethodSpec.constructorBuilder();
            String each = frame.innerName("path", "path");
            head.add(CodeSnippet.of("for ($T $L : $L) {\n$>", path, each, list));
            for (int i = 0; i < levels.size(); i++) {
                TypeName type = top.at(levels.get(i)).visits().item();
                components.addParameter(type, "level" + (i + 1));
                head.statement("$T $L = $L.level$L()", type, visits.get(i), each, i + 1);
            }
            members.addRecord(TypeSpec.recordBuilder(path).recordConstructor(components.build()));
            item = path;
            added = CodeSnippet.of("new $T($L)", path, CodeSnippet.list(visits));
        }
        block.statement("$T<$T> $L = new $T<>()", List.class, item, list, ArrayList.class);
        int depth = nest.depth();
        levels.forEach(level -> enter(EdgeSide.TARGET, level, false));
        hasVertex(EdgeSide.TARGET);
        nest.openConditions();
        block.statement("$L.add($L)", list, added);
        nest.closeTo(depth);
        return head.build().plus(30);
    }

    private void enter(EdgeSide side, LevelNode level, boolean locate) {
        LevelEmitter emitter = top.at(level);
        CodeSnippet all = inputs.kept(
                side, Objects.requireNonNull(level.parent()), emitter.plan().visits());
        PlannedValue index = loop.indexes().get(level);
        if (!locate || index == null) {
            List<CodeSnippet> heads = emitter.visits().loops(all, inputs.names(side, level));
            for (int i = 0; i < heads.size(); i++) {
                nest.open(heads.get(i), CodeSnippet.of(""));
                // The first of two loops is over keys, so a relation that a key gives is worked out once for all
                // its items.
                if (i < heads.size() - 1
                        && new RelationRule.Label(side, level)
                                .equals(pairing.relation().key())) {
                    fromKey = CodeSnippet.of("$L", frame.innerName("relation", "relation"));
                    block.statement(
                            "$T $L = $L", String.class, fromKey, inputs.nameOfKey(new RelationRule.Label(side, level)));
                }
            }
            return;
        }
        String mark = frame.innerName(
                List.of("mark", inputs.visit(side, level)), emitter.plan().itemName() + " mark");
        CodeSnippet key =
                level.anyKey() ? inputs.label(side, level) : CodeSnippet.of("$L", JavaLiterals.scalar(level.key()));
        nest.open(
                emitter.visits().loops(all, inputs.names(side, level)).get(0),
                new StatementBlock()
                        .statement("cast.locate($L, $L, $L)", mark, key, inputs.kept(side, level, index))
                        .build());
        block.statement("int $L = cast.mark()", mark);
    }

    /** Narrows to the vertices of one end, and returns the expression for the current one. */
    private CodeSnippet vertex(EdgeSide side) {
        EdgeEndpoint end = pairing.end(side);
        VertexHolder holder = loop.holder(side);
        CodeSnippet vertex = inputs.held(side);
        addLabelTests(side);
        if (holder.form() == VertexHolder.Form.MANY) {
            String entry = inputs.entry(side);
            boolean inOneSlot = pairing.mode() == EndpointPairing.Mode.EARLIER_TO_LATER;
            CodeSnippet head = inOneSlot && side == EdgeSide.TARGET
                    ? CodeSnippet.of(
                            "for (var $1L = $2L.firstTarget(); $1L != null; $1L = $2L.targetAfter($1L)) {\n$>",
                            entry,
                            inputs.entry(EdgeSide.SOURCE))
                    : CodeSnippet.of(
                            "for (var $1L = $2T.first($3L); $1L != null; $1L = $1L.next()) {\n$>",
                            entry,
                            VertexStepEmitter.SLOT,
                            vertex);
            nest.open(head.plus(16), CodeSnippet.of(""));
            if (side == EdgeSide.SOURCE && loop.link().skipsReferences(pairing)) {
                nest.require(CodeSnippet.of("!$L.isReference()", entry));
            }
            vertex = CodeSnippet.of("$L.vertex()", entry).plus(3);
        } else if (holder.form() == VertexHolder.Form.ROUTED && !end.anyType()) {
            String name = frame.innerName(side, side.name());
            nest.require(CodeSnippet.compound(
                    "$L instanceof $T $L",
                    vertex,
                    members.types.vertexName(holder.slot().type().name()),
                    name));
            vertex = CodeSnippet.of("$L", name);
        } else {
            nest.require(CodeSnippet.compound("$L != null", vertex));
        }
        if (!isProbe() && end.slots().stream().anyMatch(VertexStepEmitter::mayLackIdentity)) {
            nest.require(CodeSnippet.of("$T.hasKey($L, $L)", Identities.class, vertex, edges.lookup(side, vertex)));
        }
        inputs.ends.put(side, vertex);
        return vertex;
    }

    private void addLabelTests(EdgeSide side) {
        for (EdgeEndpoint.LabelTest test : pairing.end(side).tests()) {
            CodeSnippet has = CodeSnippet.any(test.levels().stream()
                    .map(level -> CodeSnippet.of(
                            "$L.equals($L)", JavaLiterals.string(test.label()), inputs.label(side, level)))
                    .toList());
            nest.require(test.wanted() ? has : has.not());
        }
    }

    private void pair(CodeSnippet source, CodeSnippet target) {
        if (!pairing.typedPairs().isEmpty()) {
            nest.require(CodeSnippet.of("!$T.isAmong($L, $L, $L)", Identities.class, typedPairs(), source, target));
        }
        nest.openConditions();
        loop.sets().forEach(flag -> block.statement("$L = true", top.values().of(flag)));
        EdgeLink.Refusal refusal = loop.link().refusal();
        if (refusal != null) {
            EdgeLink.Filled filled = refusal.onlyIf();
            if (filled != null) {
                CodeSnippet end = filled.side() == EdgeSide.SOURCE ? source : target;
                nest.require(CodeSnippet.of(
                        "$T.isFilled($L, $L, $L)",
                        Identities.class,
                        end,
                        JavaLiterals.string(filled.type()),
                        JavaLiterals.string(filled.property())));
                nest.openConditions();
            }
            reject(refusal);
            return;
        } else if (isProbe()) {
            return;
        }
        List<CodeSnippet> arguments = new ArrayList<>();
        if (pairing.relation().field() != null) {
            arguments.add(inputs.relationField());
        }
        RelationRule.Label key = pairing.relation().key();
        if (key != null) {
            arguments.add(fromKey != null ? fromKey : inputs.nameOfKey(key));
        }
        loop.searches().values().forEach(refs -> arguments.add(inputs.search(refs)));
        for (List<PairingInput> picks : loop.picks().values()) {
            if (!picks.isEmpty()) {
                arguments.add(
                        LevelEmitter.firstNotNull(picks.stream().map(inputs::of).toList()));
            }
        }
        block.add(edges.statements(source, target, arguments));
    }

    private boolean isProbe() {
        return pairing.mode() == EndpointPairing.Mode.PROBE;
    }

    private CodeBlock typedPairs() {
        Map<String, List<String>> targets = new TreeMap<>();
        pairing.typedPairs()
                .forEach(types -> targets.computeIfAbsent(types.source(), key -> new ArrayList<>())
                        .add(types.target()));
        Map<String, CodeBlock> sets = new HashMap<>();
        targets.forEach((source, names) -> sets.put(source, members.set(source + " targets", names)));
        return members.constants.map(ParameterizedTypeName.get(Set.class, String.class), "typed pairs", sets);
    }
}

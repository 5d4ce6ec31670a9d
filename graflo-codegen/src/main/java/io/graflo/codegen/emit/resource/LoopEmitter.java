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
import io.graflo.codegen.plan.VisitRetention;
import io.graflo.runtime.cast.Identities;
import io.graflo.runtime.cast.Results;
import io.graflo.runtime.input.Fields;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Writes the loops that pair vertices, as statements of the top level. */
final class LoopEmitter {
    private final ClassMembers members;
    private final LevelEmitter top;
    private final MethodFrame frame;
    private final CodeSnippet out;
    private @Nullable EdgeLink current;

    LoopEmitter(ClassMembers members, LevelEmitter top, CodeSnippet out) {
        this.members = members;
        this.top = top;
        this.frame = top.frame();
        this.out = out;
    }

    @SuppressWarnings("ReferenceEquality") // Two links can be equal and still be two steps.
    void emit(EdgeLoop loop) {
        if (loop.link() != current) {
            current = loop.link();
            String place = current.place();
            frame.remark(Character.toUpperCase(place.charAt(0)) + place.substring(1) + ": " + current.label()
                    + (current.refusal() == null ? "" : ", which can reject the record"));
        }
        frame.add(new Nest(loop).build());
    }

    /** One nest: over the visits of the common level, in those over the sources, and in those over the targets. */
    private final class Nest {
        private final EdgeLoop loop;
        private final EndpointPairing pairing;
        private final EdgeBodyEmitter edges;
        private final StatementBlock block = new StatementBlock();
        private final List<CodeSnippet> conditions = new ArrayList<>();
        private final Deque<CodeSnippet> closers = new ArrayDeque<>();
        private final Map<EdgeSide, CodeSnippet> ends = new EnumMap<>(EdgeSide.class);
        private @Nullable CodeSnippet fromKey;
        private @Nullable String gatheredList;

        Nest(EdgeLoop loop) {
            this.loop = loop;
            this.pairing = loop.pairing();
            this.edges = new EdgeBodyEmitter(members, loop);
        }

        CodeSnippet build() {
            if (loop.unless() != null) {
                conditions.add(top.values().of(loop.unless()).not());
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
                conditions.add(CodeSnippet.any(loop.sets().stream()
                        .map(flag -> top.values().of(flag).not())
                        .toList()));
            }
            if (gathered == null) {
                targets.forEach(level -> enter(EdgeSide.TARGET, level, true));
            } else {
                open(gathered, CodeSnippet.of(""));
            }
            if (pairing.mode() == EndpointPairing.Mode.ACROSS_VISITS) {
                conditions.add(CodeSnippet.compound(
                        "$L != $L", visit(EdgeSide.SOURCE, sources.get(0)), visit(EdgeSide.TARGET, targets.get(0))));
            }
            pair(source, vertex(EdgeSide.TARGET));
            closeTo(0);
            return block.build();
        }

        /** Rejects the record at its second source, if the targets that were gathered are several too. */
        private CodeSnippet rejectCrossed(List<LevelNode> sources, EdgeLink.Refusal refusal) {
            String count = frame.newName("sources");
            block.statement("int $L = 0", count);
            sources.forEach(level -> enter(EdgeSide.SOURCE, level, false));
            hasVertex(EdgeSide.SOURCE);
            conditions.add(CodeSnippet.compound("$L.size() > 1", gatheredList));
            conditions.add(CodeSnippet.compound("++$L > 1", count));
            openConditions();
            reject(refusal);
            closeTo(0);
            return block.build();
        }

        private void reject(EdgeLink.Refusal refusal) {
            block.statement("throw $L.reject($L)", edges.step(), JavaLiterals.string(refusal.cause()));
        }

        /** Narrows to the visits that have a vertex for that end. */
        private void hasVertex(EdgeSide side) {
            if (loop.holder(side).form() == VertexHolder.Form.MANY) {
                conditions.add(CodeSnippet.compound("$L != null", held(side)));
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
            openConditions();
            List<CodeSnippet> visits = levels.stream()
                    .map(level -> CodeSnippet.of("$L", visit(EdgeSide.TARGET, level)))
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
                members.addNested(TypeSpec.recordBuilder(path).recordConstructor(components.build()));
                item = path;
                added = CodeSnippet.of("new $T($L)", path, CodeSnippet.list(visits));
            }
            block.statement("$T<$T> $L = new $T<>()", List.class, item, list, ArrayList.class);
            int depth = closers.size();
            levels.forEach(level -> enter(EdgeSide.TARGET, level, false));
            hasVertex(EdgeSide.TARGET);
            openConditions();
            block.statement("$L.add($L)", list, added);
            closeTo(depth);
            return head.build().plus(30);
        }

        private void enter(EdgeSide side, LevelNode level, boolean locate) {
            LevelEmitter emitter = top.at(level);
            CodeSnippet all = kept(
                    side, Objects.requireNonNull(level.parent()), emitter.plan().visits());
            PlannedValue index = loop.indexes().get(level);
            if (!locate || index == null) {
                List<CodeSnippet> heads = emitter.visits().loops(all, names(side, level));
                for (int i = 0; i < heads.size(); i++) {
                    open(heads.get(i), CodeSnippet.of(""));
                    // The first of two loops is over keys, so a relation that a key gives is worked out once for all
                    // its items.
                    if (i < heads.size() - 1
                            && new RelationRule.Label(side, level)
                                    .equals(pairing.relation().key())) {
                        fromKey = CodeSnippet.of("$L", frame.innerName("relation", "relation"));
                        block.statement(
                                "$T $L = $L", String.class, fromKey, nameOfKey(new RelationRule.Label(side, level)));
                    }
                }
                return;
            }
            String mark = frame.innerName(List.of("mark", visit(side, level)), level.location() + " mark");
            CodeSnippet key =
                    level.anyKey() ? label(side, level) : CodeSnippet.of("$L", JavaLiterals.scalar(level.key()));
            open(
                    emitter.visits().loops(all, names(side, level)).get(0),
                    new StatementBlock()
                            .statement("cast.locate($L, $L, $L)", mark, key, kept(side, level, index))
                            .build());
            block.statement("int $L = cast.mark()", mark);
        }

        /** Narrows to the vertices of one end, and returns the expression for the current one. */
        private CodeSnippet vertex(EdgeSide side) {
            EdgeEndpoint end = pairing.end(side);
            VertexHolder holder = loop.holder(side);
            CodeSnippet vertex = held(side);
            addLabelTests(side);
            if (holder.form() == VertexHolder.Form.MANY) {
                String entry = entry(side);
                boolean inOneSlot = pairing.mode() == EndpointPairing.Mode.EARLIER_TO_LATER;
                CodeSnippet head = inOneSlot && side == EdgeSide.TARGET
                        ? CodeSnippet.of(
                                "for (var $1L = $2L.firstTarget(); $1L != null; $1L = $2L.targetAfter($1L)) {\n$>",
                                entry,
                                entry(EdgeSide.SOURCE))
                        : CodeSnippet.of(
                                "for (var $1L = $2T.first($3L); $1L != null; $1L = $1L.next()) {\n$>",
                                entry,
                                VertexStepEmitter.SLOT,
                                vertex);
                open(head.plus(16), CodeSnippet.of(""));
                if (side == EdgeSide.SOURCE && loop.link().skipsReferences(pairing)) {
                    conditions.add(CodeSnippet.of("!$L.isReference()", entry));
                }
                vertex = CodeSnippet.of("$L.vertex()", entry).plus(3);
            } else if (holder.form() == VertexHolder.Form.ROUTED && !end.anyType()) {
                String name = frame.innerName(side, side.name());
                conditions.add(CodeSnippet.compound(
                        "$L instanceof $T $L",
                        vertex,
                        members.types.vertexName(holder.slot().type().name()),
                        name));
                vertex = CodeSnippet.of("$L", name);
            } else {
                conditions.add(CodeSnippet.compound("$L != null", vertex));
            }
            if (!isProbe() && end.slots().stream().anyMatch(VertexStepEmitter::mayLackIdentity)) {
                conditions.add(
                        CodeSnippet.of("$T.hasKey($L, $L)", Identities.class, vertex, edges.lookup(side, vertex)));
            }
            ends.put(side, vertex);
            return vertex;
        }

        private void addLabelTests(EdgeSide side) {
            for (EdgeEndpoint.LabelTest test : pairing.end(side).tests()) {
                CodeSnippet has = CodeSnippet.any(test.levels().stream()
                        .map(level ->
                                CodeSnippet.of("$L.equals($L)", JavaLiterals.string(test.label()), label(side, level)))
                        .toList());
                conditions.add(test.wanted() ? has : has.not());
            }
        }

        private void pair(CodeSnippet source, CodeSnippet target) {
            if (!pairing.typedPairs().isEmpty()) {
                conditions.add(
                        CodeSnippet.of("!$T.isAmong($L, $L, $L)", Identities.class, typedPairs(), source, target));
            }
            openConditions();
            loop.sets()
                    .forEach(flag -> block.statement("$L = true", top.values().of(flag)));
            EdgeLink.Refusal refusal = loop.link().refusal();
            if (refusal != null) {
                reject(refusal);
                return;
            } else if (isProbe()) {
                return;
            } else if (loop.counts()) {
                block.statement("cast.countEdge($L)", edges.step());
            }
            List<CodeSnippet> arguments = new ArrayList<>();
            if (pairing.relation().field() != null) {
                arguments.add(relationField());
            }
            RelationRule.Label key = pairing.relation().key();
            if (key != null) {
                arguments.add(fromKey != null ? fromKey : nameOfKey(key));
            }
            loop.searches().values().forEach(refs -> arguments.add(search(refs)));
            for (List<PairingInput> picks : loop.picks().values()) {
                if (!picks.isEmpty()) {
                    arguments.add(LevelEmitter.firstNotNull(
                            picks.stream().map(this::of).toList()));
                }
            }
            block.add(edges.statements(source, target, arguments, out));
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

        private CodeSnippet relationField() {
            PairingInput own = loop.relation().get(0);
            List<PairingInput> rest = loop.relation().subList(1, loop.relation().size());
            return rest.equals(List.of(own))
                    ? of(own)
                    : CodeSnippet.compound(
                            "$1T.valueOf($2L) != null ? $2L :$W$3L", Fields.class, of(own), search(rest));
        }

        private CodeSnippet search(List<PairingInput> refs) {
            if (refs.size() <= 1) {
                return refs.isEmpty() ? top.values().of(PlannedValue.MISSING) : of(refs.get(0));
            }
            return CodeSnippet.of(
                    "$T.orElse($L,$W$L)", Fields.class, of(refs.get(0)), search(refs.subList(1, refs.size())));
        }

        private CodeSnippet of(PairingInput ref) {
            if (ref instanceof PairingInput.InPair pair) {
                return CodeSnippet.of("$L.pairField($L)", entry(pair.side()), JavaLiterals.string(pair.field()));
            } else if (ref instanceof PairingInput.InEnd end) {
                CodeSnippet vertex = Objects.requireNonNull(ends.get(end.side()));
                return CodeSnippet.of(
                        "$T.unlessNull($L)",
                        Fields.class,
                        OutcomeEmitter.propertyOf(
                                        members, pairing.end(end.side()).type(), vertex, end.property())
                                .orElseThrow());
            }
            PairingInput.InVisit visit = (PairingInput.InVisit) ref;
            return kept(visit.side(), visit.level(), visit.value());
        }

        private CodeSnippet held(EdgeSide side) {
            return kept(side, pairing.end(side).level(), loop.holder(side).variable());
        }

        private CodeSnippet nameOfKey(RelationRule.Label key) {
            return CodeSnippet.of("$T.fromKey($L)", Results.class, label(key.side(), key.level()));
        }

        private CodeSnippet label(EdgeSide side, LevelNode level) {
            return kept(side, level, Objects.requireNonNull(loop.labels().get(level)));
        }

        private CodeSnippet kept(EdgeSide side, LevelNode level, PlannedValue value) {
            LevelEmitter emitter = top.at(level);
            LevelNode parent = level.parent();
            if (parent == null || value.isConstant()) {
                return top.values().of(value);
            }
            return emitter.plan().keeping() == VisitRetention.INNER
                    ? kept(side, parent, emitter.plan().visits())
                    : emitter.visits().kept(value, names(side, level));
        }

        private String visit(EdgeSide side, LevelNode level) {
            return names(side, level).visit();
        }

        /** The target has variables of its own only where it walks a level that the source walks too. */
        private NestedVisitCode.Names names(EdgeSide side, LevelNode level) {
            boolean second = side == EdgeSide.TARGET
                    && pairing.mode() == EndpointPairing.Mode.ACROSS_VISITS
                    && !level.contains(pairing.common());
            return top.at(level).visits().names(frame, second);
        }

        private String entry(EdgeSide side) {
            return frame.innerName(List.of("entry", side), side + " entry");
        }

        private void open(CodeSnippet head, CodeSnippet lastStatements) {
            openConditions();
            block.add(head);
            closers.push(lastStatements);
        }

        private void openConditions() {
            if (!conditions.isEmpty()) {
                block.add(CodeSnippet.of("if ($L) {\n$>", CodeSnippet.all(conditions)));
                closers.push(CodeSnippet.of(""));
                conditions.clear();
            }
        }

        private void closeTo(int depth) {
            while (closers.size() > depth) {
                block.add(closers.pop()).add(CodeSnippet.of("$<}\n"));
            }
        }
    }
}

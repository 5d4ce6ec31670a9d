package io.graflo.codegen.emit.resource;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import io.graflo.codegen.java.Block;
import io.graflo.codegen.java.Frame;
import io.graflo.codegen.java.Literals;
import io.graflo.codegen.java.Snippet;
import io.graflo.codegen.link.End;
import io.graflo.codegen.link.LevelNode;
import io.graflo.codegen.link.Link;
import io.graflo.codegen.link.Pairing;
import io.graflo.codegen.link.Relation;
import io.graflo.codegen.link.Side;
import io.graflo.codegen.plan.EdgeLoop;
import io.graflo.codegen.plan.Holder;
import io.graflo.codegen.plan.Keeping;
import io.graflo.codegen.plan.Ref;
import io.graflo.codegen.plan.Value;
import io.graflo.runtime.cast.Identities;
import io.graflo.runtime.cast.Results;
import io.graflo.runtime.input.Fields;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Writes the loops that pair vertices, as statements of the top level. */
final class LoopEmitter {
    private final Members members;
    private final LevelEmitter top;
    private final Frame frame;
    private final Snippet out;
    private @Nullable Link current;

    LoopEmitter(Members members, LevelEmitter top, Snippet out) {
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
        private final Pairing pairing;
        private final EdgeBodyEmitter edges;
        private final Block block = new Block();
        private final List<Snippet> conditions = new ArrayList<>();
        private final Deque<Snippet> closers = new ArrayDeque<>();
        private @Nullable Snippet fromKey;
        private @Nullable String gatheredList;

        Nest(EdgeLoop loop) {
            this.loop = loop;
            this.pairing = loop.pairing();
            this.edges = new EdgeBodyEmitter(members, loop);
        }

        Snippet build() {
            if (loop.unless() != null) {
                conditions.add(top.values().of(loop.unless()).not());
            }
            pairing.common().pathBelow(top.plan().node()).forEach(level -> enter(Side.SOURCE, level, true));
            List<LevelNode> sources = pairing.source().level().pathBelow(pairing.common());
            List<LevelNode> targets = pairing.target().level().pathBelow(pairing.common());
            Snippet gathered = sources.isEmpty() || targets.isEmpty() ? null : gather(targets);
            Link.Refusal refusal = loop.link().refusal();
            if (refusal != null && refusal.onlyCrossed()) {
                return rejectCrossed(sources, refusal);
            }
            sources.forEach(level -> enter(Side.SOURCE, level, true));
            Snippet source = vertex(Side.SOURCE);
            if (isProbe()) {
                // One pair is enough, so the other sources skip the targets.
                conditions.add(Snippet.any(loop.sets().stream()
                        .map(flag -> top.values().of(flag).not())
                        .toList()));
            }
            if (gathered == null) {
                targets.forEach(level -> enter(Side.TARGET, level, true));
            } else {
                open(gathered, Snippet.of(""));
            }
            if (pairing.mode() == Pairing.Mode.ACROSS_VISITS) {
                conditions.add(Snippet.compound(
                        "$L != $L", visit(Side.SOURCE, sources.get(0)), visit(Side.TARGET, targets.get(0))));
            }
            pair(source, vertex(Side.TARGET));
            closeTo(0);
            return block.build();
        }

        /** Rejects the record at its second source, if the targets that were gathered are several too. */
        private Snippet rejectCrossed(List<LevelNode> sources, Link.Refusal refusal) {
            String count = frame.newName("sources");
            block.statement("int $L = 0", count);
            sources.forEach(level -> enter(Side.SOURCE, level, false));
            hasVertex(Side.SOURCE);
            conditions.add(Snippet.compound("$L.size() > 1", gatheredList));
            conditions.add(Snippet.compound("++$L > 1", count));
            openConditions();
            reject(refusal);
            closeTo(0);
            return block.build();
        }

        private void reject(Link.Refusal refusal) {
            block.statement("throw $L.reject($L)", edges.step(), Literals.string(refusal.cause()));
        }

        /** Narrows to the visits that have a vertex for that end. */
        private void hasVertex(Side side) {
            if (loop.holder(side).form() == Holder.Form.MANY) {
                conditions.add(Snippet.compound("$L != null", held(side)));
                addLabelTests(side);
            } else {
                vertex(side);
            }
        }

        /**
         * Lists the visits that have a target, and returns the head of a loop over them. Without that list, many
         * sources beside many empty visits would take quadratic time to give no edge.
         */
        private Snippet gather(List<LevelNode> levels) {
            openConditions();
            List<Snippet> visits = levels.stream()
                    .map(level -> Snippet.of("$L", visit(Side.TARGET, level)))
                    .toList();
            String list = frame.newName("targets");
            gatheredList = list;
            TypeName item = top.at(levels.get(0)).visits().item();
            Snippet added = visits.get(0);
            Block head = new Block();
            if (levels.size() == 1) {
                head.add(Snippet.of("for ($T $L : $L) {\n$>", item, added, list));
            } else {
                ClassName path = members.nestedName("target path");
                MethodSpec.Builder components = MethodSpec.constructorBuilder();
                String each = frame.innerName("path", "path");
                head.add(Snippet.of("for ($T $L : $L) {\n$>", path, each, list));
                for (int i = 0; i < levels.size(); i++) {
                    TypeName type = top.at(levels.get(i)).visits().item();
                    components.addParameter(type, "level" + (i + 1));
                    head.statement("$T $L = $L.level$L()", type, visits.get(i), each, i + 1);
                }
                members.addNested(TypeSpec.recordBuilder(path).recordConstructor(components.build()));
                item = path;
                added = Snippet.of("new $T($L)", path, Snippet.list(visits));
            }
            block.statement("$T<$T> $L = new $T<>()", List.class, item, list, ArrayList.class);
            int depth = closers.size();
            levels.forEach(level -> enter(Side.TARGET, level, false));
            hasVertex(Side.TARGET);
            openConditions();
            block.statement("$L.add($L)", list, added);
            closeTo(depth);
            return head.build().plus(30);
        }

        private void enter(Side side, LevelNode level, boolean locate) {
            LevelEmitter emitter = top.at(level);
            Snippet all = kept(
                    side, Objects.requireNonNull(level.parent()), emitter.plan().visits());
            Value index = loop.indexes().get(level);
            if (!locate || index == null) {
                List<Snippet> heads = emitter.visits().loops(all, names(side, level));
                for (int i = 0; i < heads.size(); i++) {
                    open(heads.get(i), Snippet.of(""));
                    // The first of two loops is over keys, so a relation that a key gives is worked out once for all
                    // its items.
                    if (i < heads.size() - 1
                            && new Relation.Label(side, level)
                                    .equals(pairing.relation().key())) {
                        fromKey = Snippet.of("$L", frame.innerName("relation", "relation"));
                        block.statement(
                                "$T $L = $L", String.class, fromKey, nameOfKey(new Relation.Label(side, level)));
                    }
                }
                return;
            }
            String mark = frame.innerName(List.of("mark", visit(side, level)), level.location() + " mark");
            Snippet key = level.anyKey() ? label(side, level) : Snippet.of("$L", Literals.scalar(level.key()));
            open(
                    emitter.visits().loops(all, names(side, level)).get(0),
                    new Block()
                            .statement("cast.locate($L, $L, $L)", mark, key, kept(side, level, index))
                            .build());
            block.statement("int $L = cast.mark()", mark);
        }

        /** Narrows to the vertices of one end, and returns the expression for the current one. */
        private Snippet vertex(Side side) {
            End end = pairing.end(side);
            Holder holder = loop.holder(side);
            Snippet vertex = held(side);
            addLabelTests(side);
            if (holder.form() == Holder.Form.MANY) {
                String entry = entry(side);
                Snippet first = side == Side.TARGET && pairing.mode() == Pairing.Mode.EARLIER_TO_LATER
                        ? Snippet.of("$L.next()", entry(Side.SOURCE))
                        : Snippet.of("$T.first($L)", VertexStepEmitter.SLOT, vertex);
                open(
                        Snippet.of("for (var $1L = $2L; $1L != null; $1L = $1L.next()) {\n$>", entry, first)
                                .plus(12),
                        Snippet.of(""));
                vertex = Snippet.of("$L.vertex()", entry).plus(3);
            } else if (holder.form() == Holder.Form.ROUTED && !end.anyType()) {
                String name = frame.innerName(side, side.name());
                conditions.add(Snippet.compound(
                        "$L instanceof $T $L",
                        vertex,
                        members.types.vertexName(holder.slot().type().name()),
                        name));
                vertex = Snippet.of("$L", name);
            } else {
                conditions.add(Snippet.compound("$L != null", vertex));
            }
            if (!isProbe() && end.slots().stream().anyMatch(VertexStepEmitter::mayLackIdentity)) {
                conditions.add(Snippet.of("$T.hasKey($L, $L)", Identities.class, vertex, edges.lookup(side, vertex)));
            }
            return vertex;
        }

        private void addLabelTests(Side side) {
            for (End.LabelTest test : pairing.end(side).tests()) {
                Snippet has = Snippet.any(test.levels().stream()
                        .map(level -> Snippet.of("$L.equals($L)", Literals.string(test.label()), label(side, level)))
                        .toList());
                conditions.add(test.wanted() ? has : has.not());
            }
        }

        private void pair(Snippet source, Snippet target) {
            if (!pairing.typedPairs().isEmpty()) {
                conditions.add(Snippet.of("!$T.isAmong($L, $L, $L)", Identities.class, typedPairs(), source, target));
            }
            openConditions();
            loop.sets()
                    .forEach(flag -> block.statement("$L = true", top.values().of(flag)));
            Link.Refusal refusal = loop.link().refusal();
            if (refusal != null) {
                reject(refusal);
                return;
            } else if (isProbe()) {
                return;
            } else if (loop.counts()) {
                block.statement("cast.countEdge($L)", edges.step());
            }
            List<Snippet> arguments = new ArrayList<>();
            if (pairing.relation().field() != null) {
                arguments.add(relationField());
            }
            Relation.Label key = pairing.relation().key();
            if (key != null) {
                arguments.add(fromKey != null ? fromKey : nameOfKey(key));
            }
            loop.searches().values().forEach(refs -> arguments.add(search(refs)));
            for (List<Ref> picks : loop.picks().values()) {
                if (!picks.isEmpty()) {
                    arguments.add(LevelEmitter.firstNotNull(
                            picks.stream().map(this::of).toList()));
                }
            }
            block.add(edges.statements(source, target, arguments, out));
        }

        private boolean isProbe() {
            return pairing.mode() == Pairing.Mode.PROBE;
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

        private Snippet relationField() {
            Ref own = loop.relation().get(0);
            List<Ref> rest = loop.relation().subList(1, loop.relation().size());
            return rest.equals(List.of(own))
                    ? of(own)
                    : Snippet.compound("$1T.valueOf($2L) != null ? $2L :$W$3L", Fields.class, of(own), search(rest));
        }

        private Snippet search(List<Ref> refs) {
            if (refs.size() <= 1) {
                return refs.isEmpty() ? top.values().of(Value.MISSING) : of(refs.get(0));
            }
            return Snippet.of(
                    "$T.orElse($L,$W$L)", Fields.class, of(refs.get(0)), search(refs.subList(1, refs.size())));
        }

        private Snippet of(Ref ref) {
            if (ref instanceof Ref.InPair pair) {
                return Snippet.of("$L.pairField($L)", entry(pair.side()), Literals.string(pair.field()));
            }
            Ref.InVisit visit = (Ref.InVisit) ref;
            return kept(visit.side(), visit.level(), visit.value());
        }

        private Snippet held(Side side) {
            return kept(side, pairing.end(side).level(), loop.holder(side).variable());
        }

        private Snippet nameOfKey(Relation.Label key) {
            return Snippet.of("$T.fromKey($L)", Results.class, label(key.side(), key.level()));
        }

        private Snippet label(Side side, LevelNode level) {
            return kept(side, level, Objects.requireNonNull(loop.labels().get(level)));
        }

        private Snippet kept(Side side, LevelNode level, Value value) {
            LevelEmitter emitter = top.at(level);
            LevelNode parent = level.parent();
            if (parent == null || value.isConstant()) {
                return top.values().of(value);
            }
            return emitter.plan().keeping() == Keeping.INNER
                    ? kept(side, parent, emitter.plan().visits())
                    : emitter.visits().kept(value, names(side, level));
        }

        private String visit(Side side, LevelNode level) {
            return names(side, level).visit();
        }

        /** The target has variables of its own only where it walks a level that the source walks too. */
        private Visits.Names names(Side side, LevelNode level) {
            boolean second = side == Side.TARGET
                    && pairing.mode() == Pairing.Mode.ACROSS_VISITS
                    && !level.contains(pairing.common());
            return top.at(level).visits().names(frame, second);
        }

        private String entry(Side side) {
            return frame.innerName(List.of("entry", side), side + " entry");
        }

        private void open(Snippet head, Snippet lastStatements) {
            openConditions();
            block.add(head);
            closers.push(lastStatements);
        }

        private void openConditions() {
            if (!conditions.isEmpty()) {
                block.add(Snippet.of("if ($L) {\n$>", Snippet.all(conditions)));
                closers.push(Snippet.of(""));
                conditions.clear();
            }
        }

        private void closeTo(int depth) {
            while (closers.size() > depth) {
                block.add(closers.pop()).add(Snippet.of("$<}\n"));
            }
        }
    }
}

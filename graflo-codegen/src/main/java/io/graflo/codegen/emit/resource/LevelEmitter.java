package io.graflo.codegen.emit.resource;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import io.graflo.codegen.java.Block;
import io.graflo.codegen.java.Comments;
import io.graflo.codegen.java.Frame;
import io.graflo.codegen.java.Literals;
import io.graflo.codegen.java.Snippet;
import io.graflo.codegen.link.LevelNode;
import io.graflo.codegen.model.Token;
import io.graflo.codegen.plan.Action;
import io.graflo.codegen.plan.Holder;
import io.graflo.codegen.plan.Instruction;
import io.graflo.codegen.plan.Keeping;
import io.graflo.codegen.plan.LevelPlan;
import io.graflo.codegen.plan.Value;
import io.graflo.runtime.cast.Pair;
import io.graflo.runtime.cast.Visit;
import io.graflo.runtime.input.Fields;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Writes what a visit of one level does. A nested level becomes a method, or a class whose fields pairing needs. */
final class LevelEmitter {
    private static final List<ParameterSpec> VISIT_PARAMETERS = List.of(
            ParameterSpec.builder(Object.class, "element").build(),
            ParameterSpec.builder(String.class, "label").build(),
            ParameterSpec.builder(int.class, "position").build(),
            Members.CAST);

    private final Members members;
    private final InputEmitter input;
    private final LevelPlan plan;
    private final String classSuffix;
    private final Frame frame;
    private final ValueEmitter values;
    private final VertexStepEmitter vertices;
    private final Map<LevelNode, LevelEmitter> children = new LinkedHashMap<>();
    private final List<ParameterSpec> parameters = new ArrayList<>(VISIT_PARAMETERS);
    private @Nullable Visits visits;

    private LevelEmitter(Members members, InputEmitter input, LevelPlan plan, String classSuffix) {
        this.members = members;
        this.input = input;
        this.plan = plan;
        this.classSuffix = classSuffix;
        boolean top = plan.node().parent() == null;
        frame = new Frame(
                top
                        ? members.locals("record", "sink", "cast", "failures", "perPair", "frame")
                        : members.locals("element", "label", "position", "cast", "sink"));
        values = new ValueEmitter(members, plan, frame);
        vertices = new VertexStepEmitter(members, plan, frame, values);
        for (Value outer : plan.outers().values()) {
            String name = frame.newName(outer.hint());
            parameters.add(ParameterSpec.builder(Object.class, name).build());
            values.receive(outer, name);
        }
    }

    /** Writes the top level into a frame, and the levels below it as classes whose names end in the suffix. */
    static LevelEmitter top(Members members, InputEmitter input, LevelPlan plan, String classSuffix) {
        LevelEmitter top = new LevelEmitter(members, input, plan, classSuffix);
        top.values.bind(plan.item(), input.record());
        plan.instructions().forEach(top::emit);
        return top;
    }

    Frame frame() {
        return frame;
    }

    ValueEmitter values() {
        return values;
    }

    LevelPlan plan() {
        return plan;
    }

    /** For a nested level, how others get at its visits. */
    Visits visits() {
        return Objects.requireNonNull(visits);
    }

    /** The emitter of this level or of one below it. */
    LevelEmitter at(LevelNode level) {
        LevelNode parent = level.parent();
        return level == plan.node()
                ? this
                : Objects.requireNonNull(
                        at(Objects.requireNonNull(parent)).children.get(level));
    }

    /** Adds the statements that send a visit's vertices, those of inner visits first. */
    void sendVertices(Frame into, Snippet sink) {
        for (LevelEmitter child : children.values()) {
            if (child.plan.makesVertices()) {
                into.add(child.sendAll(values.of(child.plan.visits()), frame, sink));
            }
        }
        vertices.send(values::of, sink).forEach(into::add);
    }

    /** The loops, in a frame of an enclosing level, that send the vertices of all of this level's visits. */
    private Snippet sendAll(Snippet all, Frame outer, Snippet sink) {
        if (plan.keeping() == Keeping.INNER) {
            return inner().sendAll(all, outer, sink);
        }
        Visits.Names names = visits().names(outer, false);
        List<Snippet> loops = visits().loops(all, names);
        Block block = new Block();
        loops.forEach(block::add);
        if (plan.keeping() == Keeping.VERTICES) {
            vertices.send(value -> visits().kept(value, names), sink).forEach(block::add);
        } else {
            block.statement("$L.send($L)", names.visit(), sink);
        }
        loops.forEach(loop -> block.add(Snippet.of("$<}\n")));
        return block.build();
    }

    private LevelEmitter inner() {
        return children.values().stream()
                .filter(child -> child.plan.makesVertices())
                .findFirst()
                .orElseThrow();
    }

    private void emit(Instruction instruction) {
        if (instruction instanceof Value value) {
            values.emit(value);
        } else if (instruction instanceof Action.Remark remark) {
            frame.remark(remark.text());
        } else if (instruction instanceof Action.Call call) {
            Snippet called = new CallEmitter(members)
                    .call(call, call.arguments().stream().map(values::of).toList());
            declareField(call.result(), values.guarded(call.guard(), called, values.of(Value.MISSING)));
        } else if (instruction instanceof Action.ConvertField convert) {
            declareField(convert.result(), new CallEmitter(members).convert(convert, values.of(convert.field())));
        } else if (instruction instanceof Action.Require require) {
            require(require);
        } else if (instruction instanceof Action.Expect expect) {
            frame.add(values.expect(expect));
        } else if (instruction instanceof Action.RequireEmpty require) {
            requireEmpty(require);
        } else if (instruction instanceof Action.RenameKeys keys) {
            renameKeys(keys);
        } else if (instruction instanceof Action.Descend descend) {
            descend(descend);
        } else if (instruction instanceof Action.NewPairs pairs) {
            values.declare(
                    pairs.result(),
                    ParameterizedTypeName.get(List.class, Pair.class),
                    Snippet.of("new $T<>()", ArrayList.class));
        } else if (instruction instanceof Action.AddPair pair) {
            addPair(pair);
        } else if (instruction instanceof Action.ExpectText expect) {
            frame.add(new Block()
                    .statement("cast.expectText($L)", values.of(expect.field()))
                    .build());
        } else if (instruction instanceof Action.NewFlag flag) {
            values.declare(flag.result(), TypeName.BOOLEAN, Snippet.of("false"));
        } else if (instruction instanceof Action.PickBelow pick) {
            pickBelow(pick);
        } else {
            vertices.emit((Action) instruction);
        }
    }

    /** A call whose result nothing reads still runs, since it can fail. */
    private void declareField(Value result, Snippet call) {
        if (plan.users(result).isEmpty() && !plan.isKept(result) && call.binding() == Snippet.Binding.PRIMARY) {
            frame.add(new Block().statement("$L", call).build());
        } else {
            values.declare(result, ClassName.OBJECT, call);
        }
    }

    private void require(Action.Require require) {
        Snippet missing =
                Snippet.compound("$L == $T.MISSING", values.of(require.field()).operand(), Fields.class);
        Snippet condition =
                require.guard() == Value.TRUE ? missing : Snippet.all(List.of(values.of(require.guard()), missing));
        CodeBlock step =
                members.step(require.site(), "rename " + require.site().inputs().get(0));
        frame.add(new Block()
                .when(condition, "throw $L.missing($T.MISSING)", step, Fields.class)
                .build());
    }

    private void requireEmpty(Action.RequireEmpty require) {
        frame.add(new Block()
                .when(
                        Snippet.all(
                                require.conditions().stream().map(values::any).toList()),
                        "$L.requireEmpty($L,$W$L)",
                        members.step(
                                require.site(),
                                "shared " + require.site().inputs().get(0)),
                        members.constants.add(
                                ClassName.get(String.class), "shared cause", Literals.string(require.cause())),
                        Snippet.list(require.fields().stream().map(values::of).toList()))
                .build());
    }

    private void renameKeys(Action.RenameKeys keys) {
        Snippet view = values.of(keys.view());
        Snippet renamed = Snippet.of(
                "$L.renameKeys($L, $L, cast)",
                members.step(keys.site(), "rename keys"),
                input.keyTransform(keys.step()),
                view);
        values.declare(keys.result(), Members.VIEW, values.guarded(keys.guard(), renamed, view));
        values.bind(keys.result(), input.after(keys.step()));
    }

    private void addPair(Action.AddPair pair) {
        List<Token> fields = pair.call().targets();
        List<String> names = List.of(
                fields.get(0).text(),
                pair.call().inputs().get(0).text(),
                fields.get(1).text());
        frame.add(new Block()
                .statement(
                        "$T.add($L, $L, $L)",
                        Pair.class,
                        values.of(pair.pairs()),
                        Literals.strings(names),
                        values.of(pair.value()))
                .build()
                .plus(6));
    }

    private void descend(Action.Descend descend) {
        LevelNode node = descend.level().node();
        LevelEmitter child = new LevelEmitter(members, input, descend.level(), classSuffix);
        child.plan.instructions().forEach(child::emit);
        child.visits = child.plan.keeping() == Keeping.OBJECTS ? child.writeClass() : child.writeMethod();
        children.put(node, child);
        List<Snippet> outers =
                child.plan.outers().keySet().stream().map(values::of).toList();
        Snippet run = child.visits().run(values.of(descend.from()), outers, frame);
        if (plan.isKept(descend.result())) {
            values.declare(descend.result(), child.visits().type(), run);
        } else {
            frame.add(new Block().statement("$L", run).build());
        }
    }

    private void pickBelow(Action.PickBelow pick) {
        LevelEmitter child = at(pick.level().node());
        String visit = frame.innerName("visit", "visit");
        List<Snippet> picks = pick.picks().stream()
                .map(value -> child.values.from(visit + ".", value))
                .toList();
        values.declare(
                pick.result(),
                members.types.vertexName(pick.weight().type().text()),
                Snippet.of(
                        "$T.first($L, $L -> $L)",
                        Visit.class,
                        values.of(child.plan.visits()),
                        visit,
                        firstNotNull(picks)));
    }

    /** The first of some variables of one type that is not null. */
    static Snippet firstNotNull(List<Snippet> variables) {
        if (variables.size() <= 1) {
            return variables.isEmpty() ? Snippet.of("null") : variables.get(0);
        }
        return Snippet.compound(
                "$1L != null ? $1L :$W$2L", variables.get(0), firstNotNull(variables.subList(1, variables.size())));
    }

    private Visits writeMethod() {
        boolean inner = plan.keeping() == Keeping.INNER;
        Holder holder = inner ? null : plan.holders(plan.node().slots().get(0)).get(0);
        TypeName result = holder == null
                ? inner().visits().type()
                : members.types.vertexName(holder.slot().type().name());
        String name = members.helper(
                "visit " + plan.name(),
                "Runs the steps on one item of " + Comments.code(plan.node().location()) + ".",
                Members.method(result)
                        .addParameters(parameters)
                        .addCode(frame.inline())
                        .addStatement(
                                "return $L",
                                values.of(holder == null ? inner().plan.visits() : holder.variable())
                                        .code()));
        return new Visits(this, CodeBlock.of("$T::$L", members.className, name), CodeBlock.of("$L", name), result);
    }

    private Visits writeClass() {
        ClassName className = members.nestedName(plan.name() + " " + classSuffix);
        TypeSpec.Builder type = TypeSpec.classBuilder(className)
                .addJavadoc("One item of $L.\n", Comments.code(plan.node().location()))
                .superclass(ParameterizedTypeName.get(ClassName.get(Visit.class), className));
        type.addMethod(MethodSpec.constructorBuilder()
                .addParameters(parameters)
                .addCode(frame.addTo(type, "part", parameters, ""))
                .build());
        if (plan.makesVertices()) {
            Frame send = new Frame(members.locals());
            sendVertices(send, Snippet.of("sink"));
            type.addMethod(MethodSpec.methodBuilder("send")
                    .addParameter(Members.SINK)
                    .addCode(send.addTo(type, "send", List.of(Members.SINK), ""))
                    .build());
        }
        members.addNested(type);
        return new Visits(this, CodeBlock.of("$T::new", className), CodeBlock.of("new $T", className), className);
    }
}

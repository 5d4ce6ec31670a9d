package io.graflo.codegen.emit.resource;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import io.graflo.codegen.java.CodeSnippet;
import io.graflo.codegen.java.CommentText;
import io.graflo.codegen.java.JavaNames;
import io.graflo.codegen.java.MethodFrame;
import io.graflo.codegen.java.StatementBlock;
import io.graflo.codegen.link.LevelNode;
import io.graflo.codegen.plan.InputPlan;
import io.graflo.codegen.plan.LevelPlan;
import io.graflo.codegen.plan.ObjectShape;
import io.graflo.codegen.plan.PlanAction;
import io.graflo.codegen.plan.PlanInstruction;
import io.graflo.codegen.plan.PlannedValue;
import io.graflo.codegen.plan.VisitRetention;
import io.graflo.runtime.cast.DescendItems;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Writes what a visit of one level does. A nested level becomes a method, with a record of what pairing needs. */
final class LevelEmitter {

    /** The parameters of a visit, and the names that no component of its record may have. */
    private static final List<String> NESTED_NAMES = List.of(
            "element",
            "label",
            "position",
            "mark",
            "cast",
            "clone",
            "finalize",
            "getClass",
            "hashCode",
            "notify",
            "notifyAll",
            "toString",
            "wait");

    private final ClassMembers members;
    private final InputEmitter input;
    private final LevelPlan plan;

    private final MethodFrame frame;
    private final ValueEmitter values;
    private final TransformStepEmitter transforms;
    private final VertexStepEmitter vertices;
    private final Map<LevelNode, LevelEmitter> children = new LinkedHashMap<>();
    private final List<ParameterSpec> parameters = new ArrayList<>();
    private @Nullable NestedVisitCode visits;
    private TypeName array = TypeName.VOID;

    private LevelEmitter(ClassMembers members, InputEmitter input, LevelPlan plan) {
        this.members = members;
        this.input = input;
        this.plan = plan;

        boolean top = plan.node().parent() == null;
        frame = new MethodFrame(
                top
                        ? members.locals("record", "sink", "cast", "frame")
                        : members.locals(NESTED_NAMES.toArray(String[]::new)));
        ObjectShape shape = plan.shape();
        parameters.add(
                shape == null
                        ? ParameterSpec.builder(top ? ClassMembers.VIEW : ClassName.OBJECT, top ? "record" : "element")
                                .build()
                        : ParameterSpec.builder(shape.type(), frame.newName(itemHint(shape)))
                                .build());
        if (plan.node().anyKey()) {
            parameters.add(ParameterSpec.builder(String.class, "label").build());
        }
        if (plan.keeping() != VisitRetention.VERTEX) {
            parameters.add(ParameterSpec.builder(int.class, "position").build());
        }

        values = new ValueEmitter(members, plan, frame, item().name());
        transforms = new TransformStepEmitter(members, input, plan, frame, values);
        vertices = new VertexStepEmitter(members, plan, frame, values);
        for (PlannedValue outer : plan.outers().values()) {
            String name = frame.newName(outer.hint());
            parameters.add(ParameterSpec.builder(Object.class, name).build());
            values.receive(outer, name);
        }
        parameters.add(ClassMembers.CAST);
    }

    /** Writes the top level into a frame, and the levels below it as methods and classes. */
    static LevelEmitter top(ClassMembers members, InputPlan reads, LevelPlan plan) {
        InputEmitter input = new InputEmitter(members, reads);
        LevelEmitter top = new LevelEmitter(members, input, plan);
        if (plan.shape() == null) {
            top.values.bind(plan.item(), input.record());
        }
        plan.instructions().forEach(top::emit);
        return top;
    }

    /** An object is named after its class, unless a vertex of the level wants that name. */
    private String itemHint(ObjectShape shape) {
        String name = shape.adapter() == null
                ? JavaNames.type(plan.itemName())
                : (shape.type() instanceof ParameterizedTypeName generic ? generic.rawType() : (ClassName) shape.type())
                        .simpleName();
        boolean taken = plan.node().slots().stream()
                .anyMatch(slot -> JavaNames.type(slot.type().name()).equals(name));
        return taken ? "input" : name;
    }

    /** The parameter that holds the record or the item. */
    ParameterSpec item() {
        return parameters.get(0);
    }

    MethodFrame frame() {
        return frame;
    }

    ValueEmitter values() {
        return values;
    }

    LevelPlan plan() {
        return plan;
    }

    /** For a nested level, how others get at its visits. */
    NestedVisitCode visits() {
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
    void sendVertices(MethodFrame into) {
        for (LevelEmitter child : children.values()) {
            if (child.plan.sendsVertices()) {
                into.add(child.sendAll(values.of(child.plan.visits()), frame));
            }
        }
        vertices.send(values::of, false).forEach(into::add);
    }

    /** The loops, in a frame of an enclosing level, that send the vertices of all of this level's visits. */
    private CodeSnippet sendAll(CodeSnippet all, MethodFrame outer) {
        if (plan.keeping() == VisitRetention.INNER) {
            return inner().sendAll(all, outer);
        } else if (plan.keeping() == VisitRetention.VERTEX) {
            return vertices.send(value -> all, false).get(0);
        }
        NestedVisitCode.Names names = visits().names(outer, false);
        StatementBlock block = new StatementBlock();
        if (plan.keeping() == VisitRetention.VERTICES_BY_KEY) {
            String held = outer.innerName("held", "held");
            block.begin("for ($T $L : $L)", Object.class, held, all)
                    .begin("if ($L instanceof $T $L)", held, visits().item(), names.visit());
        } else {
            block.begin("for ($T $L : $L)", visits().item(), names.visit(), all);
        }
        if (plan.keeping() == VisitRetention.OBJECTS) {
            block.statement("$L.emit(cast)", names.visit());
        } else {
            boolean made = plan.keeping() == VisitRetention.VERTICES_BY_KEY;
            vertices.send(value -> visits().kept(value, names), made).forEach(block::add);
        }
        return block.build().plus(25);
    }

    private LevelEmitter inner() {
        return children.values().stream()
                .filter(child -> child.plan.makesVertices())
                .findFirst()
                .orElseThrow();
    }

    private void emit(PlanInstruction instruction) {
        if (instruction instanceof PlannedValue value) {
            values.emit(value);
        } else if (instruction instanceof PlanAction.Remark remark) {
            if (remark.ofTransform()) {
                frame.remarkAlways(remark.text());
            } else {
                frame.remark(remark.text());
            }
        } else if (instruction instanceof PlanAction.Descend descend) {
            descend(descend);
        } else if (instruction instanceof PlanAction.ExpectText expect) {
            frame.add(new StatementBlock()
                    .statement("cast.expectText($L)", values.of(expect.field()))
                    .build());
        } else if (instruction instanceof PlanAction.NewFlag flag) {
            values.declare(flag.result(), TypeName.BOOLEAN, CodeSnippet.of("false"));
        } else if (instruction instanceof PlanAction.PickBelow pick) {
            pickBelow(pick);
        } else if (!transforms.emit(instruction)) {
            vertices.emit((PlanAction) instruction);
        }
    }

    private void descend(PlanAction.Descend descend) {
        LevelNode node = descend.level().node();
        LevelEmitter child = new LevelEmitter(members, input, descend.level());
        child.plan.instructions().forEach(child::emit);
        TypeName visit = child.visitType();
        child.visits = new NestedVisitCode(child, visit);
        children.put(node, child);
        DescendEmitter loop = new DescendEmitter(members, child.plan, child.frame, child.parameters, visit);
        child.array = loop.array();
        String method = loop.write(child.steps(visit));
        List<CodeSnippet> arguments =
                descend.operands().stream().map(values::of).toList();
        CodeSnippet run = CodeSnippet.of("$L($L,$Wcast)", method, CodeSnippet.list(arguments));
        if (plan.isKept(descend.result())) {
            values.declare(descend.result(), loop.array(), run);
        } else {
            frame.add(new StatementBlock().statement("$L", run).build());
        }
    }

    private void pickBelow(PlanAction.PickBelow pick) {
        LevelEmitter child = at(pick.level().node());
        String visit = frame.innerName("visit", "visit");
        List<CodeSnippet> picks = pick.picks().stream()
                .map(value -> child.values.from(visit + ".", value))
                .toList();
        values.declare(
                pick.result(),
                members.types.vertexName(pick.weight().type().text()),
                CodeSnippet.of(
                        "$T.first($L, $L -> $L)",
                        DescendItems.class,
                        values.of(child.plan.visits()),
                        visit,
                        firstNotNull(picks)));
    }

    /** The first of some variables of one type that is not null. */
    static CodeSnippet firstNotNull(List<CodeSnippet> variables) {
        if (variables.size() <= 1) {
            return variables.isEmpty() ? CodeSnippet.of("null") : variables.get(0);
        }
        return CodeSnippet.compound(
                "$1L != null ? $1L :$W$2L", variables.get(0), firstNotNull(variables.subList(1, variables.size())));
    }

    private TypeName visitType() {
        return switch (plan.keeping()) {
            case OBJECTS -> members.nestedName(plan.itemName() + " visit");
            case INNER -> inner().array;
            case VERTEX, VERTICES, VERTICES_BY_KEY ->
                members.types.vertexName(plan.node().slots().get(0).type().name());
        };
    }

    /** The statements of a visit, which return what it keeps. */
    private CodeBlock steps(TypeName visit) {
        if (plan.keeping() != VisitRetention.OBJECTS) {
            PlannedValue kept = plan.keeping() == VisitRetention.INNER
                    ? inner().plan.visits()
                    : plan.holders(plan.node().slots().get(0)).get(0).variable();
            return CodeBlock.of(
                    "\n$L\n$L",
                    frame.inline(),
                    DescendEmitter.leave(plan, values.of(kept).code()));
        }
        ClassName name = (ClassName) visit;
        CodeBlock.Builder code = CodeBlock.builder().add("\n");
        TypeSpec.Builder type;
        Object result;
        if (frame.isSplit()) {
            type = TypeSpec.classBuilder(name);
            result = frame.newName("visit");
            code.addStatement("$1T $2L = new $1T()", name, result)
                    .add(frame.addTo(type, "part", parameters, result + "."));
        } else {
            MethodSpec.Builder components = MethodSpec.constructorBuilder();
            frame.kept().forEach(variable -> components.addParameter(variable.type(), variable.name()));
            type = TypeSpec.recordBuilder(name).recordConstructor(components.build());
            result = CodeBlock.of(
                    "new $T($L)",
                    name,
                    frame.kept().stream()
                            .map(variable -> CodeBlock.of("$L", variable.name()))
                            .collect(CodeBlock.joining(",$W")));
            code.add(frame.inline());
        }
        type.addJavadoc(
                "What one item of $L gives, and what its edges need.\n",
                CommentText.code(plan.node().location()));
        if (plan.sendsVertices()) {
            MethodFrame send = new MethodFrame(members.locals("cast"));
            sendVertices(send);
            type.addMethod(MethodSpec.methodBuilder("emit")
                    .addParameter(ClassMembers.CAST)
                    .addCode(send.addTo(type, "emit", List.of(ClassMembers.CAST), ""))
                    .build());
        }
        if (frame.isSplit()) {
            members.addNested(type);
        } else {
            members.addRecord(type);
        }
        return code.add("\n").add(DescendEmitter.leave(plan, result)).build();
    }
}

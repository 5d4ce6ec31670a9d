package io.graflo.codegen.emit.resource;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import io.graflo.codegen.bind.BoundManifest;
import io.graflo.codegen.emit.FormatEmitter;
import io.graflo.codegen.emit.SingletonClass;
import io.graflo.codegen.emit.input.TypedInput;
import io.graflo.codegen.emit.type.GeneratedTypes;
import io.graflo.codegen.java.CodeSnippet;
import io.graflo.codegen.java.CommentText;
import io.graflo.codegen.java.JavaLiterals;
import io.graflo.codegen.java.MethodFrame;
import io.graflo.codegen.java.StatementBlock;
import io.graflo.codegen.java.WarningSuppressions;
import io.graflo.codegen.link.LinkedResource;
import io.graflo.codegen.link.VertexProducer;
import io.graflo.codegen.model.SourceToken;
import io.graflo.codegen.model.SyncModel;
import io.graflo.codegen.plan.EdgeLoop;
import io.graflo.codegen.plan.LevelPlan;
import io.graflo.codegen.plan.ObjectShape;
import io.graflo.codegen.plan.ResourcePlan;
import io.graflo.codegen.plan.ResourcePlanner;
import io.graflo.runtime.Resource;
import io.graflo.runtime.TypedResource;
import io.graflo.runtime.cast.Cast;
import io.graflo.runtime.input.Input;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

/** Writes the class of one resource: its public methods, around what the other emitters of this package give. */
public final class ResourceEmitter {
    /** A typed cast doubles the steps, which the class of a longer pipeline has no room for. */
    private static final int MAX_TYPED = 1_000;

    private final ResourcePlan plan;
    private final ClassMembers members;
    private final TypeSpec.Builder type;

    private ResourceEmitter(ResourcePlan plan, ClassMembers members, TypeName implemented) {
        this.plan = plan;
        this.members = members;
        type = SingletonClass.begin(members.className, implemented)
                .addJavadoc(
                        "The resource $L.\n",
                        CommentText.code(plan.model().name().text()));
    }

    /**
     * The class.
     *
     * @param usersNames the classes and top-level packages that its code may have to name
     */
    public static TypeSpec emit(
            LinkedResource linked,
            ResourcePlan plan,
            ClassName name,
            @Nullable TypedInput typedInput,
            GeneratedTypes types,
            BoundManifest bound,
            Set<String> usersNames) {
        TypeName implemented = typedInput == null
                ? ClassName.get(Resource.class)
                : ParameterizedTypeName.get(
                        ClassName.get(TypedResource.class), typedInput.shape().type());
        return new ResourceEmitter(
                        plan, new ClassMembers(name, plan.model().name().text(), types, bound, usersNames), implemented)
                .emit(linked, typedInput);
    }

    private TypeSpec emit(LinkedResource linked, @Nullable TypedInput typedInput) {
        InputEmitter input = new InputEmitter(members, plan.input());
        if (typedInput != null) {
            type.addAnnotations(WarningSuppressions.of(typedInput.warnings()))
                    .addMethod(typedCast(linked, typedInput.shape(), input));
            members.variant = "FromMap";
        }
        type.addMethod(cast(SingletonClass.override("cast", TypeName.VOID), plan, input));
        if (typedInput != null) {
            type.addMethod(typedInput.transform()).addMethod(typedInput.fieldsOf());
        }
        type.addMethod(SingletonClass.getter("name", ClassName.get(String.class), members.name()));
        type.addMethod(
                SingletonClass.getter("input", ClassName.get(Input.class), input.description(members.numbers(plan))));
        if (!looksUpEnds()) {
            type.addMethod(SingletonClass.getter("looksUpEnds", TypeName.BOOLEAN, CodeBlock.of("false")));
        }
        SourceToken from = plan.model().from();
        if (from != null) {
            type.addMethod(
                    SingletonClass.getter("from", ClassName.get(String.class), JavaLiterals.string(from.text())));
        }
        SyncModel sync = plan.model().sync();
        if (sync != null) {
            SyncEmitter.addTo(type, sync, members);
        }
        FormatEmitter.addTo(type, plan.model().format(), members.descriptions);
        members.addTo(type);
        return SingletonClass.end(typedInput == null ? type : type.addTypes(typedInput.adapters()));
    }

    private MethodSpec typedCast(LinkedResource linked, ObjectShape shape, InputEmitter input) {
        MethodSpec.Builder method = MethodSpec.methodBuilder("cast")
                .addJavadoc("Turns an object into vertices and edges, reading it through its accessors.\n")
                .addModifiers(Modifier.PUBLIC);
        if (plan.loops().size() + size(plan.graph()) <= MAX_TYPED) {
            return cast(method, ResourcePlanner.plan(linked, shape), input);
        }
        return method.addParameter(shape.type(), "record")
                .addParameter(ClassMembers.SINK)
                .addStatement("cast(new $T(record), sink)", shape.adapter())
                .build();
    }

    private static int size(LevelPlan level) {
        return level.instructions().stream()
                        .mapToInt(instruction -> 1 + instruction.operands().size() / 4)
                        .sum()
                + level.children().stream().mapToInt(ResourceEmitter::size).sum();
    }

    private boolean looksUpEnds() {
        return plan.loops().stream()
                .flatMap(loop ->
                        Stream.of(loop.pairing().source(), loop.pairing().target()))
                .anyMatch(end -> !end.lookups().isEmpty()
                        || end.slots().stream()
                                .flatMap(slot -> slot.makers().stream())
                                .anyMatch(VertexProducer::lookupOnly));
    }

    private MethodSpec cast(MethodSpec.Builder method, ResourcePlan steps, InputEmitter input) {
        LevelEmitter top = LevelEmitter.top(members, input, steps.graph());
        MethodFrame frame = top.frame();
        // A loop that rejects the record runs before any output, unless it waits for the outcome of an edge step.
        Map<Boolean, List<EdgeLoop>> early = steps.loops().stream()
                .collect(Collectors.partitioningBy(loop -> loop.link().refusal() != null && loop.unless() == null));
        List<EdgeLoop> late = early.getOrDefault(false, List.of());
        LoopEmitter.emit(members, top, early.getOrDefault(true, List.of()), CodeSnippet.of("sink"));
        frame.remark("Output");
        if (late.stream().anyMatch(loop -> loop.link().refusal() != null)) {
            frame.add(new StatementBlock().statement("cast.hold()").build());
        }
        CodeSnippet out =
                CodeSnippet.of("$L", frame.declare(ClassMembers.SINK.type(), "out", CodeSnippet.of("cast.open(sink)")));
        top.sendVertices(frame, out);
        LoopEmitter.emit(members, top, late, out);
        return method.addParameter(top.item())
                .addParameter(ClassMembers.SINK)
                .addCode(run(members, frame, "cast frame", List.of(top.item(), ClassMembers.SINK, ClassMembers.CAST)))
                .addStatement("cast.close(sink)")
                .build();
    }

    /** The code that runs a top level: its statements, or calls on a frame class if they need several methods. */
    static CodeBlock run(ClassMembers members, MethodFrame frame, String classHint, List<ParameterSpec> parameters) {
        CodeBlock.Builder code = CodeBlock.builder()
                .addStatement(
                        "$1T cast = new $1T($2L)", Cast.class, parameters.contains(ClassMembers.SINK) ? "sink" : "");
        if (!frame.isSplit()) {
            CodeBlock statements = frame.inline();
            return code.add(statements.isEmpty() ? "" : "\n").add(statements).build();
        }
        ClassName name = members.nestedName(classHint);
        TypeSpec.Builder frameClass = TypeSpec.classBuilder(name)
                .addJavadoc("The variables of a pipeline that is too long for one method.\n");
        code.addStatement("$1T frame = new $1T()", name).add(frame.addTo(frameClass, "part", parameters, "frame."));
        members.addNested(frameClass);
        return code.build();
    }
}

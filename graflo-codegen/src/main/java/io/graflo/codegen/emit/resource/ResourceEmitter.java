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
import io.graflo.codegen.link.VertexProducer;
import io.graflo.codegen.model.SourceToken;
import io.graflo.codegen.plan.EdgeLoop;
import io.graflo.codegen.plan.ResourcePlan;
import io.graflo.runtime.Failure;
import io.graflo.runtime.Resource;
import io.graflo.runtime.cast.Cast;
import io.graflo.runtime.cast.Pair;
import io.graflo.runtime.input.Input;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes the class of one resource: its public methods, around what the other emitters of this package give. */
public final class ResourceEmitter {
    private static final TypeName ROW = ParameterizedTypeName.get(Map.class, String.class, Object.class);
    private static final TypeName ROWS = ParameterizedTypeName.get(ClassName.get(List.class), ROW);
    private static final ParameterSpec RECORD =
            ParameterSpec.builder(ClassMembers.VIEW, "record").build();
    private static final ParameterSpec FAILURES = ParameterSpec.builder(
                    ParameterizedTypeName.get(Consumer.class, Failure.class), "failures")
            .build();

    private final ResourcePlan plan;
    private final ClassMembers members;
    private final TypeSpec.Builder type;

    private ResourceEmitter(ResourcePlan plan, ClassMembers members) {
        this.plan = plan;
        this.members = members;
        type = SingletonClass.begin(members.className, Resource.class)
                .addJavadoc(
                        "The resource $L.\n",
                        CommentText.code(plan.model().name().text()));
    }

    /**
     * The class.
     *
     * @param usersNames the classes and top-level usersNames that its code may have to name
     */
    public static TypeSpec emit(
            ResourcePlan plan,
            ClassName name,
            @Nullable TypedInput typedInput,
            GeneratedTypes types,
            BoundManifest bound,
            Set<String> usersNames) {
        return new ResourceEmitter(
                        plan, new ClassMembers(name, plan.model().name().text(), types, bound, usersNames))
                .emit(typedInput);
    }

    private TypeSpec emit(@Nullable TypedInput typedInput) {
        type.addMethod(SingletonClass.getter("name", ClassName.get(String.class), members.name()));
        InputEmitter input = new InputEmitter(members, plan.input());
        addCast(input);
        addTransform(input);
        if (typedInput != null) {
            type.addMethods(typedInput.methods()).addTypes(typedInput.nested());
        }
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
        FormatEmitter.addTo(type, plan.model().format(), members.constants);
        members.addTo(type);
        return SingletonClass.end(type, members.constants);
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

    private void addCast(InputEmitter input) {
        LevelEmitter top = LevelEmitter.top(members, input, plan.graph(), "visit");
        MethodFrame frame = top.frame();
        // A loop that rejects the record runs before any output, unless it waits for the outcome of an edge step.
        Map<Boolean, List<EdgeLoop>> early = plan.loops().stream()
                .collect(Collectors.partitioningBy(loop -> loop.link().refusal() != null && loop.unless() == null));
        List<EdgeLoop> late = early.getOrDefault(false, List.of());
        early.getOrDefault(true, List.of()).forEach(new LoopEmitter(members, top, CodeSnippet.of("sink"))::emit);
        frame.remark("Output");
        if (late.stream().anyMatch(loop -> loop.link().refusal() != null)) {
            frame.add(new StatementBlock().statement("cast.hold()").build());
        }
        CodeSnippet out =
                CodeSnippet.of("$L", frame.declare(ClassMembers.SINK.type(), "out", CodeSnippet.of("cast.open(sink)")));
        top.sendVertices(frame, out);
        late.forEach(new LoopEmitter(members, top, out)::emit);
        type.addMethod(SingletonClass.override("cast", TypeName.VOID)
                .addParameter(RECORD)
                .addParameter(ClassMembers.SINK)
                .addCode(run(members, frame, "cast frame", List.of(RECORD, ClassMembers.SINK, ClassMembers.CAST)))
                .addStatement("cast.close(sink)")
                .build());
    }

    private void addTransform(InputEmitter input) {
        LevelEmitter top = LevelEmitter.top(members, input, plan.transforms(), "transforms");
        CodeBlock body = run(members, top.frame(), "transform frame", List.of(RECORD, ClassMembers.CAST));
        String owner = top.frame().isSplit() ? "frame." : "";
        CodeBlock view = CodeBlock.of(
                "cast.view($L, failures)", top.values().from(owner, plan.view()).code());
        MethodSpec.Builder transform =
                SingletonClass.override("transform", ROW).addParameter(RECORD).addParameter(FAILURES);
        if (plan.pairs() == null) {
            type.addMethod(
                    transform.addCode(body).addStatement("return $L", view).build());
            return;
        }
        CodeBlock pairs = top.values().from(owner, plan.pairs()).code();
        String shared = members.helper(
                "transformed",
                "Runs the transforms, and gives one row per pair or else the view alone.",
                ClassMembers.method(ROWS)
                        .addParameter(RECORD)
                        .addParameter(FAILURES)
                        .addParameter(boolean.class, "perPair")
                        .addCode(body)
                        .addStatement(
                                "return $T.rows($L, perPair ? $L : $T.of())", Pair.class, view, pairs, List.class));
        type.addMethod(transform
                .addStatement("return $L(record, failures, false).get(0)", shared)
                .build());
        type.addMethod(SingletonClass.override("rows", ROWS)
                .addParameter(RECORD)
                .addParameter(FAILURES)
                .addStatement("return $L(record, failures, true)", shared)
                .build());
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

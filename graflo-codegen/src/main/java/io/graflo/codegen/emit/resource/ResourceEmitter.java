package io.graflo.codegen.emit.resource;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import io.graflo.codegen.bind.BoundManifest;
import io.graflo.codegen.emit.SingletonClass;
import io.graflo.codegen.emit.input.TypedInput;
import io.graflo.codegen.emit.type.GeneratedTypes;
import io.graflo.codegen.java.CommentText;
import io.graflo.codegen.java.JavaLiterals;
import io.graflo.codegen.java.JavaNames;
import io.graflo.codegen.java.MethodFrame;
import io.graflo.codegen.java.StatementBlock;
import io.graflo.codegen.java.WarningSuppressions;
import io.graflo.codegen.link.LevelNode;
import io.graflo.codegen.link.LinkedResource;
import io.graflo.codegen.link.VertexProducer;
import io.graflo.codegen.model.SourceToken;
import io.graflo.codegen.model.SyncModel;
import io.graflo.codegen.plan.EdgeLoop;
import io.graflo.codegen.plan.LevelPlan;
import io.graflo.codegen.plan.ResourcePlan;
import io.graflo.codegen.plan.ResourcePlanner;
import io.graflo.runtime.Resource;
import io.graflo.runtime.TypedResource;
import io.graflo.runtime.cast.Cast;
import io.graflo.runtime.input.Input;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

/** Writes the class of one resource: its public methods, around what the other emitters of this package give. */
public final class ResourceEmitter {
    /** Typed steps take more constants than {@code PlanLimits} allows for, so a longer pipeline reads objects as maps. */
    private static final int MAX_TYPED = 1_000;

    private final ResourcePlan plan;
    private final ClassMembers members;

    private ResourceEmitter(ResourcePlan plan, ClassMembers members) {
        this.plan = plan;
        this.members = members;
    }

    /**
     * The class. With a declared input it has the typed steps, and a superclass follows that serves maps and connectors.
     *
     * @param usersNames the classes and top-level packages that its code may have to name
     */
    public static List<TypeSpec> emit(
            LinkedResource linked,
            ResourcePlan plan,
            ClassName name,
            @Nullable TypedInput input,
            GeneratedTypes types,
            BoundManifest bound,
            Set<String> usersNames) {
        String resource = plan.model().name().text();
        Function<ClassName, ResourceEmitter> emitter =
                className -> new ResourceEmitter(plan, new ClassMembers(className, resource, types, bound, usersNames));
        TypeName implemented = input == null
                ? ClassName.get(Resource.class)
                : ParameterizedTypeName.get(
                        ClassName.get(TypedResource.class), input.shape().type());
        TypeSpec.Builder type =
                SingletonClass.begin(name, implemented).addJavadoc("The resource $L.\n", CommentText.code(resource));
        if (input == null) {
            return List.of(SingletonClass.end(emitter.apply(name).forMaps(type)));
        }
        ClassName parent = types.newClass(JavaNames.type(resource) + "MapResource");
        TypeSpec.Builder forMaps = TypeSpec.classBuilder(parent)
                .addJavadoc("What {@link $T} does with maps, whose fields can be missing or of any type.\n", name)
                .addModifiers(Modifier.ABSTRACT)
                .addSuperinterface(Resource.class)
                .addField(SingletonClass.SERIAL_VERSION);
        return List.of(
                SingletonClass.end(emitter.apply(name).forObjects(type.superclass(parent), linked, input)),
                emitter.apply(parent).forMaps(forMaps).build());
    }

    private TypeSpec.Builder forObjects(TypeSpec.Builder type, LinkedResource linked, TypedInput input) {
        MethodSpec.Builder method = SingletonClass.override("cast", TypeName.VOID);
        if (plan.loops().size() + size(plan.graph()) <= MAX_TYPED) {
            cast(method, ResourcePlanner.plan(linked, members.bound.input(plan.model()), input.shape()));
        } else {
            method.addParameter(input.shape().type(), "record")
                    .addParameter(ClassMembers.SINK)
                    .addStatement("cast(fieldsOf(record), sink)");
        }
        type.addAnnotations(WarningSuppressions.of(input.warnings()))
                .addMethod(method.build())
                .addMethod(input.fieldsOf());
        return members.addTo(type).addTypes(input.adapters());
    }

    private TypeSpec.Builder forMaps(TypeSpec.Builder type) {

        type.addMethod(
                cast(SingletonClass.override("cast", TypeName.VOID), plan).build());
        type.addMethod(SingletonClass.getter("name", ClassName.get(String.class), members.name()));
        type.addMethod(SingletonClass.getter(
                "input", ClassName.get(Input.class), members.input(plan.input(), members.numbers(plan))));
        if (!looksUpEnds()) {
            type.addMethod(SingletonClass.getter("looksUpEnds", TypeName.BOOLEAN, CodeBlock.of("false")));
        }
        List<CodeBlock> sought = soughtTypes(plan.graph().node())
                .distinct()
                .map(JavaLiterals::string)
                .toList();
        if (!sought.isEmpty()) {
            type.addMethod(SingletonClass.getter(
                    "changesLookupsOf",
                    ParameterizedTypeName.get(List.class, String.class),
                    CodeBlock.of("$T.of($L)", List.class, CodeBlock.join(sought, ",$W"))));
        }
        SourceToken from = plan.model().from();
        if (from != null) {
            type.addMethod(
                    SingletonClass.getter("from", ClassName.get(String.class), JavaLiterals.string(from.text())));
        }
        SyncModel sync = plan.model().sync();
        if (sync != null) {
            SyncEmitter.addTo(type, sync, plan.graph(), members);
        }
        members.addFormat(type, plan.model().format());
        return members.addTo(type);
    }

    private static int size(LevelPlan level) {
        return level.instructions().stream()
                        .mapToInt(instruction -> 1 + instruction.operands().size() / 4)
                        .sum()
                + level.children().stream().mapToInt(ResourceEmitter::size).sum();
    }

    private static Stream<String> soughtTypes(LevelNode level) {
        return Stream.concat(
                level.slots().stream()
                        .filter(slot -> !slot.type().secondaryIdentities().isEmpty()
                                && !slot.makers().stream().allMatch(VertexProducer::lookupOnly))
                        .map(slot -> slot.type().name()),
                level.children().stream().flatMap(ResourceEmitter::soughtTypes));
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

    private MethodSpec.Builder cast(MethodSpec.Builder method, ResourcePlan steps) {
        LevelEmitter top = LevelEmitter.top(members, steps.input(), steps.graph());
        MethodFrame frame = top.frame();
        // A loop that rejects the record runs before any output, unless it waits for the outcome of an edge step.
        Map<Boolean, List<EdgeLoop>> early = steps.loops().stream()
                .collect(Collectors.partitioningBy(loop -> loop.link().refusal() != null && loop.unless() == null));
        List<EdgeLoop> late = early.getOrDefault(false, List.of());
        LoopEmitter.emit(members, top, early.getOrDefault(true, List.of()));
        frame.remark("The sink gets all of the record, or none of it");
        if (late.stream().anyMatch(loop -> loop.link().refusal() != null)) {
            frame.add(new StatementBlock().statement("cast.hold()").build());
        }
        frame.add(new StatementBlock().statement("cast.startOutput()").build());
        top.sendVertices(frame);
        LoopEmitter.emit(members, top, late);
        return method.addParameter(top.item())
                .addParameter(ClassMembers.SINK)
                .addCode(run(members, frame, "cast frame", List.of(top.item(), ClassMembers.SINK, ClassMembers.CAST)))
                .addStatement("cast.finish()");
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

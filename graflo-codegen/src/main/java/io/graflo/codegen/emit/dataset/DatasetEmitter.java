package io.graflo.codegen.emit.dataset;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import io.graflo.codegen.bind.BoundDataset;
import io.graflo.codegen.bind.BoundManifest;
import io.graflo.codegen.bind.TableMethod;
import io.graflo.codegen.emit.SingletonClass;
import io.graflo.codegen.emit.resource.ClassMembers;
import io.graflo.codegen.emit.type.GeneratedTypes;
import io.graflo.codegen.java.CommentText;
import io.graflo.codegen.java.DescriptorWriter;
import io.graflo.codegen.java.JavaLiterals;
import io.graflo.codegen.model.DatasetModel;
import io.graflo.codegen.plan.dataset.PipelinePlan;
import io.graflo.codegen.symbol.JavaClass;
import io.graflo.runtime.dataset.Columns;
import io.graflo.runtime.dataset.Derived;
import io.graflo.runtime.dataset.Output;
import io.graflo.runtime.dataset.Pipeline;
import io.graflo.runtime.dataset.Upstream;
import io.graflo.runtime.dataset.Write;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Writes the class of one dataset. */
public final class DatasetEmitter {
    /** The variables that steps declare without asking a scope. */
    private static final Set<String> VARIABLES = Set.of("out", "pair", "row", "trace");

    private DatasetEmitter() {}

    /**
     * The class.
     *
     * @param plan null for a derived dataset
     * @param usersNames the classes and top-level packages that its transforms may have to name
     */
    public static TypeSpec emit(
            BoundDataset dataset,
            @Nullable PipelinePlan plan,
            ClassName name,
            GeneratedTypes types,
            BoundManifest bound,
            Set<String> usersNames) {
        DatasetModel model = dataset.model();
        Set<String> reserved = new HashSet<>(usersNames);
        reserved.addAll(VARIABLES);
        dataset.methods().flatMap(TableMethod::classes).map(JavaClass::name).forEach(type -> {
            reserved.add(type.packageName().replaceFirst("\\..*", ""));
            reserved.add(type.topLevelClassName().simpleName());
        });
        ClassMembers members = new ClassMembers(name, model.name().text(), types, bound, reserved);
        TypeSpec.Builder type = SingletonClass.begin(name, ClassName.get(plan == null ? Derived.class : Pipeline.class))
                .addJavadoc("The dataset $L.\n", CommentText.code(model.name().text()));
        TypeSpec.Builder getters = TypeSpec.classBuilder(name)
                .addMethod(SingletonClass.getter("name", ClassName.get(String.class), members.name()))
                .addMethod(listGetter(
                        "outputs",
                        Output.class,
                        dataset.outputs().stream()
                                .map(output -> output(output, members))
                                .toList(),
                        members));
        if (!model.sources().isEmpty()) {
            List<CodeBlock> inputs = model.sources().stream()
                    .map(source -> upstream(source.upstream()))
                    .toList();
            getters.addMethod(listGetter("inputs", Upstream.class, inputs, members));
        }
        if (plan != null) {
            type.addMethods(new PipelineEmitter(dataset, plan, members, types).steps(getters));
        } else {
            TableMethod call = Objects.requireNonNull(dataset.call());
            if (call.types().anyMatch(table -> table.row() == null)) {
                getters.addMethod(SingletonClass.getter("usesSpark", TypeName.BOOLEAN, CodeBlock.of("true")));
            }
            type.addMethod(new TableCallWriter(call, members, types).run(model.tables()));
        }
        type.addMethods(getters.build().methodSpecs());
        members.addTo(type);
        return SingletonClass.end(type.addMethod(digest(type.build(), model)));
    }

    /** A method that returns a constant list. */
    static MethodSpec listGetter(String name, Class<?> itemType, List<CodeBlock> items, ClassMembers members) {
        TypeName type = ParameterizedTypeName.get(List.class, itemType);
        CodeBlock list = members.descriptions.list(ClassName.get(itemType), name, items, itemType != String.class);
        return SingletonClass.getter(name, type, members.descriptions.add(type, name, list));
    }

    /** The code says all that the definition means and nothing of its layout, so with the connector it is what to hash. */
    private static MethodSpec digest(TypeSpec type, DatasetModel model) {
        String definition = type
                + (model instanceof DatasetModel.Shaped shaped && shaped.connector() != null
                        ? shaped.connector().origin() + " " + shaped.connector().proxy()
                        : "");
        CodeBlock digest = JavaLiterals.string(UUID.nameUUIDFromBytes(definition.getBytes(StandardCharsets.UTF_8))
                .toString());
        return SingletonClass.getter("digest", ClassName.get(String.class), digest);
    }

    private static CodeBlock output(Output output, ClassMembers members) {
        DescriptorWriter descriptors = new DescriptorWriter(members.descriptions);
        List<CodeBlock> arguments = List.of(
                JavaLiterals.string(output.name()),
                JavaLiterals.string(output.id()),
                JavaLiterals.scalar(output.description()),
                members.descriptions.strings("tags", output.tags()),
                output.columns().equals(Columns.LEARNED)
                        ? CodeBlock.of("$T.LEARNED", Columns.class)
                        : descriptors.of(output.columns()),
                output.write().equals(Write.REPLACE)
                        ? CodeBlock.of("$T.REPLACE", Write.class)
                        : descriptors.of(output.write()));
        return CodeBlock.of("new $T(\n$>$>$L$<$<)", Output.class, CodeBlock.join(arguments, ",\n"));
    }

    private static CodeBlock upstream(Upstream upstream) {
        CodeBlock freshness = upstream.freshness().isZero()
                ? CodeBlock.of("$T.ZERO", Duration.class)
                : CodeBlock.of("$T.parse($S)", Duration.class, upstream.freshness());
        return CodeBlock.of(
                "new $T($L, $L, $L)",
                Upstream.class,
                JavaLiterals.string(upstream.table()),
                upstream.runUpstream(),
                freshness);
    }
}

package io.graflo.codegen.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import io.graflo.codegen.emit.type.EdgeClass;
import io.graflo.codegen.emit.type.GeneratedTypes;
import io.graflo.codegen.emit.type.VertexClass;
import io.graflo.codegen.java.CommentText;
import io.graflo.codegen.java.DescriptorWriter;
import io.graflo.codegen.java.JavaLiterals;
import io.graflo.codegen.java.NameAllocator;
import io.graflo.codegen.java.StaticFields;
import io.graflo.codegen.link.LinkedManifest;
import io.graflo.codegen.model.GraphModel;
import io.graflo.codegen.model.ManifestModel;
import io.graflo.runtime.Manifest;
import io.graflo.runtime.Resource;
import io.graflo.runtime.binding.Bindings;
import io.graflo.runtime.dataset.Dataset;
import io.graflo.runtime.schema.EdgeType;
import io.graflo.runtime.schema.MergeRule;
import io.graflo.runtime.schema.Schema;
import io.graflo.runtime.schema.VertexType;
import io.graflo.runtime.store.RecordAccess;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Writes the class that describes a manifest and lists its resources. */
final class ManifestEmitter {
    private ManifestEmitter() {}

    static TypeSpec emit(
            LinkedManifest linked, GeneratedTypes types, List<ClassName> resources, List<ClassName> datasets) {
        ManifestModel model = linked.model();
        NameAllocator names = types.classNames().nested();
        TypeSpec.Builder type = SingletonClass.begin(types.manifest(), ClassName.get(Manifest.class));
        StaticFields constants = new StaticFields(names);
        GraphModel graph = model.graph();
        String description = graph == null ? null : graph.schema().description();
        if (description != null && !CommentText.javadoc(description).isBlank()) {
            type.addJavadoc("$L\n\n<p>", CommentText.javadoc(description));
        }
        type.addJavadoc("The manifest $L.\n", CommentText.code(model.name()));

        MethodSpec resourceList = instances(Resource.class, "resources", resources, constants);
        CodeBlock bindings = new DescriptorWriter(constants).of(model.bindings());
        type.addMethod(SingletonClass.getter("name", ClassName.get(String.class), JavaLiterals.string(model.name())))
                .addMethod(resourceList)
                .addMethod(constant(Schema.class, "schema", schema(linked, types, constants), constants))
                .addMethod(constant(Bindings.class, "bindings", bindings, constants));
        List<ClassName> accesses = Stream.concat(
                        types.vertices().stream().map(VertexClass::access),
                        types.edges().stream().map(EdgeClass::access))
                .toList();
        if (!accesses.isEmpty()) {
            type.addMethod(instances(RecordAccess.class, "accesses", accesses, constants));
        }
        if (!datasets.isEmpty()) {
            type.addMethod(instances(Dataset.class, "datasets", datasets, constants));
        }
        constants.addTo(type);
        return SingletonClass.end(type);
    }

    private static MethodSpec instances(Class<?> type, String name, List<ClassName> classes, StaticFields constants) {
        TypeName listType = ParameterizedTypeName.get(List.class, type);
        List<CodeBlock> instances =
                classes.stream().map(each -> CodeBlock.of("$T.INSTANCE", each)).toList();
        CodeBlock list = constants.list(ClassName.get(type), name, instances, true);
        return SingletonClass.getter(name, listType, constants.add(listType, name, list));
    }

    private static MethodSpec constant(Class<?> type, String name, CodeBlock value, StaticFields constants) {
        return SingletonClass.getter(name, ClassName.get(type), constants.add(ClassName.get(type), name, value));
    }

    private static CodeBlock schema(LinkedManifest linked, GeneratedTypes types, StaticFields constants) {
        GraphModel graph = linked.model().graph();
        CodeBlock vertices = graph == null
                ? new DescriptorWriter(constants).listOf(VertexType.class, "vertices", linked.vertices())
                : descriptors(VertexType.class, types.vertices().stream().map(VertexClass::access), constants);
        Schema schema = graph == null
                ? new Schema(linked.model().name(), List.of(), List.of(), Schema.OnDuplicate.UPSERT, null, null)
                : graph.schema();
        List<CodeBlock> arguments = new ArrayList<>(List.of(
                JavaLiterals.string(schema.name()),
                vertices,
                descriptors(EdgeType.class, types.edges().stream().map(EdgeClass::access), constants),
                CodeBlock.of("$T.$L", Schema.OnDuplicate.class, schema.edgesOnDuplicate()),
                JavaLiterals.scalar(schema.version()),
                JavaLiterals.scalar(schema.description())));
        if (!schema.storage().isEmpty() || !schema.mergeRules().isEmpty()) {
            arguments.add(new DescriptorWriter(constants).of(schema.storage()));
        }
        if (!schema.mergeRules().isEmpty()) {
            arguments.add(new DescriptorWriter(constants).listOf(MergeRule.class, "merge rules", schema.mergeRules()));
        }
        return CodeBlock.of("new $T(\n$>$>$L$<$<)", Schema.class, CodeBlock.join(arguments, ",\n"));
    }

    private static CodeBlock descriptors(Class<?> type, Stream<ClassName> accesses, StaticFields constants) {
        List<CodeBlock> items =
                accesses.map(name -> CodeBlock.of("$T.INSTANCE.type()", name)).toList();
        return constants.list(ClassName.get(type), type.getSimpleName(), items, true);
    }
}

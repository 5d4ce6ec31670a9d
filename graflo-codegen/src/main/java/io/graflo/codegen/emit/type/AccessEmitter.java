package io.graflo.codegen.emit.type;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import io.graflo.codegen.java.DescriptorWriter;
import io.graflo.codegen.java.JavaNames;
import io.graflo.codegen.java.StaticFields;
import io.graflo.codegen.link.EdgeSide;
import io.graflo.runtime.Edge;
import io.graflo.runtime.Generated;
import io.graflo.runtime.Vertex;
import io.graflo.runtime.schema.Property;
import io.graflo.runtime.store.EdgeAccess;
import io.graflo.runtime.store.VertexAccess;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** Writes what connectors need of a manifest's records: each one's description, and its properties by position. */
public final class AccessEmitter {
    private AccessEmitter() {}

    /** One class, with a nested class per record. A manifest with no types has none. */
    public static Optional<TypeSpec> emit(GeneratedTypes types) {
        TypeSpec.Builder all = TypeSpec.classBuilder(types.accesses())
                .addJavadoc(
                        "Describes the types of {@link $T} to connectors, and reads them by position.\n",
                        types.manifest())
                .addModifiers(Modifier.FINAL)
                .addMethod(MethodSpec.constructorBuilder()
                        .addModifiers(Modifier.PRIVATE)
                        .build());
        types.vertices().forEach(vertex -> all.addType(of(vertex, types)));
        types.edges().forEach(edge -> all.addType(of(edge, types)));
        return types.vertices().isEmpty() ? Optional.empty() : Optional.of(all.build());
    }

    private static TypeSpec of(VertexClass vertex, GeneratedTypes types) {
        CodeBlock read = vertex.isListBacked()
                ? CodeBlock.of("return vertex.propertyValues().get(index);\n")
                : select("vertex", vertex.accessors());
        return begin(vertex.access(), VertexAccess.class, vertex.name(), vertex.type(), types)
                .addMethod(get(vertex.name(), "vertex", read))
                .addMethod(override("create", vertex.name(), vertex.castWarnings())
                        .addParameter(Object[].class, "values")
                        .addStatement(
                                "return $L", vertex.fromArray(vertex.isListBacked() ? "values.clone()" : "values"))
                        .build())
                .build();
    }

    private static TypeSpec of(EdgeClass edge, GeneratedTypes types) {
        List<Property> properties = edge.type().properties();
        List<CodeBlock> arguments = new ArrayList<>();
        arguments.add(CodeBlock.of("($T) source", types.vertexName(edge.type().source())));
        arguments.add(CodeBlock.of("($T) target", types.vertexName(edge.type().target())));
        if (edge.kind().carriesRelation()) {
            arguments.add(CodeBlock.of("edge.relationName()"));
        }
        Stream.of(EdgeSide.values())
                .filter(edge.kind()::carriesLookup)
                .forEach(side -> arguments.add(CodeBlock.of("edge.$LLookup()", JavaNames.member(side.name()))));
        arguments.addAll(RecordParts.casts(properties.size(), i -> GeneratedTypes.of(properties.get(i)), "values"));
        TypeSpec.Builder type = begin(edge.access(), EdgeAccess.class, edge.name(), edge.type(), types);
        if (!properties.isEmpty()) {
            type.addMethod(get(edge.name(), "edge", select("edge", edge.accessors())));
        }
        return type.addMethod(override("copy", edge.name(), RecordParts.castWarnings(properties))
                        .addParameter(Edge.class, "edge")
                        .addParameter(Vertex.class, "source")
                        .addParameter(Vertex.class, "target")
                        .addParameter(Object[].class, "values")
                        .addStatement("return new $T($L)", edge.name(), CodeBlock.join(arguments, ",$W"))
                        .build())
                .build();
    }

    private static TypeSpec.Builder begin(
            ClassName name, Class<?> parent, ClassName record, Record descriptor, GeneratedTypes types) {
        TypeSpec.Builder type = TypeSpec.classBuilder(name)
                .addAnnotation(Generated.class)
                .addModifiers(Modifier.STATIC, Modifier.FINAL)
                .superclass(ParameterizedTypeName.get(ClassName.get(parent), record));
        StaticFields constants = new StaticFields(types.classNames().nested());
        CodeBlock described = constants.add(
                ClassName.get(descriptor.getClass()), "type", new DescriptorWriter(constants).of(descriptor));
        constants.addTo(type);
        return type.addField(FieldSpec.builder(name, "INSTANCE", Modifier.STATIC, Modifier.FINAL)
                        .initializer("new $T()", name)
                        .build())
                .addMethod(MethodSpec.constructorBuilder()
                        .addModifiers(Modifier.PRIVATE)
                        .addStatement("super($T.class, $L)", record, described)
                        .build());
    }

    private static MethodSpec get(ClassName record, String parameter, CodeBlock body) {
        return override("get", ClassName.OBJECT, List.of())
                .addParameter(record, parameter)
                .addParameter(int.class, "index")
                .addCode(body)
                .build();
    }

    private static CodeBlock select(String record, List<String> accessors) {
        CodeBlock.Builder code = CodeBlock.builder().add("return switch (index) {\n$>");
        for (int i = 0; i < accessors.size(); i++) {
            code.addStatement("case $L -> $L.$L()", i, record, accessors.get(i));
        }
        return code.addStatement("default -> throw new $T(index)", IndexOutOfBoundsException.class)
                .add("$<};\n")
                .build();
    }

    private static MethodSpec.Builder override(String name, TypeName result, List<AnnotationSpec> warnings) {
        return MethodSpec.methodBuilder(name)
                .addAnnotation(Override.class)
                .addAnnotations(warnings)
                .addModifiers(Modifier.PROTECTED)
                .returns(result);
    }
}

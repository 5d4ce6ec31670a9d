package io.graflo.codegen.emit.type;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import io.graflo.codegen.java.CommentText;
import io.graflo.runtime.schema.Property;
import io.graflo.runtime.schema.VertexType;
import io.graflo.runtime.store.VertexAccess;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.lang.model.element.Modifier;

/** Writes the record of a vertex type. */
public final class VertexEmitter {
    private VertexEmitter() {}

    /** The record. */
    public static TypeSpec emit(VertexClass vertex, GeneratedTypes types) {
        VertexType described = vertex.type();
        String summary = "A vertex of type " + CommentText.code(described.name())
                + (IntStream.range(0, described.properties().size()).allMatch(vertex::requires)
                        ? "."
                        : ". An absent property is null.");
        TypeSpec.Builder type =
                RecordParts.begin(types, vertex.name(), types.vertexName(null), summary, described.description());
        if (vertex.isListBacked()) {
            addListBacked(type, vertex, types);
        } else {
            MethodSpec.Builder components = MethodSpec.constructorBuilder();
            for (int i = 0; i < described.properties().size(); i++) {
                components.addParameter(RecordParts.component(
                        types.declared(vertex.javaType(i), vertex.requires(i)),
                        vertex.accessors().get(i),
                        describe(described, i)));
            }
            type.recordConstructor(components.build());
        }
        return type.addMethod(RecordParts.sendTo(types, vertex.sinkMethod()))
                .addMethod(RecordParts.access("vertexAccess", VertexAccess.class, vertex.name(), vertex.access()))
                .build();
    }

    private static String describe(VertexType type, int index) {
        Property property = type.properties().get(index);
        if (property.description() != null || !type.identity().fields().contains(property.name())) {
            return RecordParts.describe(property);
        }
        if (!type.identity().branches().isEmpty()) {
            return "the identity, a digest of "
                    + type.identity().branches().stream()
                            .map(branch -> branch.fields().stream()
                                    .map(CommentText::code)
                                    .collect(Collectors.joining(", ")))
                            .collect(Collectors.joining(", or else of "));
        }
        return RecordParts.describe(property)
                + (type.identity().fields().size() > 1 ? ", a part of the identity" : ", the identity");
    }

    private static void addListBacked(TypeSpec.Builder type, VertexClass vertex, GeneratedTypes types) {
        TypeName list = types.declared(ParameterizedTypeName.get(List.class, Object.class), true);
        type.recordConstructor(MethodSpec.compactConstructorBuilder()
                .addModifiers(Modifier.PUBLIC)
                .addJavadoc("Takes the values as they are, and does not let them be changed.\n")
                .addParameter(
                        RecordParts.component(list, "propertyValues", "one per property, in the manifest's order"))
                .addStatement("propertyValues = $T.unmodifiableList(propertyValues)", Collections.class)
                .build());
        List<Property> properties = vertex.type().properties();
        for (int i = 0; i < properties.size(); i++) {
            Property property = properties.get(i);
            MethodSpec.Builder accessor = MethodSpec.methodBuilder(
                            vertex.accessors().get(i))
                    .addJavadoc("{@return $L}\n", RecordParts.describe(property))
                    .addModifiers(Modifier.PUBLIC)
                    .returns(types.declared(vertex.javaType(i), false))
                    .addStatement(
                            "return $L",
                            RecordParts.cast(vertex.javaType(i), CodeBlock.of("propertyValues.get($L)", i)));
            type.addMethod(accessor.addAnnotations(RecordParts.castWarnings(List.of(property)))
                    .build());
        }
    }
}

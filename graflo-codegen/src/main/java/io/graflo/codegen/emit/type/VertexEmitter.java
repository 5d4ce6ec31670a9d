package io.graflo.codegen.emit.type;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import io.graflo.codegen.java.CommentText;
import io.graflo.runtime.schema.Property;
import io.graflo.runtime.schema.PropertyType;
import io.graflo.runtime.schema.VertexType;
import java.util.Collections;
import java.util.List;
import javax.lang.model.element.Modifier;

/** Writes the record of a vertex type. */
public final class VertexEmitter {
    private VertexEmitter() {}

    /** The record. */
    public static TypeSpec emit(VertexClass vertex, GeneratedTypes types) {
        VertexType described = vertex.type();
        String summary = "A vertex of type " + CommentText.code(described.name()) + ". An absent property is null.";
        TypeSpec.Builder type =
                RecordParts.begin(vertex.name(), types.vertexName(null), summary, described.description());
        RecordParts.addSchema(type, described, "vertexSchema", types);
        if (vertex.isListBacked()) {
            addListBacked(type, vertex);
        } else {
            type.recordConstructor(MethodSpec.constructorBuilder()
                            .addParameters(RecordParts.components(described.properties(), vertex.accessors()))
                            .build())
                    .addMethod(RecordParts.propertyAt(vertex.accessors()));
        }
        MethodSpec.Builder copy = RecordParts.override("withProperties", vertex.name())
                .addParameter(Object[].class, "values")
                .addStatement("return $L", vertex.fromArray(vertex.isListBacked() ? "values.clone()" : "values"));
        if (vertex.castsToLists()) {
            copy.addAnnotation(RecordParts.UNCHECKED);
        }
        return type.addMethod(copy.build())
                .addMethod(RecordParts.sendTo(types, vertex.sinkMethod()))
                .build();
    }

    private static void addListBacked(TypeSpec.Builder type, VertexClass vertex) {
        TypeName list = ParameterizedTypeName.get(List.class, Object.class);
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
                    .returns(GeneratedTypes.of(property))
                    .addStatement("return $L", RecordParts.cast(property, CodeBlock.of("propertyValues.get($L)", i)));
            if (property.type() == PropertyType.LIST) {
                accessor.addAnnotation(RecordParts.UNCHECKED);
            }
            type.addMethod(accessor.build());
        }
        type.addMethod(RecordParts.propertyAt()
                .addStatement("return propertyValues.get(index)")
                .build());
    }
}

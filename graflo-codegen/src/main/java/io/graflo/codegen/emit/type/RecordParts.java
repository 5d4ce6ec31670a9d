package io.graflo.codegen.emit.type;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import io.graflo.codegen.java.CommentText;
import io.graflo.codegen.java.DescriptorWriter;
import io.graflo.codegen.java.NameAllocator;
import io.graflo.codegen.java.StaticFields;
import io.graflo.runtime.schema.Property;
import io.graflo.runtime.schema.PropertyType;
import java.util.List;
import java.util.stream.IntStream;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

/** What the records of vertices and of edges have in common. */
final class RecordParts {
    static final AnnotationSpec UNCHECKED = AnnotationSpec.builder(SuppressWarnings.class)
            .addMember("value", "$S", "unchecked")
            .build();

    private RecordParts() {}

    /** Starts the record's Javadoc with the manifest's description, or else with the summary. */
    static TypeSpec.Builder begin(ClassName name, ClassName parent, String summary, @Nullable String description) {
        TypeSpec.Builder type =
                TypeSpec.recordBuilder(name).addModifiers(Modifier.PUBLIC).addSuperinterface(parent);
        String text = description == null ? "" : CommentText.javadoc(description);
        return text.isBlank() ? type.addJavadoc("$L\n", summary) : type.addJavadoc("$L\n\n<p>$L\n", text, summary);
    }

    static ParameterSpec component(TypeName type, String name, String javadoc) {
        return ParameterSpec.builder(type, name).addJavadoc("$L\n", javadoc).build();
    }

    static List<ParameterSpec> components(List<Property> properties, List<String> accessors) {
        return IntStream.range(0, properties.size())
                .mapToObj(i ->
                        component(GeneratedTypes.of(properties.get(i)), accessors.get(i), describe(properties.get(i))))
                .toList();
    }

    static String describe(Property property) {
        String text = property.description() == null ? "" : CommentText.javadoc(property.description());
        return text.isBlank() ? "the property " + CommentText.code(property.name()) : text;
    }

    /** Adds the constant {@code TYPE} and the method that returns it. */
    static void addSchema(TypeSpec.Builder type, Record descriptor, String method, GeneratedTypes types) {
        NameAllocator names = types.classNames().nested();
        String field = "TYPE";
        StaticFields constants = new StaticFields(names);
        CodeBlock value = new DescriptorWriter(constants).of(descriptor);
        constants.addTo(type);
        type.addField(FieldSpec.builder(descriptor.getClass(), field, Modifier.PUBLIC, Modifier.STATIC, Modifier.FINAL)
                .addJavadoc("This type as the manifest describes it.\n")
                .initializer(value)
                .build());
        type.addMethod(override(method, ClassName.get(descriptor.getClass()))
                .addStatement("return $L", field)
                .build());
    }

    /** The method {@code propertyAt}, over components. */
    static MethodSpec propertyAt(List<String> accessors) {
        MethodSpec.Builder method = propertyAt();
        if (accessors.isEmpty()) {
            return method.addStatement("throw new $T(index)", IndexOutOfBoundsException.class)
                    .build();
        }
        method.addCode("return switch (index) {\n$>");
        for (int i = 0; i < accessors.size(); i++) {
            method.addStatement("case $L -> $L", i, accessors.get(i).equals("index") ? "this.index" : accessors.get(i));
        }
        return method.addStatement("default -> throw new $T(index)", IndexOutOfBoundsException.class)
                .addCode("$<};\n")
                .build();
    }

    static MethodSpec.Builder propertyAt() {
        return override("propertyAt", ClassName.OBJECT).addParameter(int.class, "index");
    }

    static MethodSpec sendTo(GeneratedTypes types, String sinkMethod) {
        return override("sendTo", TypeName.VOID)
                .addParameter(types.sink(), "sink")
                .addStatement("sink.$L(this)", sinkMethod)
                .build();
    }

    static List<CodeBlock> casts(List<Property> properties, String array) {
        return IntStream.range(0, properties.size())
                .mapToObj(i -> cast(properties.get(i), CodeBlock.of("$L[$L]", array, i)))
                .toList();
    }

    static CodeBlock cast(Property property, CodeBlock value) {
        return property.type() == PropertyType.ANY
                ? value
                : CodeBlock.of("($T) $L", GeneratedTypes.of(property), value);
    }

    static boolean hasList(List<Property> properties) {
        return properties.stream().anyMatch(property -> property.type() == PropertyType.LIST);
    }

    static MethodSpec.Builder override(String name, TypeName result) {
        return MethodSpec.methodBuilder(name)
                .addAnnotation(Override.class)
                .addModifiers(Modifier.PUBLIC)
                .returns(result);
    }
}

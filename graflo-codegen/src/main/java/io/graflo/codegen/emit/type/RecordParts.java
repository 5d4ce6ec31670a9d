package io.graflo.codegen.emit.type;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import io.graflo.codegen.emit.SingletonClass;
import io.graflo.codegen.java.CommentText;
import io.graflo.codegen.java.WarningSuppressions;
import io.graflo.runtime.schema.Property;
import io.graflo.runtime.schema.PropertyType;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

/** What the records of vertices and of edges have in common. */
final class RecordParts {
    private RecordParts() {}

    /** Starts the record's Javadoc with the manifest's description, or else with the summary. */
    static TypeSpec.Builder begin(
            GeneratedTypes types, ClassName name, ClassName parent, String summary, @Nullable String description) {
        TypeSpec.Builder type = TypeSpec.recordBuilder(name)
                .addAnnotations(types.nullness().onApi())
                .addModifiers(Modifier.PUBLIC)
                .addSuperinterface(parent);
        String text = description == null ? "" : CommentText.javadoc(description);
        return text.isBlank() ? type.addJavadoc("$L\n", summary) : type.addJavadoc("$L\n\n<p>$L\n", text, summary);
    }

    static ParameterSpec component(TypeName type, String name, String javadoc) {
        return ParameterSpec.builder(type, name).addJavadoc("$L\n", javadoc).build();
    }

    static String describe(Property property) {
        String text = property.description() == null ? "" : CommentText.javadoc(property.description());
        return text.isBlank() ? "the property " + CommentText.code(property.name()) : text;
    }

    static MethodSpec sendTo(GeneratedTypes types, String sinkMethod) {
        return SingletonClass.override("sendTo", TypeName.VOID)
                .addParameter(types.sink(), "sink")
                .addStatement("sink.$L(this)", sinkMethod)
                .build();
    }

    /** What a method needs that casts values to the types of these properties. */
    static List<AnnotationSpec> castWarnings(List<Property> properties) {
        boolean lists = properties.stream().anyMatch(property -> property.type() == PropertyType.LIST);
        return WarningSuppressions.of(lists ? Set.of("unchecked") : Set.of());
    }

    static List<ParameterSpec> components(List<Property> properties, List<String> accessors, GeneratedTypes types) {
        return IntStream.range(0, properties.size())
                .mapToObj(i -> component(
                        types.declared(GeneratedTypes.of(properties.get(i)), false),
                        accessors.get(i),
                        describe(properties.get(i))))
                .toList();
    }

    /** The method that leads connectors to the record's access. */
    static MethodSpec access(String name, Class<?> result, ClassName record, ClassName access) {
        return SingletonClass.override(name, ParameterizedTypeName.get(ClassName.get(result), record))
                .addStatement("return $T.INSTANCE", access)
                .build();
    }

    static List<CodeBlock> casts(int count, IntFunction<TypeName> types, String array) {
        return IntStream.range(0, count)
                .mapToObj(i -> cast(types.apply(i), CodeBlock.of("$L[$L]", array, i)))
                .toList();
    }

    static CodeBlock cast(TypeName type, CodeBlock value) {
        return type.equals(ClassName.OBJECT) ? value : CodeBlock.of("($T) $L", type, value);
    }
}

package io.graflo.codegen.emit.type;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeSpec;
import io.graflo.codegen.bind.RowType;
import io.graflo.codegen.emit.resource.ClassMembers;
import io.graflo.codegen.java.CommentText;
import io.graflo.codegen.java.JavaLiterals;
import io.graflo.codegen.java.Nullness;
import io.graflo.runtime.RecordRejectedException;
import io.graflo.runtime.dataset.Columns;
import io.graflo.runtime.dataset.Output;
import io.graflo.runtime.schema.Property;
import io.graflo.runtime.schema.PropertyType;
import io.graflo.runtime.value.Values;
import java.io.Serializable;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

/** Writes the record of a table whose columns are declared. */
public final class RowEmitter {
    private RowEmitter() {}

    /** The record. */
    public static TypeSpec emit(RowType.Generated row, GeneratedTypes types) {
        Output table = row.table();
        ClassName name = types.row(row);
        List<Property> columns = table.columns().declared();
        List<String> accessors = GeneratedTypes.accessors(columns);
        String summary = "A row of the dataset " + CommentText.code(table.name()) + ". An absent value is null.";
        return RecordParts.begin(types, name, ClassName.get(Serializable.class), summary, table.description())
                .recordConstructor(MethodSpec.constructorBuilder()
                        .addParameters(RecordParts.components(columns, accessors, types))
                        .build())
                .addMethod(from(table, name))
                .addMethod(toMap(columns, accessors, types.nullness()))
                .build();
    }

    private static MethodSpec from(Output table, ClassName name) {
        List<Property> columns = table.columns().declared();
        CodeBlock values = columns.stream()
                .map(column -> RecordParts.cast(
                        GeneratedTypes.of(column),
                        CodeBlock.of(
                                "$T.value($L, row, $L, $L, $L)",
                                Columns.class,
                                JavaLiterals.string(table.name()),
                                JavaLiterals.string(column.name()),
                                constant(column.type()),
                                constant(column.itemType()))))
                .collect(CodeBlock.joining(",\n"));
        return MethodSpec.methodBuilder("from")
                .addJavadoc("The row that a map's values convert to. Its other entries are left out.\n\n")
                .addJavadoc("@throws $T if a value does not convert\n", RecordRejectedException.class)
                .addAnnotations(RecordParts.castWarnings(columns))
                .addModifiers(Modifier.PUBLIC, Modifier.STATIC)
                .returns(name)
                .addParameter(ClassMembers.VIEW, "row")
                .addStatement("return new $T(\n$L)", name, values)
                .build();
    }

    private static MethodSpec toMap(List<Property> columns, List<String> accessors, Nullness nullness) {
        CodeBlock entries = IntStream.range(0, columns.size())
                .mapToObj(i -> CodeBlock.of(
                        "$L, $L", JavaLiterals.string(columns.get(i).name()), accessors.get(i)))
                .collect(CodeBlock.joining(",\n"));
        return MethodSpec.methodBuilder("toMap")
                .addJavadoc("{@return the values under their columns' names, null ones included}\n")
                .addModifiers(Modifier.PUBLIC)
                .returns(ParameterizedTypeName.get(
                        ClassName.get(Map.class), ClassName.get(String.class), nullness.nullable(ClassName.OBJECT)))
                .addStatement("return $T.mapOf(\n$L)", Values.class, entries)
                .build();
    }

    private static CodeBlock constant(@Nullable PropertyType type) {
        return type == null ? CodeBlock.of("null") : CodeBlock.of("$T.$L", PropertyType.class, type);
    }
}

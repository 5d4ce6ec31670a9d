package io.graflo.codegen.emit.call;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import io.graflo.codegen.bind.RowType;
import io.graflo.codegen.emit.resource.SharedSteps;
import io.graflo.codegen.java.JavaLiterals;
import io.graflo.codegen.java.NameAllocator;
import io.graflo.codegen.java.StaticFields;
import io.graflo.codegen.symbol.JavaAccessor;
import io.graflo.runtime.Invalid;
import io.graflo.runtime.input.Fields;
import io.graflo.runtime.value.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * The code that makes a user's record of a table's row. Components are converted as a function's parameters are.
 *
 * @param suppressions the warnings that the enclosing method has to suppress
 */
public record RecordConstruction(CodeBlock expression, Set<String> suppressions) {
    /** The method that reads one component of a row of that table. Its column has either of two spellings. */
    public static MethodSpec.Builder reader(String table) {
        return MethodSpec.methodBuilder("reader")
                .returns(Object.class)
                .addParameter(SharedSteps.ROW, "row")
                .addParameter(String.class, "name")
                .addParameter(String.class, "otherName")
                .addParameter(ParameterizedTypeName.get(UnaryOperator.class, Object.class), "convert")
                .addStatement(
                        "$1T value = $2T.orElse($2T.get(row, name), $2T.get(row, otherName))",
                        Object.class,
                        Fields.class)
                .beginControlFlow("if (value == $T.MISSING)", Fields.class)
                .addStatement(
                        "throw new $T($L + name + $S + row.keySet())",
                        IllegalArgumentException.class,
                        JavaLiterals.string("'" + table + "' has no column '"),
                        "'; it has ")
                .endControlFlow()
                .addStatement("$T converted = convert.apply(value)", Object.class)
                .beginControlFlow("if (converted instanceof $T invalid)", Invalid.class)
                .addStatement(
                        "throw new $T($Z$S + name + $L + $T.describe(value) + $S + invalid.cause())",
                        IllegalArgumentException.class,
                        "column '",
                        JavaLiterals.string("' of '" + table + "' holds "),
                        Values.class,
                        ": ")
                .endControlFlow()
                .addStatement("return converted");
    }

    /** The code for the variable {@code row}, given the name of its table's {@link #reader}. */
    public static RecordConstruction of(
            RowType.Own record, String reader, StaticFields constants, NameAllocator locals) {
        ArgumentConversionWriter conversions =
                new ArgumentConversionWriter(new ConstantWriter(constants, Stream.of(record.type())), locals);
        CodeBlock value = CodeBlock.of("$L", locals.claim("value"));
        Set<String> suppressions = new TreeSet<>(record.type().deprecations());
        List<CodeBlock> arguments = new ArrayList<>();
        for (JavaAccessor component : record.components()) {
            List<String> names = List.of(RowType.Own.column(component), RowType.Own.otherColumn(component));
            suppressions.addAll(CastWriter.warnings(component.type()));
            CodeBlock read = CodeBlock.of(
                    "$L(row, $L,$W$L -> $L)",
                    reader,
                    JavaLiterals.strings(names),
                    value,
                    conversions.convert(component.type(), value));
            arguments.add(CastWriter.to(component.type(), read));
        }
        return new RecordConstruction(
                CodeBlock.of("new $T(\n$L)", record.type().name(), CodeBlock.join(arguments, ",\n")), suppressions);
    }
}

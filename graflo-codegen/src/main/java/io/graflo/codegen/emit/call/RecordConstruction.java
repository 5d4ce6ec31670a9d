package io.graflo.codegen.emit.call;

import com.palantir.javapoet.CodeBlock;
import io.graflo.codegen.bind.RowType;
import io.graflo.codegen.java.JavaLiterals;
import io.graflo.codegen.java.NameAllocator;
import io.graflo.codegen.java.StaticFields;
import io.graflo.codegen.symbol.JavaAccessor;
import io.graflo.runtime.call.Arguments;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * The code that makes a user's record of a table's row. Components are converted as a function's parameters are.
 *
 * @param suppressions the warnings that the enclosing method has to suppress
 */
public record RecordConstruction(CodeBlock expression, Set<String> suppressions) {
    /** The code for the variable {@code row}, which is a row of that table. */
    public static RecordConstruction of(
            RowType.Own record, String table, StaticFields constants, NameAllocator locals) {
        ArgumentConversionWriter conversions =
                new ArgumentConversionWriter(new ConstantWriter(constants, Stream.of(record.type())), locals);
        CodeBlock value = CodeBlock.of("$L", locals.claim("value"));
        Set<String> suppressions = new TreeSet<>(record.type().deprecations());
        List<CodeBlock> arguments = new ArrayList<>();
        for (JavaAccessor component : record.components()) {
            List<String> names = List.of(table, RowType.Own.column(component), RowType.Own.otherColumn(component));
            suppressions.addAll(CastWriter.warnings(component.type()));
            CodeBlock read = CodeBlock.of(
                    "$T.column(row, $L,$W$L -> $L)",
                    Arguments.class,
                    JavaLiterals.strings(names),
                    value,
                    conversions.convert(component.type(), value));
            arguments.add(CastWriter.to(component.type(), read));
        }
        return new RecordConstruction(
                CodeBlock.of("new $T(\n$L)", record.type().name(), CodeBlock.join(arguments, ",\n")), suppressions);
    }
}

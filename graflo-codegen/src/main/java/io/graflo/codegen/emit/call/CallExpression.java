package io.graflo.codegen.emit.call;

import com.palantir.javapoet.CodeBlock;
import io.graflo.codegen.bind.BoundFunction;
import io.graflo.codegen.flow.ValueKind;
import io.graflo.codegen.java.CodeSnippet;
import io.graflo.codegen.java.JavaNames;
import io.graflo.codegen.java.NameAllocator;
import io.graflo.codegen.java.StaticFields;
import io.graflo.codegen.symbol.JavaClass;
import io.graflo.codegen.symbol.JavaMethod;
import io.graflo.runtime.Invalid;
import io.graflo.runtime.call.ReturnedValues;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * The code of one call.
 *
 * @param setup statements that come first; they may leave the method
 * @param result an expression for the call's value as the view holds it, to be evaluated once
 * @param mayBeList whether that can be a list
 * @param suppressions the warnings that the enclosing method has to suppress
 */
public record CallExpression(CodeBlock setup, CodeBlock result, boolean mayBeList, Set<String> suppressions) {
    /**
     * The code that calls the function.
     *
     * @param arguments simple expressions, one per input
     * @param spread whether a record is to come as the list of its components
     * @param refuse gives the whole statement that leaves the method with an {@link Invalid}
     */
    public static CallExpression of(
            BoundFunction function,
            List<CodeSnippet> arguments,
            boolean spread,
            StaticFields constants,
            NameAllocator locals,
            UnaryOperator<CodeBlock> refuse) {
        JavaMethod method = function.method();
        ArgumentWriter writer = new ArgumentWriter(function, arguments, constants, locals, refuse);
        CodeBlock call = CodeBlock.of("$T.$L($L)", function.owner().name(), method.name(), writer.arguments());
        Set<String> suppressions = writer.warnings();
        suppressions.addAll(function.owner().deprecations());
        suppressions.addAll(method.deprecations());
        JavaClass record = function.record();
        if (!spread || record == null) {
            CodeBlock result = function.shipped() ? call : JavaValues.toValue(method.result(), call);
            return new CallExpression(writer.setup(), result, function.result().mayBe(ValueKind.LIST), suppressions);
        }
        String local = locals.claim(JavaNames.member(record.name().simpleName()));
        boolean direct = method.result().name().equals(record.name()) && record.typeParameters() == 0;
        CodeBlock value =
                direct ? call : CodeBlock.of("($T) $T.toValue($L)", record.withWildcards(), ReturnedValues.class, call);
        CodeBlock components = function.components().stream()
                .map(component ->
                        JavaValues.toValue(component.type(), CodeBlock.of("$L.$L", local, component.member())))
                .collect(CodeBlock.joining(",$W"));
        suppressions.addAll(record.deprecations());
        function.components().forEach(component -> suppressions.addAll(component.deprecations()));
        return new CallExpression(
                writer.setup().toBuilder()
                        .addStatement("$T $L = $L", record.withWildcards(), local, value)
                        .build(),
                CodeBlock.of("$L == null ? null : $T.<$T>asList($L)", local, Arrays.class, Object.class, components),
                true,
                suppressions);
    }
}

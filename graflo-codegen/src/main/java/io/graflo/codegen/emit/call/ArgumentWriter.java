package io.graflo.codegen.emit.call;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import io.graflo.codegen.bind.ArgumentConversion;
import io.graflo.codegen.bind.BoundArgument;
import io.graflo.codegen.bind.BoundFunction;
import io.graflo.codegen.java.CodeSnippet;
import io.graflo.codegen.java.JavaNames;
import io.graflo.codegen.java.NameAllocator;
import io.graflo.codegen.java.StaticFields;
import io.graflo.codegen.symbol.JavaMethod;
import io.graflo.codegen.symbol.JavaType;
import io.graflo.runtime.Invalid;
import io.graflo.runtime.call.Arguments;
import java.math.BigDecimal;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Writes the argument list of one call, and the statements that have to come before it. */
final class ArgumentWriter {
    private final BoundFunction function;
    private final List<CodeSnippet> inputs;
    private final NameAllocator locals;
    private final UnaryOperator<CodeBlock> refuse;
    private final ConstantWriter constants;
    private final ArgumentConversionWriter conversions;
    private final CodeBlock.Builder setup = CodeBlock.builder();
    private final Set<String> warnings = new TreeSet<>();
    private @Nullable String invalid;

    ArgumentWriter(
            BoundFunction function,
            List<CodeSnippet> inputs,
            StaticFields constants,
            NameAllocator locals,
            UnaryOperator<CodeBlock> refuse) {
        this.function = function;
        this.inputs = inputs;
        this.locals = locals;
        this.refuse = refuse;
        this.constants = new ConstantWriter(constants, function.classes());
        this.conversions = new ArgumentConversionWriter(this.constants, locals);
    }

    CodeBlock arguments() {
        return IntStream.range(0, function.arguments().size())
                .mapToObj(this::argument)
                .filter(argument -> !argument.isEmpty())
                .collect(CodeBlock.joining(",$W"));
    }

    CodeBlock setup() {
        return setup.build();
    }

    Set<String> warnings() {
        return warnings;
    }

    private CodeBlock argument(int position) {
        JavaMethod.Parameter parameter = function.method().parameters().get(position);
        JavaType type = parameter.type();
        String name = Objects.requireNonNullElse(parameter.name(), "argument");
        BoundArgument argument = function.arguments().get(position);
        if (argument instanceof BoundArgument.Constant constant) {
            if (type.withItems().anyMatch(part -> part.erased() || part.isArray())) {
                warnings.addAll(CastWriter.warnings(type));
            }
            warnings.addAll(CastWriter.deprecations(type));
            return constants.argument(type, constant.value(), name, isContested(position) || type.isArray());
        } else if (argument instanceof BoundArgument.Rest rest) {
            CodeBlock items = IntStream.range(rest.from(), rest.to())
                    .mapToObj(index -> input(type.requireItem(), name, index))
                    .collect(CodeBlock.joining(",$W"));
            // Spelled out, the array keeps javac from taking another overload, or a lone array for the whole of it.
            boolean plain = function.namesakes().isEmpty()
                    && !function.owner().inJdk()
                    && CastWriter.warnings(type).isEmpty();
            warnings.addAll(CastWriter.warnings(type));
            return plain ? items : CodeBlock.of("new $T {$L}", type.raw(), items);
        }
        return input(type, name, ((BoundArgument.Input) argument).index());
    }

    /** Whether another overload has another type there. */
    private boolean isContested(int position) {
        TypeName type = function.method().parameters().get(position).type().raw();
        return !function.hasTextOverload()
                && function.namesakes().stream()
                        .filter(other -> other.parameters().size()
                                == function.arguments().size())
                        .anyMatch(other ->
                                !other.parameters().get(position).type().raw().equals(type));
    }

    private CodeBlock input(JavaType type, String name, int index) {
        CodeBlock value = inputs.get(index).code();
        // A decimal is still checked for its size, and a list is copied.
        if (type.name().equals(inputs.get(index).type())
                && type.item() == null
                && !type.erased()
                && type.otherBounds().isEmpty()
                && !type.is(BigDecimal.class)) {
            return value;
        }
        warnings.addAll(CastWriter.warnings(type));
        if (ArgumentConversion.of(type) == ArgumentConversion.ANY) {
            return CastWriter.to(type, function.shipped() ? value : conversions.convert(type, value));
        }
        if (invalid == null) {
            invalid = locals.claim("refusal");
        }
        String local = locals.claim(JavaNames.member(name));
        CodeBlock cause = inputs.size() == 1
                ? CodeBlock.of("$L", invalid)
                : CodeBlock.of("$T.ofInput($L, $L)", Arguments.class, index + 1, invalid);
        setup.addStatement("$T $L = $L", Object.class, local, conversions.convert(type, value))
                .beginControlFlow("if ($L instanceof $T $L)", local, Invalid.class, invalid)
                .add(refuse.apply(cause))
                .endControlFlow();
        return CastWriter.to(type, CodeBlock.of("$L", local));
    }
}

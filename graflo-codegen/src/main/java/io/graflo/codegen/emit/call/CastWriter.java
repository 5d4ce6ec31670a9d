package io.graflo.codegen.emit.call;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.WildcardTypeName;
import io.graflo.codegen.symbol.JavaType;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes casts to parameter types, and tells which warnings javac has for them. */
final class CastWriter {
    private CastWriter() {}

    /** The expression, whose type is {@code Object}, as that type. */
    static CodeBlock to(JavaType type, CodeBlock object) {
        return type.is(Object.class) && type.otherBounds().isEmpty() ? object : exactly(type, object);
    }

    static CodeBlock exactly(JavaType type, CodeBlock value) {
        CodeBlock bounds = Stream.concat(Stream.of(type.name()), type.otherBounds().stream())
                .map(bound -> CodeBlock.of("$T", bound))
                .collect(CodeBlock.joining(" & "));
        // Java would read a minus after a class name as a subtraction.
        return CodeBlock.of(value.toString().startsWith("-") ? "($L) ($L)" : "($L) $L", bounds, value);
    }

    /** The warnings for casting a value to the type and passing it. */
    static Set<String> warnings(JavaType type) {
        Set<String> keys = deprecations(type);
        if (type.erased() || !isReifiable(type.name())) {
            keys.add("unchecked");
        }
        if (type.withItems().anyMatch(part -> part.isArray() && isGeneric(part))) {
            keys.add("rawtypes");
        }
        return keys;
    }

    static Set<String> deprecations(JavaType type) {
        return type.withItems()
                .map(JavaType::declaration)
                .filter(Objects::nonNull)
                .flatMap(declaration -> declaration.deprecations().stream())
                .collect(Collectors.toCollection(TreeSet::new));
    }

    private static boolean isGeneric(JavaType type) {
        return type.isArray()
                ? isGeneric(type.requireItem())
                : type.declaration() != null && type.declaration().typeParameters() > 0;
    }

    private static boolean isReifiable(TypeName name) {
        if (name instanceof ArrayTypeName array) {
            return !(array.componentType() instanceof ParameterizedTypeName) && isReifiable(array.componentType());
        }
        return !(name instanceof ParameterizedTypeName generic)
                || generic.typeArguments().stream().allMatch(WildcardTypeName.subtypeOf(Object.class)::equals);
    }
}

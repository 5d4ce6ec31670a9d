package io.graflo.codegen.emit.call;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import io.graflo.codegen.bind.ArgumentConversion;
import io.graflo.codegen.bind.ParsedConstant;
import io.graflo.codegen.java.JavaLiterals;
import io.graflo.codegen.java.JavaNames;
import io.graflo.codegen.java.StaticFields;
import io.graflo.codegen.symbol.JavaClass;
import io.graflo.codegen.symbol.JavaType;
import io.graflo.runtime.call.Arguments;
import java.time.format.DateTimeFormatter;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes constant arguments: in place where that costs nothing, and else as static fields. */
final class ConstantWriter {
    private static final int SHORT_TEXT = 80;

    private final StaticFields constants;

    private final Set<String> classNames = new HashSet<>(Set.of(UUID.class.getSimpleName()));

    ConstantWriter(StaticFields constants, Stream<JavaClass> named) {
        this.constants = constants;
        named.forEach(type -> classNames.add(type.name().topLevelClassName().simpleName()));
    }

    /** The constants of an enum. */
    CodeBlock valuesOf(JavaType type) {
        CodeBlock values = CodeBlock.of("$T.values()", type.raw());
        return warns(type)
                ? values
                : constants.add(
                        ArrayTypeName.of(type.raw()), type.requireClass().name().simpleName() + " values", values);
    }

    /** An expression for a parameter of that type. With {@code exact} it has that very type, to select an overload. */
    CodeBlock argument(JavaType type, @Nullable Object value, String name, boolean exact) {
        // A field called UUID would hide the class.
        String hint = classNames.contains(JavaNames.constant(name)) ? name + " value" : name;
        CodeBlock code = expression(type, value);
        if (type.erased()) {
            return CastWriter.to(
                    type, isCheap(type, value) || warns(type) ? code : constants.add(ClassName.OBJECT, hint, code));
        } else if (!isCheap(type, value) && !warns(type)) {
            return constants.add(type.name(), hint, code);
        }
        boolean typed = value != null
                && (type.name().isPrimitive()
                        || type.is(String.class)
                        || type.isArray()
                        || ArgumentConversion.of(type) == ArgumentConversion.ENUM);
        return exact && !typed ? CastWriter.exactly(type, code) : code;
    }

    /** Arrays are not shared, since the function could change them. Small integers are boxed without allocation. */
    private static boolean isCheap(JavaType type, @Nullable Object value) {
        return value == null
                || type.name().isPrimitive()
                || type.isArray()
                || value instanceof Boolean
                || (value instanceof String text && text.length() <= SHORT_TEXT)
                || (value instanceof Long number && number == number.byteValue());
    }

    /** A field is outside the method that suppresses warnings. */
    private static boolean warns(JavaType type) {
        return !CastWriter.deprecations(type).isEmpty()
                || (type.item() != null && type.item().withItems().anyMatch(item -> item.isArray() || item.erased()));
    }

    private static CodeBlock expression(JavaType type, @Nullable Object value) {
        if (value instanceof ParsedConstant parsed) {
            CodeBlock locale =
                    type.is(DateTimeFormatter.class) ? CodeBlock.of(", $T.ENGLISH", Locale.class) : CodeBlock.of("");
            return CodeBlock.of(
                    "$T.$L($L$L)", type.raw(), parsed.factory(), JavaLiterals.string(parsed.text()), locale);
        } else if (value == null) {
            return CodeBlock.of("null");
        }
        return switch (ArgumentConversion.of(type)) {
            case BYTE -> CodeBlock.of("(byte) $L", value);
            case SHORT -> CodeBlock.of("(short) $L", value);
            case INT -> CodeBlock.of("$L", value);
            case FLOAT -> CodeBlock.of("(float) $L", JavaLiterals.scalar(value));
            case CHAR -> character(((String) value).charAt(0));
            case ENUM -> CodeBlock.of("$T.$L", type.raw(), value);
            case LIST -> list(type, (List<?>) value);
            case SET ->
                CodeBlock.of(
                        "$T.unmodifiableSet(new $T<>($L))", Collections.class, LinkedHashSet.class, list(type, (List<?>)
                                value));
            case ARRAY -> CodeBlock.of("new $T {$L}", type.raw(), items(type, (List<?>) value));
            case MAP -> map(type, (Map<?, ?>) value);
            default -> JavaLiterals.value(value);
        };
    }

    private static CodeBlock list(JavaType type, List<?> list) {
        CodeBlock items = items(type, list);
        if (list.size() == 1 && (list.get(0) == null || type.requireItem().isArray())) {
            return CodeBlock.of("$T.singletonList($L)", Collections.class, items);
        }
        return list.stream().anyMatch(Objects::isNull)
                ? CodeBlock.of("$T.unmodifiableList($T.asList($L))", Collections.class, Arrays.class, items)
                : CodeBlock.of("$T.of($L)", List.class, items);
    }

    private static CodeBlock items(JavaType type, List<?> list) {
        return list.stream().map(item -> expression(type.requireItem(), item)).collect(CodeBlock.joining(",$W"));
    }

    private static CodeBlock map(JavaType type, Map<?, ?> map) {
        CodeBlock entries = map.entrySet().stream()
                .map(entry -> CodeBlock.of(
                        "$L, $L", JavaLiterals.value(entry.getKey()), expression(type.requireItem(), entry.getValue())))
                .collect(CodeBlock.joining(",$W"));
        return CodeBlock.of("$T.mapOf($L)", Arguments.class, entries);
    }

    private static CodeBlock character(char c) {
        return c >= ' ' && c <= '~' && c != '\'' && c != '\\'
                ? CodeBlock.of("'$L'", c)
                : CodeBlock.of("(char) $L", (int) c);
    }
}

package io.graflo.codegen.emit.call;

import com.palantir.javapoet.CodeBlock;
import io.graflo.codegen.bind.ArgumentConversion;
import io.graflo.codegen.java.NameAllocator;
import io.graflo.codegen.symbol.JavaType;
import io.graflo.runtime.call.Arguments;
import io.graflo.runtime.value.Convert;
import io.graflo.runtime.value.Values;
import java.util.UUID;

/** Writes the expression that converts a value to a parameter's type, giving null, the value or an Invalid. */
record ArgumentConversionWriter(ConstantWriter constants, NameAllocator locals) {

    CodeBlock convert(JavaType type, CodeBlock value) {
        CodeBlock converted = switch (ArgumentConversion.of(type)) {
            case BYTE -> CodeBlock.of("$T.toInt($L, $T.SIZE)", Arguments.class, value, Byte.class);
            case SHORT -> CodeBlock.of("$T.toInt($L, $T.SIZE)", Arguments.class, value, Short.class);
            case INT -> CodeBlock.of("$T.toInt($L, $T.SIZE)", Arguments.class, value, Integer.class);
            case LONG -> call(Convert.class, "toInt", value);
            case BIG_INTEGER -> call(Arguments.class, "toBigInteger", value);
            case FLOAT -> call(Arguments.class, "toFloat", value);
            case DOUBLE -> call(Convert.class, "toFloat", value);
            case DECIMAL -> call(Convert.class, "toDecimal", value);
            case NUMBER -> call(Arguments.class, "toNumber", value);
            case BOOLEAN -> call(Convert.class, "toBool", value);
            case CHAR -> call(Arguments.class, "toChar", value);
            case TEXT -> call(Convert.class, "toText", value);
            case DATE -> call(Convert.class, "toDate", value);
            case INSTANT -> call(Convert.class, "toDateTime", value);
            case UUID -> call(Convert.class, "toUuid", value);
            case ENUM -> CodeBlock.of("$T.toEnum($L, $L)", Arguments.class, value, constants.valuesOf(type));
            case LIST -> each("toList", type, value);
            case SET -> call(Arguments.class, "toSet", each("toList", type, value));
            case ARRAY ->
                CodeBlock.of("$T.toArray($L, new $T {})", Arguments.class, each("toList", type, value), type.raw());
            case MAP -> each("toMap", type, value);
            case ANY -> call(Values.class, "normalize", value);
            case INSTANCE -> CodeBlock.of("$T.toInstance($L, $T.class)", Arguments.class, value, type.raw());
        };
        return type.name().isPrimitive() ? call(Arguments.class, "required", converted) : converted;
    }

    private CodeBlock each(String method, JavaType type, CodeBlock value) {
        CodeBlock item = CodeBlock.of("$L", locals.claim("item"));
        return CodeBlock.of(
                "$T.$L($L, $L -> $L)", Arguments.class, method, value, item, convert(type.requireItem(), item));
    }

    private static CodeBlock call(Class<?> owner, String method, CodeBlock value) {
        return CodeBlock.of("$T.$L($L)", owner, method, value);
    }
}

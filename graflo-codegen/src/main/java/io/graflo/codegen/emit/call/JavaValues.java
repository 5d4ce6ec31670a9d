package io.graflo.codegen.emit.call;

import com.palantir.javapoet.CodeBlock;
import io.graflo.codegen.symbol.JavaClass;
import io.graflo.codegen.symbol.JavaType;
import io.graflo.runtime.call.Returned;
import java.util.List;
import java.util.Optional;

/** Writes the step from what Java gives to a value of the view. */
public final class JavaValues {
    private JavaValues() {}

    /** The expression, which has that type, as the view holds it. */
    public static CodeBlock toValue(JavaType type, CodeBlock expression) {
        return isPlain(type) ? expression : CodeBlock.of("$T.toValue($L)", Returned.class, expression);
    }

    private static boolean isPlain(JavaType type) {
        if (type.is(Character.class) || type.item() != null) {
            return type.is(List.class) && isPlain(type.requireItem());
        }
        boolean closed = type.isOf(JavaClass.Category.FINAL_CLASS) || type.isOf(JavaClass.Category.RECORD);
        boolean wraps = type.isA(CharSequence.class) || type.raw().toString().startsWith(Optional.class.getName());
        return type.name().isPrimitive() || type.is(String.class) || type.isA(Number.class) || (closed && !wraps);
    }
}

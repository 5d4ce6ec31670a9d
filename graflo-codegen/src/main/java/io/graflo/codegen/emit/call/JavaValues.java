package io.graflo.codegen.emit.call;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import io.graflo.codegen.symbol.JavaClass;
import io.graflo.codegen.symbol.JavaType;
import io.graflo.runtime.call.ReturnedValues;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Writes the step from what Java gives to a value of the view. */
public final class JavaValues {
    private static final List<Class<?>> SCALARS = List.of(
            String.class,
            Long.class,
            Double.class,
            Boolean.class,
            BigDecimal.class,
            LocalDate.class,
            Instant.class,
            UUID.class);

    private static final Map<Class<?>, String> WIDENINGS =
            Map.of(Long.class, "toLong", Double.class, "toDouble", String.class, "toText");

    private JavaValues() {}

    /** The class of what {@link #toValue} gives for that type, if it is a scalar's; else null. */
    public static @Nullable TypeName scalarType(JavaType type) {
        Class<?> scalar = SCALARS.stream().filter(type::is).findFirst().orElse(widened(type));
        return scalar == null ? null : ClassName.get(scalar);
    }

    /** As {@link #scalarType}, or the type itself for a list that holds scalars as the view does. */
    public static @Nullable TypeName knownType(JavaType type) {
        boolean list = type.is(List.class)
                && !type.erased()
                && type.requireItem().name().equals(scalarType(type.requireItem()));
        return list ? type.name() : scalarType(type);
    }

    /** The class that the view has for a narrower one, or null. */
    private static @Nullable Class<?> widened(JavaType type) {
        if (type.is(Integer.class) || type.is(Short.class) || type.is(Byte.class)) {
            return Long.class;
        }
        return type.is(Float.class) ? Double.class : type.isOf(JavaClass.Category.ENUM) ? String.class : null;
    }

    /** The expression, which has that type, as the view holds it. */
    public static CodeBlock toValue(JavaType type, CodeBlock expression) {
        Class<?> wider = widened(type);
        if (wider != null) {
            return wider == Long.class && type.name().isPrimitive()
                    ? CodeBlock.of("(long) $L", expression)
                    : CodeBlock.of("$T.$L($L)", ReturnedValues.class, WIDENINGS.get(wider), expression);
        }
        return isPlain(type) ? expression : CodeBlock.of("$T.toValue($L)", ReturnedValues.class, expression);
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

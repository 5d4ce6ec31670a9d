package io.graflo.codegen.java;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import java.lang.reflect.Constructor;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Writes the runtime's descriptive records as the expressions that make them. Long lists are cut into these
 * constants. /
 */
public record DescriptorWriter(StaticFields constants) {

    /** The shortest constructor call that gives an equal record. */
    public CodeBlock of(Record value) {
        RecordComponent[] components = value.getClass().getRecordComponents();
        try {
            List<@Nullable Object> values = new ArrayList<>();
            for (RecordComponent component : components) {
                values.add(component.getAccessor().invoke(value));
            }
            int count = components.length;
            for (Constructor<?> shorter : value.getClass().getConstructors()) {
                int taken = shorter.getParameterCount();
                if (taken < count
                        && value.equals(
                                shorter.newInstance(values.subList(0, taken).toArray()))) {
                    count = taken;
                }
            }
            List<CodeBlock> arguments = new ArrayList<>();
            for (int i = 0; i < count; i++) {
                arguments.add(of(values.get(i), components[i].getGenericType(), components[i].getName()));
            }
            boolean tall = arguments.stream()
                    .anyMatch(argument -> StaticFields.text(argument).contains("new "));
            return tall
                    ? CodeBlock.of("new $T(\n$>$>$L$<$<)", value.getClass(), CodeBlock.join(arguments, ",\n"))
                    : CodeBlock.of("new $T($L)", value.getClass(), CodeBlock.join(arguments, ",$W"));
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("cannot take apart " + value.getClass(), e);
        }
    }

    /** An unmodifiable list of such records. */
    public CodeBlock listOf(Class<? extends Record> type, String hint, List<? extends Record> values) {
        return constants.list(
                ClassName.get(type), hint, values.stream().map(this::of).toList(), true);
    }

    private CodeBlock of(@Nullable Object value, Type type, String hint) {
        if (value instanceof Record nested) {
            return of(nested);
        } else if (value instanceof Enum<?> constant) {
            return CodeBlock.of("$T.$L", constant.getDeclaringClass(), constant.name());
        } else if (value instanceof List<?> items && type instanceof ParameterizedType list) {
            Type itemType = list.getActualTypeArguments()[0];
            return constants.list(
                    TypeName.get(itemType),
                    hint,
                    items.stream().map(item -> of(item, itemType, hint)).toList(),
                    itemType != String.class);
        } else if (value instanceof Map<?, ?> entries && type instanceof ParameterizedType) {
            return entries.isEmpty()
                    ? CodeBlock.of("$T.of()", Map.class)
                    : constants.add(TypeName.get(type), hint, JavaLiterals.value(value));
        } else if (value instanceof List<?> || value instanceof Map<?, ?>) {
            return constants.add(ClassName.OBJECT, hint, JavaLiterals.value(value));
        }
        return JavaLiterals.value(value);
    }
}

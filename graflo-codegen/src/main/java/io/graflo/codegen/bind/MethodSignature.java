package io.graflo.codegen.bind;

import com.palantir.javapoet.TypeName;
import io.graflo.codegen.symbol.JavaClass;
import io.graflo.codegen.symbol.JavaMethod;
import io.graflo.codegen.symbol.JavaType;
import io.graflo.runtime.Invalid;
import io.graflo.runtime.function.Passed;
import io.graflo.runtime.value.Values;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A method as manifests see it.
 *
 * @param owner the class that the manifest names, which may inherit the method
 */
record MethodSignature(JavaClass owner, JavaMethod method) {
    boolean isShipped() {
        return ShippedFunctions.includes(owner);
    }

    String name() {
        return shown(method.name(), method.alias());
    }

    boolean isNamed(String written) {
        return answersTo(written, method.name(), method.alias());
    }

    /** Its name in messages: its position if it has no other. */
    String nameOf(JavaMethod.Parameter parameter) {
        String name = parameter.name() != null ? parameter.name() : "#" + (parameter.position() + 1);
        return shown(name, parameter.alias());
    }

    boolean isNamed(JavaMethod.Parameter parameter, String written) {
        return parameter.passed() != Passed.By.OTHER_NAMES && answersTo(written, parameter.name(), parameter.alias());
    }

    /** The names that {@code params} can use. */
    List<String> nameable() {
        return method.parameters().stream()
                .filter(parameter -> parameter.passed() != Passed.By.POSITION && isNamed(parameter, nameOf(parameter)))
                .map(this::nameOf)
                .toList();
    }

    boolean isVarargs(JavaMethod.Parameter parameter) {
        return method.varargs() && parameter.position() == method.parameters().size() - 1;
    }

    /** The type to which one input is converted. */
    JavaType inputType(JavaMethod.Parameter parameter) {
        return isVarargs(parameter) ? parameter.type().requireItem() : parameter.type();
    }

    /** Why generated code cannot call it with any arguments, or null if it can. */
    @Nullable
    String callObstacle() {
        if (!method.isPublic() || !method.isStatic()) {
            return "it is not " + (method.isPublic() ? "static" : method.isStatic() ? "public" : "public and static");
        } else if (method.result().name().equals(TypeName.VOID)) {
            return "it is void, so it gives no value";
        } else if (method.throwsThrowable()) {
            return "it throws Throwable, and only exceptions can fail a call";
        }
        return null;
    }

    /** Why a transform cannot call it, or null if it can. */
    @Nullable
    String obstacle() {
        if (callObstacle() != null) {
            return callObstacle();
        }
        for (JavaMethod.Parameter parameter : method.parameters()) {
            String obstacle = ArgumentConversion.obstacle(inputType(parameter));
            if (obstacle != null) {
                return "nothing can be passed to its parameter '" + nameOf(parameter) + "', since " + obstacle;
            }
            if (parameter.fallback() != null
                    && ConstantReader.fallback(parameter, parameter.fallback()) instanceof Invalid invalid) {
                return "the @Default of its parameter '" + nameOf(parameter) + "' does not fit: " + invalid.cause();
            }
        }
        return null;
    }

    /** Such as {@code joinName(String first, String sep = " ")}. Shipped functions show no types. */
    @Override
    public String toString() {
        return method.parameters().stream().map(this::describe).collect(Collectors.joining(", ", name() + "(", ")"));
    }

    private String describe(JavaMethod.Parameter parameter) {
        boolean many = isVarargs(parameter) || parameter.passed() == Passed.By.OTHER_NAMES;
        String text;
        if (isShipped()) {
            text = many ? "..." : nameOf(parameter);
        } else {
            boolean named = parameter.name() != null || parameter.alias() != null;
            text = inputType(parameter) + (isVarargs(parameter) ? "..." : "") + (named ? " " + nameOf(parameter) : "");
        }
        List<String> fallback = parameter.fallback();
        if (fallback == null) {
            return text;
        }
        Object value = ConstantReader.fallback(parameter, fallback);
        return text + " = "
                + (value == null
                        ? "null"
                        : value instanceof String string ? Values.describe(string) : String.join(", ", fallback));
    }

    private String shown(String javaName, @Nullable String alias) {
        return alias != null ? alias : isShipped() ? NameMapping.snake(javaName) : javaName;
    }

    private boolean answersTo(String written, @Nullable String javaName, @Nullable String alias) {
        if (alias != null || javaName == null) {
            return written.equals(alias);
        }
        return isShipped() ? written.equals(NameMapping.snake(javaName)) : NameMapping.matches(written, javaName);
    }
}

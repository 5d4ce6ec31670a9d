package io.graflo.codegen.bind;

import io.graflo.codegen.symbol.JavaClass;
import io.graflo.codegen.symbol.JavaMethod;
import io.graflo.runtime.Invalid;
import io.graflo.runtime.function.Gives;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The runtime's own functions. The compiler has the runtime on its class path, so it may run these, and no others. */
final class ShippedFunctions {
    private static final String PACKAGE = Gives.class.getPackageName();

    private ShippedFunctions() {}

    /** The class of each built-in module. */
    static Map<String, String> modules() {
        return new TreeMap<>(Map.of(
                "builtins", PACKAGE + ".Builtins",
                "operator", PACKAGE + ".Operator",
                "graflo.util.transform", PACKAGE + ".Transforms",
                "graflo.text", PACKAGE + ".Text"));
    }

    static boolean includes(JavaClass type) {
        return type.name().packageName().equals(PACKAGE);
    }

    /** Whether it is a shipped function's overload for text, which generated code picks and a manifest cannot name. */
    static boolean isTextOverload(JavaClass owner, JavaMethod method) {
        return includes(owner)
                && method.isPublic()
                && method.result().is(String.class)
                && method.parameters().stream()
                        .allMatch(parameter -> parameter.type().is(String.class));
    }

    /** What a key transform does to a name, which is empty where the call fails; null if it cannot be run here. */
    static @Nullable Function<String, Optional<String>> onNames(BoundFunction function) {
        return isRunnable(function)
                ? name -> call(function, name, ParsedConstant::value) instanceof String text
                        ? Optional.of(text)
                        : Optional.empty()
                : null;
    }

    /**
     * Why a call that takes a pattern fails on every text that matches, or null. It is tried on empty text, with an
     * empty alternative before the pattern: that matches, and has the same groups.
     */
    static @Nullable Invalid onMatch(BoundFunction function) {
        boolean hasPattern = function.arguments().stream()
                .anyMatch(argument -> argument instanceof BoundArgument.Constant constant
                        && constant.value() instanceof ParsedConstant parsed
                        && parsed.value() instanceof Pattern);
        Function<ParsedConstant, Object> matching =
                parsed -> parsed.value() instanceof Pattern ? Pattern.compile("|" + parsed.text()) : parsed.value();
        return hasPattern && isRunnable(function) && call(function, "", matching) instanceof Invalid invalid
                ? invalid
                : null;
    }

    private static boolean isRunnable(BoundFunction function) {
        // Other constants, such as enums and ints, are held in a form that only generated code turns into arguments.
        return function.shipped()
                && function.method().parameters().stream()
                        .map(JavaMethod.Parameter::type)
                        .allMatch(type -> type.is(Object.class)
                                || type.is(String.class)
                                || type.is(Boolean.class)
                                || ParsedConstant.supports(type));
    }

    private static @Nullable Object call(
            BoundFunction function, String input, Function<ParsedConstant, Object> constants) {
        List<String> types = function.method().parameters().stream()
                .map(parameter -> parameter.type().raw().toString())
                .toList();
        List<@Nullable Object> arguments = new ArrayList<>();
        for (BoundArgument argument : function.arguments()) {
            Object value = argument instanceof BoundArgument.Constant constant ? constant.value() : input;
            arguments.add(value instanceof ParsedConstant parsed ? constants.apply(parsed) : value);
        }
        return run(function.owner(), function.method().name(), types, arguments);
    }

    /** The result of a static method, or an {@link Invalid} if it throws. */
    static @Nullable Object run(
            JavaClass owner, String name, List<String> parameterTypes, List<@Nullable Object> arguments) {
        try {
            for (Method method : Class.forName(owner.name().reflectionName()).getMethods()) {
                List<String> types = Stream.of(method.getParameterTypes())
                        .map(Class::getCanonicalName)
                        .toList();
                if (method.getName().equals(name) && types.equals(parameterTypes)) {
                    return method.invoke(null, arguments.toArray());
                }
            }
            throw new NoSuchMethodException(name);
        } catch (InvocationTargetException e) {
            return new Invalid(
                    Objects.toString(Objects.requireNonNullElse(e.getCause(), e).getMessage()));
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("the project's graflo-runtime is not the compiler's", e);
        }
    }
}

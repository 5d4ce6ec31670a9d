package io.graflo.codegen.symbol;

import io.graflo.runtime.function.Kind;
import io.graflo.runtime.function.Passed;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A method.
 *
 * @param alias the value of its {@code @Name}
 * @param gives the kinds of its {@code @Gives}; none without one
 * @param items the length that {@code @Gives} states, or -1
 * @param throwsThrowable whether it declares something that is neither an exception nor an error
 * @param deprecations the warnings that calling it gives
 */
public record JavaMethod(
        String name,
        @Nullable String alias,
        boolean isPublic,
        boolean isStatic,
        List<Parameter> parameters,
        boolean varargs,
        JavaType result,
        List<Kind> gives,
        int items,
        boolean throwsThrowable,
        Set<String> deprecations) {
    /**
     * A parameter.
     *
     * @param position from 0
     * @param name null if the class file does not keep it, and in the JDK, where that depends on the release
     * @param alias the value of its {@code @Name}
     * @param fallback the value of its {@code @Default}, or null without one
     * @param takes the kinds of its {@code @Takes}; none without one
     */
    public record Parameter(
            int position,
            @Nullable String name,
            @Nullable String alias,
            JavaType type,
            @Nullable List<String> fallback,
            List<Kind> takes,
            Passed.@Nullable By passed) {}
}

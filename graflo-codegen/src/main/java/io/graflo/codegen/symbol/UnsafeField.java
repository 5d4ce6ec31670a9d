package io.graflo.codegen.symbol;

import org.jspecify.annotations.Nullable;

/**
 * A static field whose value several threads must not use at once.
 *
 * @param owner the simple name of the class that declares it
 * @param unsafeType its type, or that of the items which it holds
 * @param place where it is declared, as {@code file:line}; null if not in the project's sources
 */
public record UnsafeField(
        String owner,
        String name,
        JavaType type,
        JavaType unsafeType,
        @Nullable String place) {}

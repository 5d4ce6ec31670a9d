package io.graflo.codegen.symbol;

import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A record's component, or a getter or public field of a bean.
 *
 * @param property {@code unitCost} for {@code getUnitCost()}
 * @param alias the value of its {@code @Name}
 * @param member what follows the dot in Java: {@code getUnitCost()} or {@code unitCost}
 * @param deprecations the warnings that reading it gives
 */
public record JavaAccessor(
        String property, @Nullable String alias, String member, JavaType type, Set<String> deprecations) {}

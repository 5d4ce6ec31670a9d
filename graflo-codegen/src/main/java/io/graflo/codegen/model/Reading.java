package io.graflo.codegen.model;

import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Which fields fill the properties of one vertex type.
 *
 * @param from the field for each mapped property
 * @param kept the only other properties that read the field of their own name, or null if all do
 */
public record Reading(Map<String, Token> from, @Nullable Set<String> kept) {
    /** The field that the property always reads, or null if the step is restricted from it. */
    public @Nullable String fieldOf(String property) {
        Token mapped = from.get(property);
        if (mapped != null) {
            return mapped.text();
        }
        return kept == null || kept.contains(property) ? property : null;
    }
}

package io.graflo.codegen.model;

import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Which fields fill the properties of one vertex type.
 *
 * @param from the field for each mapped property
 * @param kept the only other properties that read the field of their own name, or null if all do
 * @param bare the property that an item fills if it is a bare value, or null
 */
public record FieldMapping(
        Map<String, SourceToken> from,
        @Nullable Set<String> kept,
        @Nullable String bare) {
    /** A reading that takes no bare item. */
    public FieldMapping(Map<String, SourceToken> from, @Nullable Set<String> kept) {
        this(from, kept, null);
    }

    /** Whether {@code from} or {@code keep_fields} names the property. */
    public boolean names(String property) {
        return from.containsKey(property) || (kept != null && kept.contains(property));
    }

    /** The field that the property always reads, or null if the step is restricted from it. */
    public @Nullable String fieldOf(String property) {
        SourceToken mapped = from.get(property);
        if (mapped != null) {
            return mapped.text();
        }
        return kept == null || kept.contains(property) ? property : null;
    }
}

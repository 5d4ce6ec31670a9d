package io.graflo.ingest;

import io.graflo.graph.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Watches identities that are text or untyped for whole numbers in several spellings. 123, 123.0 and "123" are three
 * vertices there, which is rarely what was meant.
 */
final class IdSpellings {
    /** In the order of the bits of {@link Spelling}. */
    private static final List<String> EXAMPLES = List.of("123", "123.0", "\"123\"", "\"123.0\"");

    private final Map<String, Integer> byProperty = new TreeMap<>();

    /** Adds the spellings that were seen in properties, each named as {@code type.property}. */
    void addAll(Map<String, Integer> bits) {
        for (Map.Entry<String, Integer> property : bits.entrySet()) {
            byProperty.put(property.getKey(), property.getValue() | byProperty.getOrDefault(property.getKey(), 0));
        }
    }

    Map<String, Integer> bits() {
        return new TreeMap<>(byProperty);
    }

    List<String> notes() {
        List<String> notes = new ArrayList<>();
        for (Map.Entry<String, Integer> property : byProperty.entrySet()) {
            int bits = property.getValue();
            List<String> examples = new ArrayList<>();
            for (int i = 0; i < EXAMPLES.size(); i++) {
                if ((bits & 1 << i) != 0) {
                    examples.add(EXAMPLES.get(i));
                }
            }
            // If every id ends in .0, the other spelling may be in the target already.
            if (bits == Spelling.WHOLE_FLOAT || bits == Spelling.DIGITS_POINT_ZERO) {
                examples.add(bits == Spelling.WHOLE_FLOAT ? "not like 123" : "not like \"123\"");
            }
            if (examples.size() > 1) {
                notes.add("the identity " + property.getKey() + " has values like " + String.join(" and ", examples)
                        + "; these do not match each other unless it is declared INT");
            }
        }
        return notes;
    }
}

package io.graflo.ingest.keys;

import io.graflo.runtime.store.KeySpelling;
import io.graflo.spi.TypeKey;
import io.graflo.spi.TypeName;
import java.io.Serial;
import java.io.Serializable;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** The {@link KeySpelling} bits that the fields of keys have had, by type. Fields are named as in {@link TypeKey}. */
public final class KeySpellings implements Serializable {
    @Serial
    private static final long serialVersionUID = 1L;

    private final LinkedHashMap<TypeName, Map<String, Integer>> byType = new LinkedHashMap<>();

    /** Has seen nothing. */
    public KeySpellings() {}

    /** Lists a type, even if no field of its key is watched, and gives its bits. */
    public Map<String, Integer> of(TypeName type) {
        Map<String, Integer> fields = byType.get(type);
        if (fields == null) {
            fields = new TreeMap<>();
            byType.put(type, fields);
        }
        return fields;
    }

    /** Adds bits to a field's. */
    public void add(TypeName type, String field, int bits) {
        Map<String, Integer> fields = of(type);
        fields.put(field, bits | fields.getOrDefault(field, 0));
    }

    /** Adds all of another's. */
    public void addAll(KeySpellings other) {
        for (Map.Entry<TypeName, Map<String, Integer>> type : other.byType.entrySet()) {
            of(type.getKey());
            for (Map.Entry<String, Integer> field : type.getValue().entrySet()) {
                add(type.getKey(), field.getKey(), field.getValue());
            }
        }
    }

    boolean hasAll(KeySpellings other) {
        for (Map.Entry<TypeName, Map<String, Integer>> type : other.byType.entrySet()) {
            Map<String, Integer> fields = byType.get(type.getKey());
            if (fields == null) {
                return false;
            }
            for (Map.Entry<String, Integer> field : type.getValue().entrySet()) {
                if ((field.getValue() & ~fields.getOrDefault(field.getKey(), 0)) != 0) {
                    return false;
                }
            }
        }
        return true;
    }

    Map<TypeName, Map<String, Integer>> byType() {
        return byType;
    }

    /** A note on each identity that has whole numbers in spellings which do not match, such as 123 and 123.0. */
    public List<String> notes() {
        Set<String> notes = new TreeSet<>();
        for (Map.Entry<TypeName, Map<String, Integer>> type : byType.entrySet()) {
            for (Map.Entry<String, Integer> field : type.getValue().entrySet()) {
                int bits = field.getValue();
                List<String> examples = KeySpelling.examples(bits & KeySpelling.WHOLE_NUMBERS);
                // If every id ends in .0, the other spelling may be in the target already.
                if (bits == KeySpelling.WHOLE_FLOAT || bits == KeySpelling.DIGITS_POINT_ZERO) {
                    examples.add(bits == KeySpelling.WHOLE_FLOAT ? "not like 123" : "not like \"123\"");
                }
                if (examples.size() > 1 && !field.getKey().startsWith(TypeKey.HASHED)) {
                    notes.add("the identity " + type.getKey() + "." + field.getKey() + " has values like "
                            + String.join(" and ", examples)
                            + "; these do not match each other unless it is declared INT");
                }
            }
        }
        return List.copyOf(notes);
    }
}

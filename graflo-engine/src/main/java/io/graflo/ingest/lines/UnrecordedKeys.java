package io.graflo.ingest.lines;

import io.graflo.runtime.cast.Identities;
import io.graflo.runtime.schema.Identity;
import io.graflo.runtime.schema.PropertyType;
import io.graflo.runtime.schema.VertexType;
import io.graflo.runtime.store.KeySpelling;
import io.graflo.runtime.value.Convert;
import io.graflo.runtime.value.Digest;
import io.graflo.spi.KeyCatalog;
import io.graflo.spi.TypeKey;
import io.graflo.spi.VertexName;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Finds out from vertices what layout 1 did not record: how their keys are spelled, and what their digests are of. */
public final class UnrecordedKeys {
    private static final String BRANCH = "_branch";

    private UnrecordedKeys() {}

    /** The manifest's key of a type, with what its stored vertices show. */
    static TypeKey complete(TypeKey key, KeyCatalog catalog, VertexType type) {
        List<String> untyped = new ArrayList<>(key.fields().keySet());
        untyped.removeIf(
                field -> !List.of(PropertyType.ANY.name()).equals(key.fields().get(field)));
        List<String> hashed = TypeKey.hashedFields(type.identity());
        if (untyped.isEmpty() && hashed.isEmpty()) {
            return key;
        }
        boolean converts = hashed.stream().anyMatch(field -> !untyped.contains(TypeKey.HASHED + field));
        Set<String> fields = new LinkedHashSet<>(type.identity().fields());
        fields.addAll(hashed);
        fields.removeIf(field -> type.indexOf(field) < 0);
        VertexName name = new VertexName(type.name());
        KeySpellings seen = new KeySpellings();
        boolean[] unconverted = {false};
        catalog.scan(type, List.copyOf(fields), vertex -> {
            for (String field : untyped) {
                seen.add(
                        name,
                        field,
                        KeySpelling.of(vertex.get(
                                field.startsWith(TypeKey.HASHED) ? field.substring(TypeKey.HASHED.length()) : field)));
            }
            if (converts
                    && Identities.isDigest(vertex.get(type.identity().fields().get(0)))) {
                unconverted[0] |= !Identities.hasTypedDigest(type, vertex);
                addDigested(type, vertex, seen);
            }
        });
        Map<String, Integer> spellings = seen.of(name);
        spellings
                .entrySet()
                .removeIf(field -> field.getValue() == 0 || !(unconverted[0] || untyped.contains(field.getKey())));
        return key.withSpellings(spellings).withUnconverted(unconverted[0]);
    }

    /**
     * Adds the spellings that an unconverted digest was taken of, where its vertex tells them: that is if they were
     * its values, as JSON gives them, or the text of these, as CSV does.
     */
    public static void addDigested(VertexType type, Map<String, Object> vertex, KeySpellings seen) {
        Identity identity = type.identity();
        for (Identity.Branch branch : identity.branches()) {
            for (boolean asText : List.of(false, true)) {
                Map<String, @Nullable Object> parts = new TreeMap<>(Digest.KEY_ORDER);
                for (String field : branch.fields()) {
                    parts.put(field, asText ? Convert.toText(vertex.get(field)) : vertex.get(field));
                }
                if (identity.includeBranchId()) {
                    parts.put(BRANCH, branch.id());
                }
                if (Digest.of(List.copyOf(parts.keySet()), parts.values().toArray())
                        .equals(vertex.get(identity.fields().get(0)))) {
                    for (String field : branch.fields()) {
                        seen.add(new VertexName(type.name()), TypeKey.HASHED + field, KeySpelling.of(parts.get(field)));
                    }
                    return;
                }
            }
        }
    }
}

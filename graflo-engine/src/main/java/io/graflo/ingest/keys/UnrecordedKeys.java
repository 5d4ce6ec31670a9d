package io.graflo.ingest.keys;

import io.graflo.runtime.Invalid;
import io.graflo.runtime.cast.Identities;
import io.graflo.runtime.schema.Identity;
import io.graflo.runtime.schema.PropertyType;
import io.graflo.runtime.schema.VertexType;
import io.graflo.runtime.store.KeySpelling;
import io.graflo.runtime.value.Convert;
import io.graflo.runtime.value.Digest;
import io.graflo.spi.GraphKeys;
import io.graflo.spi.KeyCatalog;
import io.graflo.spi.TypeKey;
import io.graflo.spi.VertexName;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds out from vertices what layout 1 did not record: how their keys are spelled, and what their digests are of. */
public final class UnrecordedKeys {
    private static final String BRANCH = "_branch";

    /** How many combinations of spellings are hashed for one vertex, as JSON and again as text. */
    private static final int MOST_TRIES = 128;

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
     * Adds the spellings that an unconverted digest was taken of. The vertex has only the converted values, so the ways
     * in which JSON, or else CSV, usually gives these are tried until one has the vertex's id.
     */
    public static void addDigested(VertexType type, Map<String, Object> vertex, KeySpellings seen) {
        Identity identity = type.identity();
        Object id = vertex.get(identity.fields().get(0));
        for (Identity.Branch branch : identity.branches()) {
            for (boolean asText : List.of(false, true)) {
                List<List<@Nullable Object>> choices = new ArrayList<>();
                long combinations = 1;
                for (String field : branch.fields()) {
                    int index = type.indexOf(field);
                    Object value = index < 0
                            ? vertex.get(field)
                            : GraphKeys.typed(type.properties().get(index), vertex.get(field));
                    choices.add(asText ? textSpellings(value) : jsonSpellings(value));
                    combinations = Math.min(
                            MOST_TRIES,
                            combinations * choices.get(choices.size() - 1).size());
                }
                for (int combination = 0; combination < combinations; combination++) {
                    Map<String, @Nullable Object> parts = parts(identity, branch, choices, combination);
                    if (Digest.of(List.copyOf(parts.keySet()), parts.values().toArray())
                            .equals(id)) {
                        for (String field : branch.fields()) {
                            seen.add(
                                    new VertexName(type.name()),
                                    TypeKey.HASHED + field,
                                    KeySpelling.of(parts.get(field)));
                        }
                        return;
                    }
                }
            }
        }
    }

    /** What is hashed if each field has the choice that is its digit in the number of the combination. */
    private static Map<String, @Nullable Object> parts(
            Identity identity, Identity.Branch branch, List<List<@Nullable Object>> choices, int combination) {
        Map<String, @Nullable Object> parts = new TreeMap<>(Digest.KEY_ORDER);
        for (int i = 0, rest = combination;
                i < choices.size();
                rest /= choices.get(i++).size()) {
            parts.put(
                    branch.fields().get(i),
                    choices.get(i).get(rest % choices.get(i).size()));
        }
        if (identity.includeBranchId()) {
            parts.put(BRANCH, branch.id());
        }
        return parts;
    }

    /** The value, and the numbers or the boolean that convert to it. */
    private static List<@Nullable Object> jsonSpellings(@Nullable Object value) {
        return Stream.of(
                        value,
                        Convert.toInt(value),
                        Convert.toFloat(value),
                        value instanceof String ? Convert.toBool(value) : value)
                .filter(spelling -> !(spelling instanceof Invalid))
                .distinct()
                .toList();
    }

    /** Its text, a number also with up to three decimals, and a boolean in the usual words. */
    private static List<@Nullable Object> textSpellings(@Nullable Object value) {
        Set<@Nullable Object> texts = new LinkedHashSet<>();
        texts.add(Convert.toText(value));
        if (value instanceof Number && Convert.toDecimal(value) instanceof BigDecimal decimal) {
            for (int scale = Math.max(0, decimal.stripTrailingZeros().scale()); scale <= 3; scale++) {
                texts.add(decimal.setScale(scale).toPlainString());
            }
        } else if (value instanceof Boolean flag) {
            texts.addAll(flag ? List.of("True", "TRUE", "1") : List.of("False", "FALSE", "0"));
        } else if (value == null) {
            texts.add("");
        }
        return new ArrayList<>(texts);
    }
}

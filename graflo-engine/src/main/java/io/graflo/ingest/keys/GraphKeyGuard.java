package io.graflo.ingest.keys;

import io.graflo.runtime.schema.PropertyType;
import io.graflo.runtime.store.KeySpelling;
import io.graflo.spi.EdgeName;
import io.graflo.spi.GraphTypes;
import io.graflo.spi.KeyCatalog;
import io.graflo.spi.RunStoppedException;
import io.graflo.spi.TypeKey;
import io.graflo.spi.TypeName;
import io.graflo.spi.VertexName;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a run from storing anything under a second key: it refuses a manifest that keys a stored type otherwise, and
 * values that spell a key otherwise than stored ones do. One thread uses it.
 */
public final class GraphKeyGuard {
    private final GraphTypes types;
    private final KeyCatalog catalog;
    private final Map<TypeName, TypeKey> stored;

    /** The keys that the catalog has, of the types that are found to fit the manifest. */
    private final Map<TypeName, TypeKey> checked = new HashMap<>();

    /** What has been admitted of each type. Nearly every batch brings the same again. */
    private final KeySpellings admitted = new KeySpellings();

    private final Set<String> notes = new LinkedHashSet<>();

    private GraphKeyGuard(GraphTypes types, KeyCatalog catalog, Map<TypeName, TypeKey> stored) {
        this.types = types;
        this.catalog = catalog;
        this.stored = stored;
    }

    /**
     * Compares the stored keys with the manifest, starts the store, and records the keys of an earlier layout.
     *
     * @throws RunStoppedException if a declared type is keyed otherwise now
     */
    public static GraphKeyGuard open(GraphTypes types, KeyCatalog catalog, Runnable start) {
        return open(types, catalog, catalog.keys(), start);
    }

    /** The same, where only these of the catalog's keys count. */
    public static GraphKeyGuard open(
            GraphTypes types, KeyCatalog catalog, Map<TypeName, TypeKey> stored, Runnable start) {
        GraphKeyGuard guard = new GraphKeyGuard(types, catalog, stored);
        List<TypeName> declared = new ArrayList<>();
        List<TypeName> undeclared = new ArrayList<>();
        for (TypeName type : guard.stored.keySet()) {
            if (types.has(type)) {
                // Undeclared edges can be another manifest's, so they are compared only if this run writes them.
                (type instanceof EdgeName edge && types.edge(edge).undeclared() ? undeclared : declared).add(type);
            }
        }
        for (TypeName type : declared) {
            guard.compare(type);
        }
        start.run();
        for (TypeName type : declared) {
            guard.keyOf(type);
        }
        for (TypeName type : undeclared) {
            TypeKey key = guard.storedKey(type);
            if (key.spellings() == null) {
                catalog.recordKey(type, key.withSpellings(Map.of()));
            }
        }
        return guard;
    }

    private TypeKey storedKey(TypeName type) {
        return Objects.requireNonNull(stored.get(type));
    }

    /** Refuses a change, and says whether the type must yet be given the key of its ends alone. */
    private boolean compare(TypeName type) {
        TypeKey before = storedKey(type);
        TypeKey now = types.key(type);
        boolean byAllProperties =
                type instanceof EdgeName edge && types.edge(edge).identities().isEmpty();
        if (TypeKey.fits(before, now, before.open() && byAllProperties)) {
            return false;
        }
        if (before.open() && now.fields().isEmpty()) {
            return true;
        }
        throw changed(type, "");
    }

    private RunStoppedException changed(TypeName type, String obstacle) {
        TypeKey before = storedKey(type);
        TypeKey now = types.key(type);
        String keep = "write the identity as it was";
        if (type instanceof EdgeName
                && !before.fields().keySet().equals(now.fields().keySet())) {
            List<String> tokens = new ArrayList<>(List.of("source", "target"));
            tokens.addAll(before.fields().keySet());
            keep = "keep the stored key with identities: [[" + String.join(", ", tokens) + "]]";
        }
        return new RunStoppedException(type.describe() + " is stored with the identity " + identity(type, before)
                + ", but the manifest now gives it " + identity(type, now) + obstacle + "; " + keep
                + ", or replace what is stored with --mirror");
    }

    private static String identity(TypeName type, TypeKey key) {
        return type instanceof EdgeName && key.fields().isEmpty() ? "[source, target]" : key.toString();
    }

    /** The key of a type that is about to be written, which the catalog then has. */
    private TypeKey keyOf(TypeName type) {
        TypeKey key = checked.get(type);
        if (key != null) {
            return key;
        }
        TypeKey before = stored.get(type);
        key = types.key(type);
        if (before != null) {
            if (compare(type) && !catalog.keyByEnds((EdgeName) type)) {
                throw changed(type, ", and two stored edges have the same ends");
            }
            Map<String, Integer> spellings = before.spellings();
            key = spellings == null && type instanceof VertexName
                    ? UnrecordedKeys.complete(key, catalog, types.vertex(type.toString()))
                    : key.withSpellings(spellings == null ? Map.of() : spellings)
                            .withUnconverted(before.unconverted());
            // An earlier release did not say which properties it stored, so the next mirror writes all rows anew.
            key = key.writtenBy(
                    before.manifests(),
                    before.manifests().isEmpty() ? List.of(TypeKey.UNKNOWN_PROPERTIES) : before.properties());
        }
        return record(type, before, key);
    }

    private TypeKey record(TypeName type, @Nullable TypeKey before, TypeKey key) {
        if (before == null || before.spellings() == null || !before.toJson().equals(key.toJson())) {
            catalog.recordKey(type, key);
        }
        checked.put(type, key);
        return key;
    }

    /**
     * Records the types and spellings of what is about to be written.
     *
     * @param where what starts a message, such as {@code a.csv: }
     * @throws RunStoppedException if it may not be written
     */
    public void admit(KeySpellings arriving, String where) {
        if (admitted.hasAll(arriving)) {
            return;
        }
        for (Map.Entry<TypeName, Map<String, Integer>> type : arriving.byType().entrySet()) {
            TypeKey key = keyOf(type.getKey());
            Map<String, Integer> spellings = new TreeMap<>(Objects.requireNonNull(key.spellings()));
            for (Map.Entry<String, Integer> field : type.getValue().entrySet()) {
                String name = field.getKey();
                boolean hashed = name.startsWith(TypeKey.HASHED);
                if (field.getValue() != 0
                        && ((hashed && key.unconverted())
                                || key.fields().getOrDefault(name, List.of()).contains(PropertyType.ANY.name()))) {
                    int before = spellings.getOrDefault(name, 0);
                    check(
                            type.getKey(),
                            hashed ? name.substring(TypeKey.HASHED.length()) : name,
                            hashed,
                            before,
                            field.getValue(),
                            where);
                    spellings.put(name, before | field.getValue());
                }
            }
            TypeKey written = key.withSpellings(spellings)
                    .writtenBy(List.of(types.schema().name()), TypeKey.describe(types.properties(type.getKey())));
            record(type.getKey(), key, written);
        }
        admitted.addAll(arriving);
    }

    private void check(TypeName type, String field, boolean hashed, int before, int more, String where) {
        String refusal = KeySpelling.refusal(type.describe(), field, hashed, before, more);
        if (refusal != null) {
            throw new RunStoppedException(where + refusal);
        }
        String clash = KeySpelling.clash(before);
        if (clash != null) {
            notes.add(
                    type.describe() + " was stored with '" + field + "' both like " + clash
                            + " by an earlier release, and may hold things twice; give the property a type and load with --mirror");
        }
    }

    /** The vertex types for which a sink says {@link io.graflo.runtime.GraphSink#hashesUnconverted}. */
    public Set<String> unconverted() {
        Set<String> names = new TreeSet<>();
        for (Map.Entry<TypeName, TypeKey> type : checked.entrySet()) {
            if (type.getValue().unconverted()) {
                names.add(type.getKey().toString());
            }
        }
        return names;
    }

    /** What the summary should say. */
    public List<String> notes() {
        return List.copyOf(notes);
    }
}

package io.graflo.spi;

import io.graflo.runtime.schema.VertexType;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Where a store remembers how its types are keyed. The engine does the comparing, and refuses a change. */
public interface KeyCatalog {
    /**
     * The key of each type of which at least one vertex or edge is stored. A type that an earlier layout holds has an
     * {@link TypeKey#unrecorded} one. It is asked once, before anything is written.
     */
    default Map<TypeName, TypeKey> keys() {
        return Map.of();
    }

    /**
     * Keeps the key in the place of the type's last one. It comes before the first batch that has the type, and before
     * each that changes its spellings, and must be stored no later than that batch.
     */
    default void recordKey(TypeName type, TypeKey key) {}

    /**
     * Gives all edges of a type the key <code>{}</code>, unless two of them have the same ends. Layout 1 keyed edges by
     * all their properties where the manifest said {@code identities: [[source, target]]}.
     *
     * @return whether it did; if not, nothing has changed
     */
    default boolean keyByEnds(EdgeName type) {
        return false;
    }

    /**
     * Gives each stored vertex of the type, in any order. A map needs only the named fields. Values are as they were
     * written; a decimal, date, instant or UUID may come back as text.
     */
    void scan(VertexType type, List<String> fields, Consumer<Map<String, Object>> each);
}

package io.graflo.runtime.schema;

import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The names and indexes that one vertex or edge type has in a database.
 *
 * @param name the stored name of a vertex type or of an edge's relation, or null if it is the manifest's
 */
public record StorageLayout(@Nullable String name, List<PropertyName> properties, List<StorageIndex> indexes)
        implements Serializable {
    /** The manifest's names, and no index. */
    public static final StorageLayout DEFAULT = new StorageLayout(null, List.of(), List.of());

    /** A property that is stored under another name. */
    public record PropertyName(String property, String stored) implements Serializable {}

    /** The name under which that property is stored. */
    public String nameOf(String property) {
        for (PropertyName renamed : properties) {
            if (renamed.property().equals(property)) {
                return renamed.stored();
            }
        }
        return property;
    }
}

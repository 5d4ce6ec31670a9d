package io.graflo.runtime.schema;

import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An index that {@code db_profile} asks for.
 *
 * @param fields properties by the manifest's names; on an edge also {@link #SOURCE} and {@link #TARGET}
 * @param name null if the store is to choose one
 */
public record StorageIndex(
        List<String> fields, boolean unique, @Nullable String name) implements Serializable {
    /** The field that stands for an edge's source. */
    public static final String SOURCE = "_from";

    /** The field that stands for an edge's target. */
    public static final String TARGET = "_to";

    /** Those of the fields that are properties of an edge, and not its ends. */
    public List<String> edgeProperties() {
        return fields.stream()
                .filter(field -> !field.equals(SOURCE) && !field.equals(TARGET))
                .toList();
    }
}

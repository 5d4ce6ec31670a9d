package io.graflo.runtime.cast;

import io.graflo.runtime.Vertex;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Walks what an {@code any_key} level leaves when edges need its keys: one array, in which each key is followed by the
 * vertex, or null, of each of its items. An object for each key would add a fifth to all that a record allocates.
 */
public final class VerticesByKey<V extends Vertex> {
    private static final Object[] NONE = {};

    private final @Nullable Object[] held;
    private int next;

    /** Starts before the first key. */
    public VerticesByKey(@Nullable Object[] held) {
        this.held = held;
    }

    /** An array with room for these keys and their items. */
    public static @Nullable Object[] newArray(Set<? extends Map.Entry<String, ?>> entries) {
        return entries.isEmpty() ? NONE : new Object[entries.size() + DescendItems.count(entries)];
    }

    /** Whether a key follows the items that have been passed. */
    public boolean hasKey() {
        return next < held.length;
    }

    /** Passes that key. */
    public String nextKey() {
        return (String) Objects.requireNonNull(held[next++]);
    }

    /** Whether the current key has a further item. */
    public boolean hasItem() {
        return next < held.length && !(held[next] instanceof String);
    }

    /** Passes that item, and gives its vertex or null. */
    @SuppressWarnings("unchecked") // The compiler knows the level's one type of vertex.
    public @Nullable V nextVertex() {
        return (V) held[next++];
    }
}

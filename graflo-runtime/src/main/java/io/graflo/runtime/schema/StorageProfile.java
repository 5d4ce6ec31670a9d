package io.graflo.runtime.schema;

import java.io.Serializable;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What {@code db_profile} says of names and indexes in databases. */
public record StorageProfile(List<VertexEntry> vertices, List<EdgeEntry> edges) implements Serializable {
    /** The profile of a manifest that says nothing. */
    public static final StorageProfile NONE = new StorageProfile(List.of(), List.of());

    /** The layout of a vertex type. */
    public record VertexEntry(String type, StorageLayout layout) implements Serializable {}

    /** The layout of a declared edge type. */
    public record EdgeEntry(
            String source, String target, @Nullable String relation, StorageLayout layout) implements Serializable {}

    /** Whether it says nothing. */
    public boolean isEmpty() {
        return vertices.isEmpty() && edges.isEmpty();
    }

    /** The layout of that vertex type. */
    public StorageLayout vertex(String type) {
        for (VertexEntry entry : vertices) {
            if (entry.type().equals(type)) {
                return entry.layout();
            }
        }
        return StorageLayout.DEFAULT;
    }

    /** The layout of those edges. A relation from data keeps its name, and has the rest from its declaration. */
    public StorageLayout edge(String source, @Nullable String relation, String target) {
        StorageLayout found = StorageLayout.DEFAULT;
        for (EdgeEntry entry : edges) {
            if (entry.source().equals(source) && entry.target().equals(target)) {
                if (Objects.equals(entry.relation(), relation)) {
                    return entry.layout();
                }
                if (entry.relation() == null) {
                    found = new StorageLayout(
                            null, entry.layout().properties(), entry.layout().indexes());
                }
            }
        }
        return found;
    }
}

package io.graflo.runtime.schema;

import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The graph that a manifest describes.
 *
 * @param edges the declared edge types, then those that steps make without a declaration
 */
public record Schema(
        String name,
        List<VertexType> vertices,
        List<EdgeType> edges,
        OnDuplicate edgesOnDuplicate,
        @Nullable String version,
        @Nullable String description,
        StorageProfile storage)
        implements Serializable {

    /** A schema whose types have the manifest's names in every database, and no indexes. */
    public Schema(
            String name,
            List<VertexType> vertices,
            List<EdgeType> edges,
            OnDuplicate edgesOnDuplicate,
            @Nullable String version,
            @Nullable String description) {
        this(name, vertices, edges, edgesOnDuplicate, version, description, StorageProfile.NONE);
    }

    /** What a store does with an edge that it already holds. */
    public enum OnDuplicate {
        /** Keeps the stored edge. */
        IGNORE,
        /** Replaces values as for a vertex. */
        UPSERT
    }
}

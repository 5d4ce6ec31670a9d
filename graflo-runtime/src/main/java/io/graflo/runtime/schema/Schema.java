package io.graflo.runtime.schema;

import java.io.Serializable;
import java.util.List;
import java.util.Objects;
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
        StorageProfile storage,
        List<MergeRule> mergeRules)
        implements Serializable {

    /** A schema that says nothing under {@code merge}. */
    public Schema(
            String name,
            List<VertexType> vertices,
            List<EdgeType> edges,
            OnDuplicate edgesOnDuplicate,
            @Nullable String version,
            @Nullable String description,
            StorageProfile storage) {
        this(name, vertices, edges, edgesOnDuplicate, version, description, storage, List.of());
    }

    /** The rules for the edges of that type, from the declaration that covers them; or without a target, for a vertex type. */
    public List<MergeRule> mergeRules(String source, @Nullable String relation, @Nullable String target) {
        if (mergeRules.isEmpty()) {
            return mergeRules;
        }
        boolean exact = edges.stream()
                .anyMatch(edge -> !edge.undeclared()
                        && source.equals(edge.source())
                        && Objects.equals(relation, edge.relation())
                        && Objects.equals(target, edge.target()));
        return mergeRules.stream()
                .filter(rule -> rule.source().equals(source)
                        && Objects.equals(rule.target(), target)
                        && Objects.equals(rule.relation(), exact ? relation : null))
                .toList();
    }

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

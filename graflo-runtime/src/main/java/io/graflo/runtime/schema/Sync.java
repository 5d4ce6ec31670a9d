package io.graflo.runtime.schema;

import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the records of a resource own, and so replace.
 *
 * @param owns the vertex type of the owners
 * @param deletes whether {@link io.graflo.runtime.Resource#deletes} can be true
 */
public record Sync(String owns, List<OwnedEdge> edges, boolean deletes) implements Serializable {
    /**
     * Edges that belong to their source if that is an owner, or else to their target, or else to the owner whose identity
     * is in their property {@code ownerField}.
     *
     * @param relation null for all between the two types
     */
    public record OwnedEdge(
            String source,
            @Nullable String relation,
            String target,
            @Nullable String ownerField) implements Serializable {
        /** Whether edges of that type are among them. */
        public boolean includes(String from, @Nullable String named, String to) {
            return source.equals(from) && target.equals(to) && (relation == null || relation.equals(named));
        }
    }
}

package io.graflo.spi;

import io.graflo.runtime.schema.VertexType;
import java.util.List;

/**
 * Asks a store for the vertices that edges name as their ends.
 *
 * @param by the properties that must match: the identity, or a secondary one
 * @param wanted distinct combinations of their values, each with the {@link GraphKeys key} that they give
 * @param fields the properties to give of each match, which include the identity and {@code by}
 */
public record VertexQuery(VertexType type, List<String> by, List<Batch.VertexRow> wanted, List<String> fields) {

    /** Whether the wanted keys are those under which the vertices were written. */
    public boolean byIdentity() {
        return by.equals(type.identity().fields());
    }
}

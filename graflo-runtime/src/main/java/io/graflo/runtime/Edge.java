package io.graflo.runtime;

import io.graflo.runtime.schema.EdgeType;
import io.graflo.runtime.schema.Lookup;
import io.graflo.runtime.schema.Property;
import io.graflo.runtime.store.EdgeAccess;
import java.io.Serializable;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An edge. Generated types narrow the ends and add an accessor per property; the maps here are built on demand. */
public interface Edge extends Serializable {
    /** The description of this edge's Java type. The ends and {@link #relationName} give its type in the graph. */
    default EdgeType edgeSchema() {
        return edgeAccess().type();
    }

    /** For connectors: the way to this edge's properties by position. */
    EdgeAccess<?> edgeAccess();

    /** The vertex where the edge starts. */
    Vertex sourceVertex();

    /** The vertex where the edge ends. */
    Vertex targetVertex();

    /** The relation, or null if the edge has none. */
    @Nullable
    String relationName();

    /** How a store finds the source, or null if by its identity. */
    default @Nullable Lookup sourceLookup() {
        return null;
    }

    /** How a store finds the target, or null if by its identity. */
    default @Nullable Lookup targetLookup() {
        return null;
    }

    /** The properties by which the edge refers to its source. */
    default Map<String, @Nullable Object> sourceKeyMap() {
        Lookup lookup = sourceLookup();
        return lookup == null ? sourceVertex().keyMap() : sourceVertex().keyMap(lookup.fields());
    }

    /** The properties by which the edge refers to its target. */
    default Map<String, @Nullable Object> targetKeyMap() {
        Lookup lookup = targetLookup();
        return lookup == null ? targetVertex().keyMap() : targetVertex().keyMap(lookup.fields());
    }

    /** The properties that are not null. */
    default Map<String, Object> propertyMap() {
        return Property.toMap(edgeSchema().properties(), index -> EdgeAccess.propertyAt(this, index));
    }
}

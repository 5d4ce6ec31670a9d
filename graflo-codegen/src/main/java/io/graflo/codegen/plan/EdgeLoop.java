package io.graflo.codegen.plan;

import io.graflo.codegen.link.EdgeLink;
import io.graflo.codegen.link.EdgeSide;
import io.graflo.codegen.link.EndpointPairing;
import io.graflo.codegen.link.LevelNode;
import io.graflo.codegen.model.VertexWeight;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One nest of loops that pairs the vertices of two holders.
 *
 * @param labels the key of each {@code any_key} level that is tested, names the relation or locates a failure
 * @param indexes the position of each level's item, where a failure must be located; else empty
 * @param searches for each property, the fields to try in order; the first that is present gives its value
 * @param relation the edge step's own field, then the search to make if that has no value; empty without such a field
 * @param picks for each weight, the vertices to try in order if neither end serves
 * @param sets the flags that a pair sets
 * @param unless the flag that turns this inferred edge off, if there is one
 * @param counts whether its step can give several edges, which must then be counted against the limit
 * @param expected the searched fields that a source must have if they are part of the edge's identity
 */
public record EdgeLoop(
        EdgeLink link,
        EndpointPairing pairing,
        VertexHolder source,
        VertexHolder target,
        Map<LevelNode, PlannedValue> labels,
        Map<LevelNode, PlannedValue> indexes,
        Map<String, List<PairingInput>> searches,
        List<PairingInput> relation,
        Map<VertexWeight, List<PairingInput>> picks,
        List<PlannedValue> sets,
        @Nullable PlannedValue unless,
        boolean counts,
        Set<String> expected) {

    /** The holder on that side. */
    public VertexHolder holder(EdgeSide side) {
        return side == EdgeSide.SOURCE ? source : target;
    }
}

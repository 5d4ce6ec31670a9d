package io.graflo.codegen.link;

import io.graflo.codegen.model.VertexWeight;
import io.graflo.runtime.schema.Property;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a pair with a certain relation becomes.
 *
 * @param kind null if the edge is undeclared and its step is strict
 * @param searched the properties that are looked for in the ends and the views
 * @param weights later ones override earlier ones, and all override what the search finds
 * @param inverse the type of the reversed edge that comes with it, if any
 * @param keepsFirst whether stores ignore an edge that they already hold
 */
public record EdgeOutcome(
        @Nullable EdgeKind kind,
        List<Property> searched,
        List<VertexWeight> weights,
        @Nullable EdgeKind inverse,
        boolean keepsFirst) {}

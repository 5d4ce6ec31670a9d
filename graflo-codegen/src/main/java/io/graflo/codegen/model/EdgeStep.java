package io.graflo.codegen.model;

import io.graflo.codegen.diagnostic.SourceSpan;
import io.graflo.runtime.schema.Lookup;
import io.graflo.runtime.schema.Property;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Pairs vertices.
 *
 * @param relationMap translates the value of {@code relationField}
 * @param strict whether undeclared edges are left out: {@code strict_edge_types}, on a step with a role end
 */
public record EdgeStep(
        StepLocation place,
        End source,
        End target,
        @Nullable SourceToken relation,
        @Nullable SourceToken relationField,
        Map<String, String> relationMap,
        boolean relationMapOnly,
        boolean relationFromKey,
        List<StepProperty> properties,
        List<VertexWeight> weights,
        boolean strict,
        boolean emitInverse) {

    /**
     * One end.
     *
     * @param name a vertex type, or with {@code isRole} a role
     * @param match its {@code match_source} or {@code match_target}
     * @param matchBoth the step's {@code match}
     * @param lookups the secondary identity selected for each type that does not use its identity
     */
    public record End(
            SourceToken name,
            boolean isRole,
            @Nullable SourceToken match,
            @Nullable SourceToken matchBoth,
            @Nullable SourceToken exclude,
            Map<String, Lookup> lookups) {}

    /** An entry of the step's {@code properties}. */
    public record StepProperty(SourceSpan span, Property property) {}
}

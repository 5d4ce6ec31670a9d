package io.graflo.codegen.model;

import io.graflo.runtime.binding.Format;
import io.graflo.runtime.schema.EdgeType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One resource.
 *
 * @param input what the resource declares of its records, or null
 * @param types the conversions of {@code types}, each a call of a {@code builtins} function on one field in place
 * @param inferred the declared edges that {@code infer_edges} and its two lists allow; edge steps rule out more
 * @param from the dataset whose rows it casts, or null
 */
public record ResourceModel(
        SourceToken name,
        @Nullable DeclaredInput input,
        boolean dropTrivial,
        List<TransformStep.OnValues> types,
        boolean failFast,
        boolean tolerateErrors,
        PipelineLevel pipeline,
        List<Inferred> inferred,
        List<ExtraWeights> extraWeights,
        Format format,
        @Nullable SourceToken from,
        @Nullable SyncModel sync) {

    /**
     * A declared edge that may be inferred.
     *
     * @param listed whether {@code infer_edge_only} names it with its relation
     */
    public record Inferred(EdgeType edge, boolean listed) {}

    /** Weights for every edge between two types and, unless it is null, with that relation. */
    public record ExtraWeights(
            String source, String target, @Nullable String relation, List<VertexWeight> weights) {}
}

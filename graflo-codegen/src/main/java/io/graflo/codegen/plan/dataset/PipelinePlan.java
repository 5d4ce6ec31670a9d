package io.graflo.codegen.plan.dataset;

import io.graflo.codegen.model.RowPath.Segment;
import io.graflo.codegen.model.RowStep;
import io.graflo.codegen.plan.InputPlan;
import io.graflo.codegen.plan.ResourcePlan;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The plan of one dataset's pipeline.
 *
 * @param parentKey the actions that lead from the members of each {@code pluck} to the parent key; none without one
 * @param cursorField the field of the source that the cursor is, if that is certain
 * @param computed the fields of the finished rows that calls write, each with what it is computed from
 * @param excludedColumns where finished rows would have what is excluded
 * @param untracedExcludes the entries of {@code exclude} for which that is not known
 * @param fieldColumns null unless the source describes its fields, and it is certain what becomes of them
 */
public record PipelinePlan(
        InputPlan input,
        List<StagePlan> stages,
        List<RowAction> parentKey,
        @Nullable String cursorField,
        Map<String, List<String>> computed,
        List<List<String>> excludedColumns,
        List<String> untracedExcludes,
        @Nullable FieldColumns fieldColumns) {

    /**
     * A stage: either a {@code slice} or {@code batch} step, or a run of actions.
     *
     * @param excluded what this stage and later ones drop, as paths into the rows that enter it
     */
    public record StagePlan(@Nullable RowStep step, List<RowAction> actions, List<List<Segment>> excluded) {}

    /** The plans of its runs of transforms. */
    public Stream<ResourcePlan> transforms() {
        return stages.stream()
                .flatMap(stage -> stage.actions().stream())
                .flatMap(action -> action instanceof RowAction.Transforms run ? Stream.of(run.plan()) : Stream.empty());
    }
}

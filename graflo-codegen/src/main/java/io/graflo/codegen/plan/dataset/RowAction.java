package io.graflo.codegen.plan.dataset;

import io.graflo.codegen.bind.RowType;
import io.graflo.codegen.model.RowPath.Segment;
import io.graflo.codegen.model.RowStep;
import io.graflo.codegen.plan.ResourcePlan;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What one generated method does with a row, before it hands the result to the next. */
public sealed interface RowAction {
    /** The step that it stands for, or null if the planner has added it. */
    default @Nullable RowStep step() {
        return null;
    }

    /**
     * Runs transforms.
     *
     * @param withheld the fields that failures must not show, or null if no later step excludes anything
     */
    record Transforms(
            RowStep.Transforms step,
            ResourcePlan plan,
            @Nullable Set<String> withheld) implements RowAction {}

    /** Runs a step that needs no more planning: {@code exclude}, {@code filter}, {@code pluck} or {@code flatten}. */
    record Plain(RowStep step) implements RowAction {}

    /** Rejects a row that cannot become the record that the next batch takes, so that it does not fail the whole batch. */
    record Fit(RowType.Generated row) implements RowAction {}

    /**
     * Drops what {@code learn.ignore} names.
     *
     * @param names a regular expression for further fields to drop, or null
     */
    record Ignore(List<List<Segment>> paths, @Nullable String names) implements RowAction {}
}

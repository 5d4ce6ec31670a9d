package io.graflo.codegen.plan.dataset;

import io.graflo.codegen.bind.BoundDataset;
import io.graflo.codegen.bind.RowType;
import io.graflo.codegen.link.LevelNode;
import io.graflo.codegen.link.LinkedResource;
import io.graflo.codegen.model.DatasetModel;
import io.graflo.codegen.model.RowStep;
import io.graflo.codegen.model.TableModel;
import io.graflo.codegen.plan.ResourcePlan;
import io.graflo.codegen.plan.ResourcePlanner;
import io.graflo.codegen.plan.dataset.PipelinePlan.StagePlan;
import io.graflo.runtime.binding.Origin;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** Cuts a pipeline into stages. It goes backwards, since what a step may show depends on what later ones exclude. */
public final class PipelinePlanner {
    private final Deque<StagePlan> stages = new ArrayDeque<>();
    private final Deque<RowAction> actions = new ArrayDeque<>();
    private final ExcludedPaths excluded = new ExcludedPaths();

    private PipelinePlanner() {}

    /** Plans a pipeline that has no errors. */
    public static PipelinePlan plan(BoundDataset dataset) {
        PipelinePlanner planner = new PipelinePlanner();
        TableModel table = dataset.model().tables().get(0);
        List<RowStep> steps = dataset.steps();
        if (!table.ignored().isEmpty()) {
            planner.actions.add(IgnorePlanner.of(table, steps));
        }
        for (int i = steps.size() - 1; i >= 0; i--) {
            planner.addFirst(steps.get(i), dataset);
        }
        planner.endStage();
        List<StagePlan> stages = List.copyOf(planner.stages);
        DatasetModel.Shaped model = (DatasetModel.Shaped) dataset.model();
        boolean described = model.connector() != null && model.connector().origin() instanceof Origin.Singer;
        return new PipelinePlan(
                SourceReads.of(stages, model.deletedWhen()),
                stages,
                ParentKey.of(steps, table.output().write()),
                CursorField.of(steps, table.output().write().cursor()),
                ComputedFields.of(steps),
                ExcludedColumns.of(steps),
                ExcludedColumns.untraced(steps),
                described ? FieldColumns.of(steps, table.ignored()) : null);
    }

    static ResourcePlan plan(RowStep.Transforms run) {
        return ResourcePlanner.plan(
                new LinkedResource(run.resource(), LevelNode.of(run.resource().pipeline()), List.of()), null, null);
    }

    private void addFirst(RowStep step, BoundDataset dataset) {
        if (step instanceof RowStep.Slice || step instanceof RowStep.Batch) {
            endStage();
            stages.addFirst(new StagePlan(step, List.of(), excluded.paths()));
            if (step instanceof RowStep.Batch batch
                    && dataset.method(batch).inputs().get(0).type().row() instanceof RowType.Generated row) {
                actions.add(new RowAction.Fit(row));
            }
            return;
        }
        step.accept(excluded);
        actions.addFirst(
                step instanceof RowStep.Transforms run
                        ? new RowAction.Transforms(run, plan(run), excluded.readBy(run))
                        : new RowAction.Plain(step));
    }

    private void endStage() {
        if (!actions.isEmpty()) {
            stages.addFirst(new StagePlan(null, List.copyOf(actions), excluded.paths()));
            actions.clear();
        }
    }
}
